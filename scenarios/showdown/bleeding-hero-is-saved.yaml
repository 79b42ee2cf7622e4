about: With this option a hero collapses and loses their turns. An ally's test must beat 15 to get them up (W13).
system: showdown
options: {collapse: bleeding}
trump: s
cast:
  - {name: Ogre, hand: [Kd], health: []}
  - {name: Nix, class: thief, hand: [4c], wounds: [4h]}
  - {name: Brand, class: fighter, hand: [9c, 10c], health: [2h]}
steps:
  - gm fight
  - next 5d
  - Ogre draw
  - Ogre attack Nix Kd
  - expect: {turn: Brand, Nix: {dead: false, bleeding: 2, hand: [4c]}}
  - refused: gm test Nix 8
  - next 5c 6d
  - Brand draw
  - refused: Brand aid Ogre
  - Brand aid Nix
  - Brand play 9c
  - expect: {result: failure, turn: Ogre}
  - next 7d 6c 6h
  - Ogre draw
  - refused: Ogre aid Nix
  - Ogre pass
  - expect: {Nix: {bleeding: 1}}
  - Brand draw
  - Brand aid Nix
  - Brand play 10c
  - expect: {result: success, turn: Ogre, Nix: {dead: false, bleeding: 0, wounds: [4h]}}
