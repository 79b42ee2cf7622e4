about: A monster flees only if its condition holds (S35, S40).
system: suits
options: {powers: "on"}
cast:
  - {name: Bran, class: warrior, hand: [9s]}
  - {name: Goblin}
  - {name: Snag, monster: Goblin}
  - {name: Grik, monster: Goblin}
steps:
  - gm fight
  - gm hurt Snag
  - gm kill Goblin
  - expect: {Snag: {fled: true}, Grik: {fled: false}}
