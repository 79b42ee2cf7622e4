about: A pair pays for damage that meets no defence, and that is the main action. A blocked card cannot pay (W30).
system: showdown
trump: s
cast:
  - name: Bran
    side: heroes
    hand: [7c, 7d, 9c, 9d]
    wounds: [9h]
    powers:
      - {name: One-Two, cost: {cards: 2, match: rank}, target: foe, effects: [{kind: damage, amount: 2}]}
  - {name: Bandit, hand: [As], health: [2d, 3d]}
steps:
  - refused: Bran use "One-Two" Bandit 7c 7d
  - gm fight
  - refused: Bran use "One-Two" Bandit 7c 7d
  - next 4c
  - Bran draw
  - refused: Bran use "One-Two" Bandit 7c 4c
  - refused: Bran use "One-Two" Bandit 9c 9d
  - refused: Bran use "One-Two" Bran 7c 7d
  - Bran use "One-Two" Bandit 7c 7d
  - expect: {turn: Bandit, Bran: {hand: [9c, 9d, 4c]}, Bandit: {hand: [As], face-up: [2d, 3d]}}
