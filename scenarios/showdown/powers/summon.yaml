about: Summoned creatures take the last places in the order, and leave when the fight ends (W30).
system: showdown
trump: s
cast:
  - name: Bran
    side: heroes
    hand: [9c]
    health: [2c, 3c]
    powers:
      - {name: Whistle, per: encounter, effects: [{kind: summon, monster: Bilge Rat}]}
  - {name: Ogre, hand: [], health: [2d, 3d]}
steps:
  - gm fight
  - next 4c
  - Bran draw
  - next Kh
  - Bran use Whistle
  - next 4d 5h
  - Ogre draw
  - Ogre pass
  - expect: {turn: Bilge Rat}
  - Bilge Rat draw
  - Bilge Rat attack Ogre Kh
  - Ogre defend 4d
  - gm end
  - expect: {discards: 5}
