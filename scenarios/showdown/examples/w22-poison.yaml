about: An attack that is not above the threshold leaves the victim to resist or suffer (W21, W22).
system: showdown
trump: s
cast:
  - {name: Nix, class: thief, hand: [8c, 10c, Qc], health: [4h, 5h, 6h]}
  - {name: Ogre, hand: [6d, Kd], health: [7h]}
steps:
  - gm fight
  - next Ac
  - Nix draw
  - Nix set-aside 8c 10c Qc
  - Nix apply Ogre
  - expect: {Ogre: {poisoned: 3}}
  - next 4d
  - Ogre draw
  - Ogre attack Nix 6d
  - Nix defend Ac
  - refused: Ogre resist 4d
  - Ogre resist Kd
  - expect: {turn: Nix, Ogre: {poisoned: 2, hand: [4d]}}
