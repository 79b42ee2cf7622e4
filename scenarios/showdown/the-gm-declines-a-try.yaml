about: A try that the GM turns down costs no turn, and a modifier counts towards the sum (W6, W15).
system: showdown
trump: s
cast:
  - {name: Brand, class: fighter, hand: [9c]}
  - {name: Bandit, hand: [10d]}
steps:
  - gm fight
  - next 5h 6d
  - Brand draw
  - Brand try
  - refused: gm end
  - refused: gm contest Bandit Brand
  - gm decline
  - Brand try
  - gm target 15 modifier=1
  - Brand play 9c
  - expect: {result: success, turn: Bandit}
