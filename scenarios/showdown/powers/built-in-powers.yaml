about: The built-in classes have their powers only under the option powers (W30).
system: showdown
options: {powers: on}
trump: s
cast:
  - {name: Colt, class: gunslinger, hand: [7c, 7d], other: [5h, 6h, 8h], health: [2c]}
  - {name: Ogre, hand: [], health: [2d, 3d]}
steps:
  - gm fight
  - next 4c
  - Colt draw
  - Colt use "Double Tap" Ogre 7c 7d
  - expect: {Ogre: {face-up: [2d, 3d]}}
  - next 5c 6c
  - gm end
  - gm options powers=off
  - gm add Imp hand=0 health=0
  - gm fight
  - gm give-card Colt 7c
  - gm give-card Colt 7d
  - next 8c
  - Colt draw
  - refused: Colt use "Double Tap" Imp 7c 7d
