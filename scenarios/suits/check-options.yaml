about: The GM may rule a check trained or untrained, add a modifier, hide the difficulty and name any ability (S7, S8).
system: suits
cast:
  - {name: Bran, class: warrior, hand: [Kh, 9c, 4d, 2s]}
steps:
  - refused: gm check Bran wizardry 5
  - refused: gm check Bran might 5 modifier=21
  - refused: gm check Bran might 5 training=half
  - gm check Bran juggling 12 training=trained hidden=true
  - next 4h 8d
  - Bran play 9c  # his own suit is the trump
  - expect: {result: success, Bran: {hand: [Kh, 8d, 4d, 2s]}}
  - gm check Bran might 6 training=untrained modifier=3
  - refused: Bran play Kh
  - next 3s
  - Bran play 4d
  - expect: {result: success}
  - gm check Bran Might 12 modifier=-1
  - next 5s
  - Bran play Kh
  - expect: {result: failure}
