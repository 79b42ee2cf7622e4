about: A hero hands an item over and sits out when attacked, then returns as hurt as before.
system: suits
cast:
  - {name: Wren, class: rogue, hand: [Ks, 4d], damage: 1, items: [{name: Dagger, attack: 1}]}
  - {name: Bran, class: warrior, hand: [9c]}
  - {name: Ogre, toughness: 6, hits: 6}
steps:
  - Wren hand-over Bran Dagger
  - gm fight ambush
  - Ogre attack Wren
  - Wren sit-out
  - expect: {discards: 2, Wren: {absent: true, hand: [], damage: 1, items: []}, Bran: {items: [Dagger]}}
  - refused: Ogre attack Wren
  - refused: gm check Wren stealth 5
  - gm round
  - next 2h 3h
  - Wren return
  - expect: {Wren: {absent: false, hand: [2h, 3h], damage: 1, level: 3}}
  - Wren retire
  - refused: Wren return
