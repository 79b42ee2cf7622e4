about: A standing boost holds only while its condition does (S40).
system: suits
with: [../../packs/suits-powers.yaml]
cast:
  - {name: Kit, class: slayer, hand: [3h, 3d, 9c], damage: 1}
  - {name: Ogre, toughness: 6, hits: 9}
steps:
  - gm fight
  - Kit attack Ogre 3h  # 3 + 4
  - expect: {Ogre: {hits: 8}}
  - next 2c 4c
  - gm round
  - gm cure Kit
  - Kit attack Ogre 3d
  - expect: {Ogre: {hits: 8}}
