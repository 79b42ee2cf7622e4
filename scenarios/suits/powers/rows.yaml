about: Who reaches whom, changing row, and a pull (S41).
system: suits
options: {range: rows}
cast:
  - name: Bran
    class: {trump: c, abilities: [melee]}
    hand: [9s, 8s]
    row: back
    powers:
      - {name: Hook, target: foe, effect: pull}
  - {name: Fenn, class: hunter, hand: [9d]}
  - {name: Odo, class: priest, hand: [Kh]}
  - {name: Ogre, toughness: 6, hits: 9}
  - {name: Imp, toughness: 4, hits: 9, row: back}
steps:
  - gm fight ambush
  - refused: Ogre attack Fenn
  - refused: Imp attack Odo
  - gm round
  - Fenn attack Imp 9d  # trained in ranged
  - refused: Bran attack Ogre 9s
  - Bran row
  - refused: Bran attack Imp 9s
  - Bran use Hook Imp
  - expect: {Bran: {row: front, actions: 0}, Imp: {row: front, hits: 7}}
  - next 2d
  - gm end
  - expect: {Bran: {row: back}}
