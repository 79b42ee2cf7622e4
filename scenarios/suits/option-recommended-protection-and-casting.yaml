about: Protection adds half its card, rounded up, and the casting card adds to a spell's attack (S31, S33).
system: suits
options: {protection-bonus: half, casting-card: counts}
cast:
  - {name: Mira, class: mage, hand: [9c, 4s, 8h, 2h], spells: [{name: bolt, difficulty: 5, effect: attack}]}
  - {name: Pia, class: priest, hand: [Ks, 2d, 3d, 4d]}
  - {name: Ogre, toughness: 6, hits: 6}
steps:
  - gm fight
  - next 3c
  - Mira cast bolt 9c Ogre
  - Mira play 4s  # 4 + 9 = 13
  - expect: {Ogre: {hits: 4}}
  - Pia protect Ks
  - gm opponents
  - Ogre attack Mira
  - next Jc
  - Mira defend 8h  # 17 against 8 + 7
  - Mira lose 2h
  - expect: {Mira: {damage: 1, hand: [8h]}}
