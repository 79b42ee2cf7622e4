about: No card counts as zero, and the second damage of a heavy hit cannot be taken by turning a card up (W11).
system: showdown
options: {hits: heavy}
trump: s
cast:
  - {name: Ogre, hand: [4d], health: []}
  - {name: Brand, class: fighter, hand: [], health: [2c, 3c], face-up: [9c]}
seed: 1
steps:
  - gm fight Ogre Brand
  - Ogre draw
  - Ogre attack Brand 4d
  - refused: Brand flip
  - Brand wound 2c
  - expect: {Brand: {hand: [], face-down: 1, face-up: [9c], wounds: [2c]}}
