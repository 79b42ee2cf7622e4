about: Cancelling an attack gives back a Protection played against it, and cancelling a backstab leaves the Rogue hidden.
system: suits
cast:
  - {name: Wren, class: rogue, hand: [Kh, 4d]}
  - {name: Odo, class: priest, hand: [2c, 9d]}
  - {name: Ogre, toughness: 6, hits: 9}
steps:
  - gm fight ambush
  - Ogre attack Wren
  - Odo protect 9d
  - gm cancel
  - expect: {Odo: {hand: [2c, 9d]}}
  - Ogre attack Wren
  - Odo protect 2c
  - gm cancel
  - gm round
  - gm add-effect Wren hidden
  - gm add-effect Wren berserk
  - Wren backstab Ogre Kh
  - gm cancel
  - expect: {Wren: {hand: [Kh, 4d], hidden: true}}
