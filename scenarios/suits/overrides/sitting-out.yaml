about: A hero hands an item over and sits out. In a fight it takes the GM to return, and they come back as hurt as before.
system: suits
cast:
  - {name: Wren, class: rogue, hand: [Ks, 4d], damage: 1, items: [{name: Dagger, attack: 1}]}
  - {name: Bran, class: warrior, hand: [9c]}
  - {name: Ogre, toughness: 6, hits: 6}
steps:
  - Wren hand-over Bran Dagger
  - Wren sit-out
  - expect: {discards: 2, Wren: {absent: true, hand: [], damage: 1, items: []}, Bran: {items: [Dagger]}}
  - gm fight ambush
  - refused: Ogre attack Wren
  - refused: gm check Wren stealth 5
  - gm round
  - refused: Wren return
  - refused: Wren retire
  - next 2h 3h
  - gm return Wren
  - expect: {Wren: {absent: false, hand: [2h, 3h], damage: 1, level: 3}}
  - gm end
  - Wren retire
  - refused: Wren return
