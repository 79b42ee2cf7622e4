about: A hidden toughness is learned at the first hit on the monster, or the first blow from it.
system: suits
seed: 1
cast:
  - {name: Wren, class: rogue, hand: [5d, 2d, 3d]}
steps:
  - gm add Rat count=2 toughness=4 hits=3 hidden=true
  - gm fight
  - Wren attack Rat 1 2d
  - expect: {Rat 1: {toughness-hidden: true}}
  - gm restore Wren actions
  - Wren attack Rat 1 5d
  - expect: {Rat 1: {toughness-hidden: false}, Rat 2: {toughness-hidden: true}}
  - gm opponents
  - Rat 2 attack Wren
  - Wren defend 3d
  - expect: {Rat 2: {toughness-hidden: false}}
