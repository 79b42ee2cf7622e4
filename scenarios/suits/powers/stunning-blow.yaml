about: A pair pays for a hold and two hits, and that is the round’s attack (S40).
system: suits
with: [../../packs/suits-powers.yaml]
cast:
  - {name: Bran, class: warden, hand: [7c, 7d, 9s, 2h]}
  - {name: Ogre, toughness: 6, hits: 9}
steps:
  - refused: Bran use "Stunning Blow" Ogre 7c 7d  # nobody attacks outside rounds
  - gm fight
  - refused: Bran use "Stunning Blow" Ogre 7c 9s
  - refused: Bran use "Stunning Blow" Bran 7c 7d
  - Bran use "Stunning Blow" Ogre 7c 7d
  - expect: {Ogre: {hits: 7, held: true}, Bran: {hand: [9s, 2h], spent: 2, actions: 1}}
  - refused: Bran attack Ogre 9s
  - gm opponents
  - refused: Ogre attack Bran
