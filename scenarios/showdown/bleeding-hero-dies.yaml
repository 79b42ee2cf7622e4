about: A collapsed hero dies at their third turn or the next damage, and cannot defend. Opponents never collapse (W13).
system: showdown
options: {collapse: bleeding}
trump: s
cast:
  - {name: Ogre, hand: [Kd, Qd, 2d, Jd], health: []}
  - {name: Nix, class: thief, hand: [4c, Ac]}
  - {name: Colt, class: gunslinger, hand: []}
  - {name: Rat, hand: []}
seed: 1
steps:
  - gm fight Ogre Rat Nix Colt
  - next 5d 6d 7d
  - Ogre draw
  - Ogre attack Nix Kd
  - Nix defend 4c
  - Rat draw
  - Rat attack Colt 6d
  - expect: {turn: Ogre, Nix: {bleeding: 2}, Colt: {bleeding: 2}}
  - Ogre draw
  - Ogre attack Nix 2d
  - refused: Nix defend Ac
  - expect: {Nix: {dead: true, hand: []}}
  - Rat draw
  - Rat pass
  - expect: {Colt: {dead: false, bleeding: 1}}
  - Ogre draw
  - Ogre pass
  - Rat draw
  - Rat pass
  - expect: {Colt: {dead: true}}
