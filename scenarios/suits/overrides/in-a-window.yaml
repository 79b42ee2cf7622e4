about: Overrides work while Berserk Rage is being weighed. A cancelled attack is given back, and so is a used special.
system: suits
cast:
  - {name: Bran, class: warrior, hand: [Kh, 9d, 4d, 2s]}
  - {name: Ogre, toughness: 6, hits: 9}
steps:
  - gm fight
  - Bran attack Ogre Kh
  - gm cancel
  - expect: {Bran: {hand: [Kh, 9d, 4d, 2s], actions: 2}, Ogre: {hits: 9}}
  - Bran attack Ogre 9d
  - gm condition Bran Blessed bonus=2 to=attacks
  - gm condition Ogre Stoneskin bonus=1 to=defences
  - next 3h
  - Bran berserk
  - expect: {Ogre: {hits: 7}}
  - gm restore Bran berserk
  - gm restore Bran actions
  - gm add-effect Bran held
  - refused: Bran attack Ogre Kh
  - gm end-effect Bran held
  - Bran attack Ogre Kh
  - gm kill Ogre
  - expect: {Bran: {hand: [Kh, 4d, 2s]}}
  - gm skip Bran
  - refused: Bran discard 2s
