about: An item that lends an ability or a special uses the suit of the class that it copies (S37).
system: suits
cast:
  - {name: Mira, class: mage, hand: [Kd, 9c, 6s, 4s], items: [{name: gloves, ability: melee}, {name: hook, special: filch}]}
  - {name: Ogre, toughness: 6, hits: 9}
steps:
  - gm fight
  - next 3h
  - Mira attack Ogre 9c
  - next 5h 8h Qh 2h
  - Mira filch 4s
  - Mira swap 6s
  - expect: {Ogre: {hits: 7}, Mira: {hand: [Kd, Qh, 2h]}}
  - gm take Mira gloves
  - next 7h
  - gm round
  - refused: Mira attack Ogre Kd
  - gm give Mira from=longsword
  - gm give Mira from=longsword
  - Mira attack Ogre 2h  # 2 + 2 + 2 only ties
  - expect: {Ogre: {hits: 7}, Mira: {items: [hook, Longsword, Longsword 2]}}
