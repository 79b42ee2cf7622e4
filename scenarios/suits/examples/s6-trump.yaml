about: A trained card of the class's suit adds one flip, and a flip of that suit adds no more (S6).
system: suits
cast:
  - {name: Bran, class: warrior, hand: [Kh, 9c, 4d, 2s]}
steps:
  - gm check Bran might 12
  - next 5c 8h  # the trump flip, then the replacement
  - Bran play 9c  # 9 + 5 = 14
  - expect: {result: success, discards: 2, Bran: {hand: [Kh, 4d, 2s, 8h]}}
