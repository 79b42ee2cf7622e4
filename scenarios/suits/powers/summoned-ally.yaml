about: A summoned monster fights other monsters, can fall, and leaves with the encounter (S18, S35).
system: suits
cast:
  - {name: Fenn, class: hunter, hand: [2s, 3s, 4s, Kd]}
  - {name: Ogre, toughness: 6, hits: 9}
steps:
  - gm fight
  - Fenn use Whistle 2s 3s 4s
  - next 7d 9d
  - Wolf 1 attack Ogre  # 6 + 7 is two hits
  - expect: {Ogre: {hits: 7}}
  - gm opponents
  - Ogre attack Wolf 1  # 6 + 9
  - expect: {Wolf 1: {hits: 1}}
  - next 5h 6h 7h
  - gm end
  - refused: gm hurt Wolf 1
  - refused: Fenn use Whistle 5h 6h 7h
