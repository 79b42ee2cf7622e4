about: The GM settles attacks and a test by their outcome (W32). Turns, cards and health go as they would have.
system: showdown
trump: s
seed: 1
options: {hits: heavy}
cast:
  - {name: Bran, class: fighter, hand: [9c], health: [2c, 3c, 4c, 5c]}
  - {name: Alba, class: priest, hand: [Kh], health: [2d, 3d, 4d]}
  - {name: Wolf, hand: [7h], health: [6c]}
steps:
  - gm fight
  - refused: gm settle success Bran Wolf           # his turn starts with the draw
  - Bran draw
  - refused: Bran settle success Wolf              # only the GM can, where Deckhand deals
  - refused: gm settle success Bran Wolf number=3
  - gm settle success Bran Wolf number=2 prayed-2=true
  - expect: {result: success, turn: Alba, discards: 2, Wolf: {hand: [], wounds: [6c]}}
  - refused: Alba draw                             # she prayed
  - gm test Alba 15
  - gm settle failure
  - expect: {result: failure, turn: Alba, Alba: {hand: []}}
  - Alba pass
  - Wolf draw
  - Wolf attack Bran card=mixed
  - gm settle success Bran
  - expect: {turn: Bran, Bran: {hand: [], face-up: [2c]}, Wolf: {hand: []}}
  - Bran draw
  - gm settle success Bran Wolf
  - expect: {Wolf: {dead: true}}
