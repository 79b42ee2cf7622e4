about: A card that is taken burns its slot. One that is dealt fills that slot, then heals, and only then adds a Level.
system: suits
cast:
  - {name: Bran, class: warrior, hand: [Kh, 9c], damage: 1}
  - {name: Wren, class: rogue, hand: [4s]}
steps:
  - gm discard-card Bran 9c
  - expect: {Bran: {level: 3, burned: 1, hand: [Kh]}}
  - gm give-card Bran 9c
  - next 2d
  - gm deal-card Bran
  - expect: {Bran: {level: 3, burned: 0, damage: 0, hand: [Kh, 9c, 2d]}}
  - next Kh
  - gm move-card Bran Wren
  - expect: {Bran: {level: 3, burned: 1}, Wren: {level: 2, hand: [4s, Kh]}}
  - next 5d
  - gm end
  - expect: {Bran: {burned: 0, hand: [9c, 2d, 5d]}}
