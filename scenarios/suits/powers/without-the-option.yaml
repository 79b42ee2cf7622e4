about: Built-in monsters have no powers unless the table has the option (S40).
system: suits
cast:
  - {name: Bran, class: warrior, hand: [9s]}
  - {name: Troll}
steps:
  - gm fight
  - gm hurt Troll 2
  - gm round
  - expect: {Troll: {hits: 4, toughness: 12}}
