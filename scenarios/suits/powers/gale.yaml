about: A spell reaches from the back row, pushes, and weakens (S35, S41).
system: suits
with: [../../packs/suits-powers.yaml]
options: {range: rows}
cast:
  - {name: Bran, class: warden, hand: [9s]}
  - {name: Mira, class: mage, hand: [Qs], spells: [{name: Gale}]}
  - {name: Ogre, toughness: 6, hits: 9}
  - {name: Imp, toughness: 4, hits: 3}
steps:
  - gm fight
  - next 2d
  - Mira cast Gale Qs Ogre
  - expect: {Ogre: {row: back, toughness: 5}, Mira: {row: back}}
  - refused: Bran attack Ogre 9s
  - Bran attack Imp 9s
