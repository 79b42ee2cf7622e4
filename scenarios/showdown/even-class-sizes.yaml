about: With even classes a Priest is dealt six cards and four health cards, and refills to six after a fight (W7, W9).
system: showdown
options: {classes: even}
trump: s
cast:
  - {name: Alba, class: priest, hand: [2c, 3c, 4c], health: [4h, 5h, 6h, 7h]}
  - {name: Bandit, hand: [10d]}
steps:
  - gm fight
  - next 5c 6c 7c
  - gm end
  - expect: {Alba: {hand: [2c, 3c, 4c, 5c, 6c, 7c]}}
  - next 2d 3d 4d 5d 6d 7d 8h 9h 10h Jh
  - gm join Bede class=priest
  - expect: {Bede: {hand: [2d, 3d, 4d, 5d, 6d, 7d], face-down: 4}}
