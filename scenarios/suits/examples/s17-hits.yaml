about: Three times the toughness takes three hits, and a total equal to it takes none (S17).
system: suits
cast:
  - {name: Bran, class: warrior, hand: [Kh, 9c, 4d, 2s]}
  - {name: Ogre, toughness: 4, hits: 5}
steps:
  - gm fight
  - next 3h
  - Bran attack Ogre 9c  # 9 + 3 = 12
  - expect: {Ogre: {hits: 2}}
  - next 7d
  - gm round
  - Bran attack Ogre 4d
  - expect: {Ogre: {hits: 2}, Bran: {hand: [Kh, 2s, 7d], spent: 1}}
