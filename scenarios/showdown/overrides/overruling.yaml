about: The GM overrules a test while it is open or just after it, and the hero whom it was for gets up or falls again.
system: showdown
options: {collapse: bleeding}
trump: s
cast:
  - {name: Brand, class: fighter, hand: [4c, 5c, 6c], health: [2c]}
  - {name: Nix, class: thief, hand: [7c]}
  - {name: Ogre, hand: [Kd], health: []}
seed: 1
steps:
  - refused: gm overrule success
  - gm test Brand 27
  - refused: gm overrule maybe
  - gm overrule success
  - expect: {result: success, Brand: {hand: [4c, 5c, 6c]}}
  - refused: gm overrule success
  - gm fight Brand Ogre Nix
  - refused: gm overrule failure
  - gm hurt Nix
  - Brand draw
  - Brand aid Nix
  - next 2d
  - Brand play 4c
  - expect: {result: failure, Nix: {bleeding: 3}}
  - gm overrule success
  - expect: {result: success, turn: Ogre, Nix: {bleeding: 0}}
  - gm overrule failure
  - expect: {result: failure, Nix: {bleeding: 3}}
  - Ogre draw
  - Ogre attack Brand Kd
  - refused: gm overrule success
