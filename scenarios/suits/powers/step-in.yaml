about: A guard takes one attack a round, with a bonus for that attack alone (S40).
system: suits
with: [../../packs/suits-powers.yaml]
cast:
  - {name: Bran, class: warden, hand: [7d, 9s]}
  - {name: Mira, class: mage, hand: [2h, Kh]}
  - {name: Ogre, toughness: 6, hits: 9}
  - {name: Imp, toughness: 4, hits: 2}
  - {name: Rat, toughness: 4, hits: 2}
steps:
  - gm fight ambush
  - next 6d 2d 6h
  - Ogre attack Mira
  - Bran use "Step In"
  - Bran defend 9s  # 9 + 3 against 6 + 6
  - expect: {Bran: {damage: 0}}
  - Imp attack Mira
  - refused: Bran use "Step In"
  - Mira defend Kh
  - Rat attack Bran
  - Bran defend 9s  # 9 against 4 + 6
  - Bran lose 7d
  - expect: {Bran: {damage: 1}, Mira: {damage: 0}}
