about: Cancelling a spell's attack gives back the card that cast it, even if it burned.
system: suits
cast:
  - {name: Ilyra, class: mage, hand: [Qc, 5c, 4c], spells: [{name: Bolt, difficulty: 8, effect: attack}]}
  - {name: Ogre, toughness: 6, hits: 9}
steps:
  - gm fight
  - next 2s
  - Ilyra cast Bolt Qc Ogre
  - Ilyra pass
  - gm cancel
  - expect: {discards: 1, Ilyra: {hand: [Qc, 5c, 4c], spent: 0, actions: 2}}
  - next Ks
  - Ilyra cast Bolt Qc Ogre
  - Ilyra pass
  - expect: {Ilyra: {burned: 1}}
  - gm cancel
  - expect: {discards: 2, Ilyra: {hand: [Qc, 5c, 4c], burned: 0, actions: 2}}
