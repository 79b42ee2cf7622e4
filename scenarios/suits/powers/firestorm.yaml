about: One set of cards and one total meet every foe (S35).
system: suits
with: [../../packs/suits-powers.yaml]
cast:
  - {name: Mira, class: mage, hand: [Qs, 9h, 3c], spells: [{name: Firestorm}]}
  - {name: Ogre, toughness: 6, hits: 9}
  - {name: Imp, toughness: 4, hits: 3}
  - {name: Golem, toughness: 12, hits: 3}
steps:
  - gm fight
  - next 2d
  - Mira cast Firestorm Qs
  - Mira play 9h 3c
  - expect: {Ogre: {hits: 7}, Imp: {hits: 0}, Golem: {hits: 3}, Mira: {spent: 3}}
