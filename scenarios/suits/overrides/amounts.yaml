about: An override's amount is 1 if it is left out, and never 0.
system: suits
seed: 1
cast:
  - {name: Bran, class: warrior, hand: [Kh, 9d, 4d], damage: 1}
  - {name: Ogre, toughness: 6, hits: 9}
steps:
  - refused: gm hurt Ogre 0
  - refused: gm hurt Bran number=0
  - refused: gm cure Bran 0
  - refused: gm deal-card Bran 0
  - gm hurt Ogre
  - expect: {Ogre: {hits: 8}, Bran: {damage: 1}}
