about: A peek moves no card, and an effect can have a target of its own (W30).
system: showdown
trump: s
cast:
  - name: Bran
    side: heroes
    hand: [9c]
    health: [2c, 3c]
    powers:
      - {name: Read the Table, when: draw, target: foe, effects: [peek, {kind: draw, target: self}]}
  - {name: Ogre, hand: [Kd, 5d], health: [2d, 3d]}
steps:
  - gm fight
  - next Kd 4c
  - Bran use "Read the Table" Ogre
  - expect: {turn: Bran, Bran: {hand: [9c, 4c]}, Ogre: {hand: [Kd, 5d]}}
