about: A plain attack goes from front row to front row, a Gunslinger reaches any row, and changing row takes the draw (W31).
system: showdown
options: {range: rows}
trump: s
cast:
  - {name: Bran, side: heroes, hand: [9c], health: [2c]}
  - {name: Colt, class: gunslinger, hand: [9h]}
  - {name: Ogre, hand: [Kd], health: [2d, 3d]}
  - {name: Hag, row: back, hand: [Qh], health: [2h]}
steps:
  - Bran row
  - expect: {Bran: {row: back}, Colt: {row: back}}
  - Colt row
  - gm fight
  - Bran row
  - refused: Bran draw
  - refused: Bran attack Hag 9c
  - Bran pass
  - Colt row
  - Colt attack Hag 9h
  - Hag defend Qh
  - gm skip
  - next 4h
  - Hag draw
  - refused: Hag attack Bran 4h
  - gm kill Ogre
  - refused: Hag attack Colt 4h
  - Hag attack Bran 4h
  - Bran defend 9c
