about: Without the option everyone reaches everyone (S41).
system: suits
cast:
  - {name: Mira, class: mage, hand: [5s]}
  - {name: Imp, toughness: 4, hits: 9, row: back}
  - {name: Ogre, toughness: 6, hits: 9}
steps:
  - refused: Mira row
  - gm fight
  - Mira attack Imp 5s
  - expect: {Imp: {hits: 8}}
