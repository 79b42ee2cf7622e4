about: The GM cancels an attack, skips turns, reorders them and sets trump.
system: showdown
trump: s
cast:
  - {name: Brand, class: fighter, hand: [2c], health: [Kc]}
  - {name: Bandit, hand: [Ad], health: [6c]}
  - {name: Wolf, hand: [3d]}
steps:
  - gm fight
  - refused: gm cancel
  - next 5h
  - Brand draw
  - Brand attack Wolf 2c
  - gm cancel
  - expect: {turn: Brand, Brand: {hand: [2c, 5h]}}
  - Brand attack Bandit 2c
  - gm trump clubs
  - gm reorder Brand Wolf Bandit
  - gm skip Wolf
  - Bandit defend Ad
  - expect: {result: success, trump: c, turn: Bandit}
  - gm skip
  - expect: {turn: Brand, round: 2}
