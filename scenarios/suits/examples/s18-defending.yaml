about: The defence card returns to the hand, and one card at least as big as the blow pays for it (S18, S21).
system: suits
cast:
  - {name: Wren, class: rogue, hand: [10h, 9s, 6d, 3c]}
  - {name: Ogre, toughness: 6, hits: 3}
steps:
  - gm fight ambush
  - Ogre attack Wren
  - next 8c
  - Wren defend 10h  # 6 + 8 - 10 = 4
  - refused: Wren lose 3c
  - Wren lose 6d
  - expect: {Wren: {hand: [10h, 9s, 3c], spent: 0, damage: 1}}
