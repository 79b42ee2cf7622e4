about: A free power happens by itself, and this one only after a hit with a trump (W30).
system: showdown
trump: s
cast:
  - name: Ogre
    hand: [Kd, Ks]
    health: [2d, 3d]
    powers:
      - {name: Venom, when: hits, if: {card: trump}, target: defender, effects: [discard]}
  - {name: Bran, side: heroes, hand: [5c, 6c, 7c], health: [2c, 3c]}
steps:
  - gm fight Ogre Bran
  - next 4d
  - Ogre draw
  - Ogre attack Bran Kd
  - Bran defend 5c
  - expect: {Bran: {hand: [6c, 7c]}}
  - next 4c 5d 7c
  - Bran draw
  - Bran pass
  - Ogre draw
  - Ogre attack Bran Ks
  - Bran defend 4c
  - Bran flip
  - expect: {Bran: {hand: [6c], face-up: [2c, 3c]}}
