about: The GM's flip is compared with the card alone, and a burned spell still works (S33).
system: suits
cast:
  - {name: Mira, class: mage, hand: [9h, 7c, 4d, 2s], spells: [{name: light, difficulty: 8, effect: text}]}
steps:
  - next 7s 6h  # the trump flip, then the GM's
  - Mira cast light 4d  # 4 + 7 = 11
  - expect: {result: success, Mira: {hand: [9h, 7c, 2s], burned: 1}}
  - next 10c
  - gm end
  - expect: {Mira: {hand: [9h, 7c, 2s, 10c], burned: 0}}
