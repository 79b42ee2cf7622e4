about: A weakened monster attacks with its lowered toughness, and loses nothing more (S18, S35).
system: suits
cast:
  - {name: Mira, class: mage, hand: [Kh, 9s, 3c, 2s], spells: [{name: rot, difficulty: 4, effect: weaken}]}
  - {name: Ogre, toughness: 6, hits: 3}
steps:
  - gm fight
  - next 5c 8h
  - Mira cast rot Kh Ogre
  - gm opponents
  - Ogre attack Mira
  - Mira defend 9s  # 8 + 4 against 9
  - refused: Mira lose 2s
  - Mira lose 3c
