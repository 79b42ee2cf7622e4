about: A blow that no one card covers takes several, with none to spare (S21).
system: suits
cast:
  - {name: Wren, class: rogue, hand: [9h, 7d, 4c, 2s]}
  - {name: Troll, toughness: 9, hits: 3}
steps:
  - gm fight ambush
  - Troll attack Wren
  - next Jc
  - Wren defend 9h  # 9 + 11 - 9 = 11
  - refused: Wren lose 9h
  - refused: Wren lose 7d 4c 2s
  - Wren lose 7d 4c
  - expect: {Wren: {hand: [9h, 2s], damage: 2}}
