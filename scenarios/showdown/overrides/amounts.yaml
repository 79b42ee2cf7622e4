about: An override's amount is 1 if it is left out, and never 0.
system: showdown
trump: s
cast:
  - {name: Brand, class: fighter, hand: [2c], health: [Kc, Qc]}
steps:
  - refused: gm hurt Brand 0
  - refused: gm deal-card Brand 0
  - gm hurt Brand
  - refused: gm cure Brand 0
  - expect: {Brand: {face-up: [Kc], face-down: 1}}
