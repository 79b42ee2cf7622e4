about: Checks, a contest, a spell, Healing and turning undead are settled by their outcome (S42).
system: suits
seed: 1
cast:
  - {name: Wren, class: rogue, hand: [9s, 4d, 2h], damage: 1}
  - {name: Mira, class: mage, hand: [Kd, Qd, 3c, 5c], spells: [{name: Bolt, difficulty: 8, effect: attack}]}
  - {name: Pia, class: priest, hand: [8h, 7h, 6h, 5d]}
  - {name: Ghoul, toughness: 6, hits: 5, undead: true}
steps:
  - refused: gm settle success
  - gm fight
  - gm check Wren stealth 10 Mira
  - gm settle success Wren
  - gm settle failure Mira
  - expect: {result: failure, Wren: {hidden: true, spent: 1}, Mira: {spent: 1}}
  - gm contest Wren might Pia
  - gm settle failure
  - expect: {result: failure, Wren: {spent: 2}, Pia: {spent: 1}}
  - gm settle success Mira Ghoul move=cast power=Bolt burned=true
  - gm settle success Mira number=2
  - expect: {Ghoul: {hits: 3}, Mira: {burned: 1, spent: 2, actions: 1}}
  - gm settle success Pia Wren move=heal
  - expect: {Wren: {damage: 0}, Pia: {spent: 1, actions: 1}}
  - gm settle success Pia move=turn
  - expect: {Ghoul: {fled: true}, Pia: {spent: 2, actions: 0}}
