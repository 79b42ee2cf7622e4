about: The GM moves cards about while a defence is awaited, and the attack goes on.
system: showdown
trump: s
discards: [Kd]
cast:
  - {name: Brand, class: fighter, hand: [9c, 4d], health: [2c]}
  - {name: Bandit, hand: [3d], health: [6c]}
steps:
  - gm fight
  - next 5h
  - Brand draw
  - Brand attack Bandit 9c
  - next 7h 8h
  - gm deal-card Bandit 2
  - gm discard-card Bandit 3d
  - next 7h 4d Qc
  - gm take-card Bandit
  - gm move-card Brand Bandit
  - gm flip-card
  - refused: gm give-card Bandit Ah
  - refused: Brand deal-card Brand
  - gm give-card Bandit Kd
  - Brand show 5h Bandit
  - refused: Brand show Kd
  - Bandit defend Kd
  - expect: {result: failure, discards: 4, Brand: {hand: [5h]}, Bandit: {hand: [8h, 4d]}}
  - gm reshuffle
  - expect: {discards: 0, deck: 47}
