about: A collapsed hero dies at the next damage, even with health cards gained since the fall (W13).
system: showdown
options: {collapse: bleeding}
trump: s
cast:
  - {name: Ogre, hand: [Kd, Qd], health: []}
  - {name: Rat, hand: [9d], health: []}
  - {name: Nix, class: thief, hand: [4c]}
  - {name: Brand, class: fighter, hand: [5c], health: [2c]}
steps:
  - gm fight Ogre Rat Nix Brand
  - next 5d
  - Ogre draw
  - Ogre attack Nix Kd
  - Nix defend 4c
  - next 7h 8h
  - gm resize Nix health=2
  - expect: {Nix: {bleeding: 3, face-down: 2}}
  - next 6d
  - Rat draw
  - Rat attack Nix 9d
  - expect: {turn: Brand, Nix: {dead: true, face-down: 0}}
