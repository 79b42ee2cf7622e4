about: An ability costs an action and needs no check. One with the attack effect is the monster's attack (S15, S35).
system: suits
cast:
  - {name: Wren, class: rogue, hand: [Kh, 9d, 4d, 3h]}
  - name: Drake
    toughness: 6
    hits: 5
    abilities: [{name: fire, effect: {kind: attack, amount: 3}}, {name: dread, effect: weaken}, {name: glare, effect: hold}]
steps:
  - gm fight ambush
  - Drake use dread Wren
  - Drake use fire Wren
  - next 6c
  - Wren defend Kh  # 6 + 6 + 3 against 13 - 2
  - refused: Wren lose 3h
  - Wren lose 4d
  - refused: Drake use glare Wren
  - gm round
  - gm opponents
  - Drake use glare Wren
  - gm round
  - refused: Wren attack Drake 3h
  - Wren discard 9d
  - next 2c
  - gm round
  - Wren attack Drake 3h
