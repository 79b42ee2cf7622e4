about: A hero who is still bleeding when the fight ends gets up, wounds and all (W9, W13).
system: showdown
options: {collapse: bleeding}
trump: s
cast:
  - {name: Ogre, hand: [Kd], health: []}
  - {name: Nix, class: thief, hand: [4c], wounds: [4h]}
steps:
  - gm fight
  - next 5d 6c 7c
  - Ogre draw
  - Ogre attack Nix Kd
  - gm end
  - expect: {Nix: {dead: false, bleeding: 0, hand: [6c, 7c], wounds: [4h]}}
