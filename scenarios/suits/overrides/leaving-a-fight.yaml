about: Leaving a fight needs the GM. It refills no hand, renews nothing, and dodges no attack.
system: suits
seed: 1
cast:
  - {name: Bran, class: warrior, hand: [Kh, 9d, 4d, 2s]}
  - {name: Wren, class: rogue, hand: [Qh, 3d]}
  - {name: Ogre, toughness: 6, hits: 9}
steps:
  - gm fight
  - Bran attack Ogre Kh 9d
  - next 3h
  - Bran berserk
  - refused: Bran sit-out
  - refused: Bran retire
  - gm sit-out Bran
  - next 5h 6h 7h 8h
  - gm return Bran
  - expect: {Bran: {hand: [5h, 6h], spent: 2, actions: 1}}
  - refused: Bran attack Ogre 5h
  - gm opponents
  - Ogre attack Wren
  - next 8d
  - gm sit-out Wren
  - expect: {Wren: {absent: true, damage: 1}}
  - next 2c 3c
  - gm round
  - expect: {Bran: {hand: [5h, 6h, 2c, 3c]}}
  - Bran attack Ogre 5h
  - refused: Bran berserk
