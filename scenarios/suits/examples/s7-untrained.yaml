about: Untrained, a king cannot be played and a card of the class's suit earns no flip (S7).
system: suits
cast:
  - {name: Bran, class: warrior, hand: [Kh, 9c, 5c, 2s]}
steps:
  - gm check Bran locks 4
  - refused: Bran play Kh
  - next 8h  # the replacement
  - Bran play 5c
  - expect: {result: success, discards: 1, Bran: {hand: [Kh, 9c, 2s, 8h]}}
