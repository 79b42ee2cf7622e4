about: The GM takes a defender's last card, and the attack goes on against no defence.
system: suits
cast:
  - {name: Wren, class: rogue, hand: [Ks]}
  - {name: Ogre, toughness: 6, hits: 6}
steps:
  - gm fight
  - gm reorder
  - Ogre attack Wren
  - next 2d
  - gm discard-card Wren Ks
  - expect: {Wren: {down: true, burned: 0}}
