about: A backstab doubles the card and the trump flip, but not the weapon (S26).
system: suits
cast:
  - {name: Wren, class: rogue, hand: [Qh, 10d, 6s, 2c], items: [{name: dagger, attack: 2}]}
  - {name: Troll, toughness: 6, hits: 5}
steps:
  - gm fight
  - Wren try stealth
  - gm difficulty 8
  - Wren play 10d
  - expect: {result: success, Wren: {hidden: true}}
  - next 4h
  - Wren backstab Troll 6s  # (6 + 4) x 2 + 2 = 22
  - expect: {Troll: {hits: 2}, Wren: {hidden: false, spent: 2}}
