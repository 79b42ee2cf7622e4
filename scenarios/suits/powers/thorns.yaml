about: An item’s power works while it is equipped, and can fell the attacker (S40).
system: suits
with: [../../packs/suits-powers.yaml]
cast:
  - {name: Bran, class: warden, hand: [2s, 8d, 9d, 3h], items: [{name: Thorn Mail}]}
  - {name: Imp, toughness: 9, hits: 1}
  - {name: Ogre, toughness: 6, hits: 9}
steps:
  - gm fight ambush
  - next 5d 6d
  - Imp attack Bran
  - Bran defend 8d
  - Bran lose 9d
  - expect: {Imp: {hits: 0}}
  - Bran unequip "Thorn Mail"
  - Ogre attack Bran
  - Bran defend 8d
  - Bran lose 8d
  - expect: {Ogre: {hits: 9}, Bran: {damage: 2}}
