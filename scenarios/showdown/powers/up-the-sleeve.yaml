about: A recall comes before the defence, and asks for any cards that its command leaves out (W30).
system: showdown
trump: s
cast:
  - name: Bran
    side: heroes
    hand: [5c, 6c, Ac]
    health: [2c, 3c]
    powers:
      - {name: Up the Sleeve, when: attacked, per: encounter, effects: [recall]}
  - {name: Ogre, hand: [Kd, Qd], health: [2d, 3d]}
steps:
  - gm discard-card Bran Ac
  - gm fight Ogre Bran
  - next 4d
  - Ogre draw
  - Ogre attack Bran Kd
  - Bran use "Up the Sleeve"
  - Bran swap 5c
  - Bran defend Ac
  - expect: {result: failure, Bran: {hand: [6c], face-up: []}}
  - next 4c 7d
  - Bran draw
  - Bran pass
  - Ogre draw
  - Ogre attack Bran Qd
  - refused: Bran use "Up the Sleeve" 6c Kd
  - Bran defend 6c
