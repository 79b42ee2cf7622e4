about: A draw action takes the place of the draw, and this one needs its bearer hurt and works once in an encounter (W30).
system: showdown
trump: s
cast:
  - name: Bran
    side: heroes
    hand: [9c]
    health: [2c, 3c]
    powers:
      - {name: Second Wind, when: draw, if: {bearer: hurt}, per: encounter, effects: [{kind: draw, amount: 3}]}
  - {name: Ogre, hand: [], health: [2d, 3d]}
steps:
  - gm fight
  - refused: Bran use "Second Wind"
  - gm hurt Bran 1
  - next 4c 5c 6c
  - Bran use "Second Wind"
  - expect: {turn: Bran, Bran: {hand: [9c, 4c, 5c, 6c]}}
  - refused: Bran draw
  - Bran pass
  - next 4d
  - Ogre draw
  - Ogre pass
  - refused: Bran use "Second Wind"
  - gm restore Bran "Second Wind"
  - next 7c 8c 10c
  - Bran use "Second Wind"
