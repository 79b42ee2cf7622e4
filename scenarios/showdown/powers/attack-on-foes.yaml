about: One card and one total meet each foe in turn, and later effects reach only those who were hurt. A hold forbids one attack (W30).
system: showdown
trump: s
cast:
  - name: Bran
    side: heroes
    hand: [9c]
    health: [2c, 3c]
    powers:
      - {name: Sweep, target: foes, effects: [{kind: attack, amount: 2}, hold]}
  - {name: Ogre, hand: [10d, Kd], health: [2d, 3d]}
  - {name: Imp, hand: [Qh], health: [2h]}
steps:
  - gm fight
  - next 4c
  - Bran draw
  - Bran use Sweep
  - Bran play 9c
  - Ogre defend 10d
  - Imp defend Qh
  - expect: {Bran: {hand: [4c]}, Ogre: {face-up: [2d], held: true}, Imp: {face-up: [], held: false}}
  - next 4d 4h 5c 5d
  - Ogre draw
  - refused: Ogre attack Bran Kd
  - Ogre pass
  - Imp draw
  - Imp pass
  - Bran draw
  - Bran pass
  - Ogre draw
  - Ogre attack Bran Kd
  - Bran defend 4c
