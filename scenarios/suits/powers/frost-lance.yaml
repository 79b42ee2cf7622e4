about: An effect after an attack reaches only someone whom the attack hurt (S35).
system: suits
with: [../../packs/suits-powers.yaml]
cast:
  - {name: Mira, class: mage, hand: [Qs, 9h], spells: [{name: Frost Lance}]}
  - {name: Yeva, class: mage, hand: [Ks, 9c], spells: [{name: Frost Lance}]}
  - {name: Ogre, toughness: 6, hits: 9}
  - {name: Golem, toughness: 12, hits: 3}
steps:
  - gm fight
  - next 2d 3d
  - Mira cast "Frost Lance" Qs Ogre
  - Mira play 9h
  - Yeva cast "Frost Lance" Ks Golem
  - Yeva play 9c
  - expect: {Ogre: {hits: 8, held: true}, Golem: {hits: 3, held: false}}
