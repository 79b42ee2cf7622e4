about: The GM hurts, heals, resizes, strikes down and revives.
system: suits
seed: 1
cast:
  - {name: Bran, class: warrior, hand: [Kh, 9c, 4d, 2s]}
  - {name: Ogre, toughness: 6, hits: 6}
steps:
  - gm hurt Bran 2
  - gm cure Bran
  - expect: {Bran: {level: 4, damage: 1}}
  - gm resize Bran level=1
  - expect: {Bran: {level: 1, damage: 0, down: false}}
  - gm resize Bran level=5
  - gm kill Bran
  - expect: {Bran: {damage: 5, down: true, hand: []}}
  - gm revive Bran
  - refused: gm cure Bran
  - gm hurt Ogre 4
  - expect: {Bran: {damage: 0}, Ogre: {hits: 2}}
  - gm resize Ogre toughness=3 hits=1
  - gm hurt Ogre
  - gm revive Ogre
  - expect: {Ogre: {toughness: 3, hits: 5}}
