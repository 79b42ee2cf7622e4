about: Between the winning blow and the end of the fight, nobody bleeds to death or suffers Poison (W9).
system: showdown
options: {collapse: bleeding}
trump: s
cast:
  - {name: Bran, side: heroes, hand: [9c]}
  - {name: Nix, side: heroes, health: []}
  - {name: Ogre, health: []}
steps:
  - gm fight
  - gm hurt Nix 1
  - gm skip
  - gm skip
  - gm skip
  - gm add-effect Bran poison threshold=12
  - gm skip
  - expect: {turn: Bran, Nix: {bleeding: 1}}
  - next 4c 5c
  - Bran draw
  - Bran attack Ogre 9c
  - Bran draw
  - expect: {Ogre: {dead: true}, Nix: {dead: false, bleeding: 1}, Bran: {hand: [4c, 5c]}}
  - gm end
  - expect: {Nix: {dead: false, bleeding: 0}}
