about: Magic grants one use of a special, to anyone, for this encounter (S24, S35).
system: suits
cast:
  - {name: Mira, class: mage, hand: [Kh, Qh, 5s, 4s], spells: [{name: fury, difficulty: 4, effect: {kind: special, special: berserk}}]}
  - {name: Ogre, toughness: 4, hits: 9}
steps:
  - gm fight
  - next 2c 7c
  - Mira cast fury Kh Mira
  - Mira attack Ogre 5s
  - Mira berserk
  - expect: {Ogre: {hits: 6}}
  - next 2d 3d
  - gm round
  - Mira attack Ogre 4s
  - refused: Mira berserk
