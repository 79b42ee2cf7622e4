about: A Shield runs down at its dead caster's place, and losing to it gives a Duelist nothing to take (W13, W23, W28).
system: showdown
trump: s
cast:
  - {name: Alba, class: priest, hand: [10c, Kc, Qc]}
  - {name: Inigo, class: duelist, side: opponents, hand: [9d, 4d, 5d]}
  - {name: Brand, class: fighter, hand: [Jh, 5h], health: [7h]}
steps:
  - gm fight
  - next 4c 6d 2h
  - Alba draw
  - Alba set-aside 10c Kc Qc
  - Alba apply Brand
  - Inigo draw
  - Inigo attack Brand 9d
  - Brand defend Jh
  - Brand draw
  - Brand attack Alba 5h
  - Alba defend 4c
  - expect: {turn: Inigo, Alba: {dead: true}, Brand: {shielded: 2, hand: [Jh, 2h]}}
  - refused: Inigo riposte 4d
