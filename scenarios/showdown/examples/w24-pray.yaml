about: A higher prayer replaces an ally's card, and costs the Priest's next draw step (W24).
system: showdown
trump: s
cast:
  - {name: Ogre, hand: [10d], health: [7c]}
  - {name: Alba, class: priest, hand: [8c], health: [4h, 5h, 6h]}
  - {name: Brand, class: fighter, hand: [4c], health: [7h, 8h, 9h, 10h]}
steps:
  - gm fight
  - next 5d
  - Ogre draw
  - Ogre attack Brand 10d
  - Brand defend 4c
  - next Qh
  - Alba pray Brand
  - expect: {result: failure, turn: Alba, Brand: {face-down: 4}}
  - refused: Alba draw
  - Alba pass
  - expect: {turn: Brand, Alba: {hand: [8c]}}
