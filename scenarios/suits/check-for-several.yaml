about: Those who share a check answer in any order, and the table waits for them all (S8, S11).
system: suits
cast:
  - {name: Bran, class: warrior, hand: [Kh, 9c, 4d, 2s]}
  - {name: Wren, class: rogue, hand: [Qh, 9d, 4s, 2c]}
steps:
  - gm check Bran climbing 6 Wren
  - next 5h 7c
  - Wren play 4s
  - expect: {result: success, Wren: {hand: [Qh, 9d, 7c, 2c]}, discards: 2}
  - refused: Wren play Qh
  - refused: gm fight
  - Bran give-up
  - gm fight
