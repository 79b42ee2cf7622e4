about: An attack that wins by 4 or more turns a health card up and leaves a wound, and whoever is hit draws a card (W11).
system: showdown
options: {hits: heavy, second-wind: draw}
trump: s
cast:
  - {name: Ogre, hand: [10d, Jd, 4d, Kd], health: []}
  - {name: Brand, class: fighter, hand: [7c, 7h], health: [2c, 3c]}
seed: 1
steps:
  - gm fight Ogre Brand
  - next 5d 6c
  - Ogre draw
  - Ogre attack Brand 10d
  - Brand defend 7c
  - Brand flip
  - expect: {Brand: {hand: [7h, 6c], face-up: [2c], wounds: []}}
  - next 8c 6d 9c
  - Brand draw
  - Brand pass
  - Ogre draw
  - Ogre attack Brand Jd
  - Brand defend 7h
  - expect: {Brand: {face-up: [2c, 3c], hand: [6c, 8c, 9c]}}
  - Brand wound 3c
  - Brand draw
  - Brand pass
  - Ogre draw
  - Ogre attack Brand Kd
  - Brand defend 6c
  - expect: {Brand: {dead: true}}
