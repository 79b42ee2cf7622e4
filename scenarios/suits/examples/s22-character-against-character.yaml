about: Between characters, the blow is the attack less the defence (S22).
system: suits
cast:
  - {name: Bran, class: warrior, hand: [Kh, 9c, 4d, 2s]}
  - {name: Vex, class: rogue, side: opponents, hand: [10h, 8s, 6d, 3h]}
steps:
  - gm fight
  - Bran attack Vex Kh 4d
  - Vex defend 10h  # 13 + 4 - 10 = 7
  - refused: Vex lose 6d
  - Vex lose 8s
  - expect: {Vex: {hand: [10h, 6d, 3h], damage: 1}, Bran: {spent: 2}}
