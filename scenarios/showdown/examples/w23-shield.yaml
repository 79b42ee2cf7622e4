about: A Shield stops an attack below its threshold and saves the defence card, but lets an equal one through (W23).
system: showdown
trump: s
cast:
  - {name: Alba, class: priest, hand: [10c, Kc], health: [4h, 5h, 6h]}
  - {name: Ogre, hand: [9d], health: []}
  - {name: Troll, hand: [10d], health: []}
  - {name: Brand, class: fighter, hand: [4d], health: [7h, 8h, 9h, 10h]}
steps:
  - gm fight
  - next 4c
  - Alba draw
  - Alba set-aside 10c Kc
  - Alba apply Brand
  - next 5d
  - Ogre draw
  - Ogre attack Brand 9d
  - Brand defend 4d
  - expect: {result: failure, Brand: {hand: [4d], face-down: 4, shielded: 2}}
  - next 6d
  - Troll draw
  - Troll attack Brand 10d
  - Brand defend 4d
  - expect: {result: success, Brand: {hand: [], face-up: [7h]}}
