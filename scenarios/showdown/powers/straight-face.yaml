about: A run, with the ace at either end, cancels an attack. The attacker’s card is spent, and no defence is played (W30).
system: showdown
trump: s
cast:
  - name: Bran
    side: heroes
    hand: [Qc, Kh, Ad, 2h]
    health: [2c, 3c]
    powers:
      - {name: Straight Face, when: attacked, cost: {cards: 3, match: run}, effects: [cancel]}
  - {name: Ogre, hand: [Kd], health: [2d, 3d]}
steps:
  - gm fight Ogre Bran
  - next 4d
  - Ogre draw
  - Ogre attack Bran Kd
  - Bran use "Straight Face" Qc Kh Ad
  - expect: {result: failure, turn: Bran, Bran: {hand: [2h], face-up: []}, Ogre: {hand: [4d]}}
