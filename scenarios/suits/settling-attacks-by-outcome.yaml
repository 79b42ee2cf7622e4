about: The GM settles attacks by their outcome (S42). The actions and the cards are used as usual.
system: suits
seed: 1
cast:
  - {name: Bran, class: warrior, hand: [9c, 4d, 2h, Ks]}
  - {name: Wren, class: rogue, hand: [Kd, Qd]}
  - {name: Ogre, toughness: 6, hits: 5}
  - {name: Rat, toughness: 2, hits: 1}
steps:
  - gm fight
  - refused: Bran settle success Ogre number=2     # only the GM can, where Deckhand deals
  - refused: gm settle success Bran Ogre cards=5
  - gm settle success Bran Ogre number=2 cards=3 berserk=true
  - expect: {Ogre: {hits: 3}, Bran: {spent: 3, actions: 1}}
  - refused: gm settle success Bran Rat            # one attack a round
  - gm settle success Wren Rat number=3            # her cards are too high, but that is the GM's word
  - expect: {Rat: {hits: 0}, Wren: {spent: 1}}
  - gm opponents
  - Ogre attack Bran
  - gm settle success Bran number=2                # his last card, and one that he spent
  - expect: {Bran: {hand: [], damage: 2, spent: 2}}
  - gm round
  - gm opponents
  - gm settle failure Ogre Wren
  - expect: {Wren: {damage: 0, spent: 0}, Ogre: {actions: 1}}
