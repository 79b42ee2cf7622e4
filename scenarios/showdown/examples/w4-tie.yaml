about: A tie with no trump in it is drawn for, and the winning draw names the new trump (W4).
system: showdown
trump: s
cast:
  - {name: Brand, class: fighter, hand: [9d, 4d], health: [2c, 3c, 4c, 5c]}
  - {name: Bandit, hand: [9h, 6h], health: [7c, 8c]}
steps:
  - gm fight
  - next 5h
  - Brand draw
  - Brand attack Bandit 9d
  - next Qh 10s
  - Bandit defend 9h
  - expect: {result: success, trump: h, Bandit: {face-up: [7c]}}
