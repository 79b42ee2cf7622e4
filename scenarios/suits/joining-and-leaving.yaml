about: Heroes join and leave in mid-action. A leaver's cards are discarded, and an action that needs them is called off (D2, S11).
system: suits
cast:
  - {name: Bran, class: warrior, hand: [Kh, 9d, 4d, 2s]}
  - {name: Vex, class: rogue, side: opponents, hand: [Jd, 8h]}
steps:
  - gm fight
  - Bran attack Vex Kh
  - next 2c 3c 4c 5c
  - gm join Odo class=priest
  - refused: gm join odo class=mage
  - gm leave Vex
  - expect: {Bran: {spent: 1}, Odo: {level: 4, miracles: [Smite, Blessing, Rebuke]}, discards: 2}
  - gm add Goblin from=goblin count=2 hits=1
  - Odo attack Goblin 2 5c
  - expect: {Goblin 1: {hits: 1}, Goblin 2: {hits: 0}}
