about: The example of S40.
system: suits
cast:
  - {name: Aldith, class: guardian, hand: [Ks, 3d]}
  - {name: Mira, class: mage, hand: [2h]}
  - {name: Ogre, toughness: 6, hits: 9}
steps:
  - gm fight ambush
  - Ogre attack Mira
  - Aldith use "Shield Wall"
  - Aldith defend Ks
  - next 8d
  - expect: {Aldith: {damage: 0, hand: [Ks, 3d]}, Mira: {damage: 0}}
