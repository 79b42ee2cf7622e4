about: An arcane item burns and has diamonds as trump; a divine one needs a prayer and has hearts (S37).
system: suits
cast:
  - name: Bran
    class: warrior
    hand: [9d, 8h, 4c, 2s]
    damage: 1
    items:
      - {name: wand, spell: {difficulty: 10, effect: text}}
      - {name: relic, miracle: {effect: heal}}
      - {name: staff, for: mages, spell: {difficulty: 2, effect: text}}
steps:
  - refused: Bran cast staff 4c
  - refused: Bran equip staff
  - next 3s Kc
  - Bran cast wand 9d
  - expect: {result: success, Bran: {burned: 1}}
  - refused: Bran invoke relic Bran
  - next 2c Js 5s
  - Bran pray relic 8h
  - Bran unequip relic
  - refused: Bran invoke relic Bran
  - Bran equip relic
  - next 6s
  - Bran invoke relic Bran
  - expect: {Bran: {hand: [4c, 2s, 5s, 6s], damage: 0, level: 5}}
