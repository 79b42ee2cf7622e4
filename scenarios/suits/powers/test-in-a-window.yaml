about: A test is finished in the middle of an attack, which then goes on or fails (S40).
system: suits
cast:
  - name: Bran
    class: {trump: c, abilities: [melee]}
    hand: [9s, 4d, Kh]
    powers:
      - {name: Dodge, when: attacked, test: flip, effect: cancel}
  - {name: Ogre, toughness: 6, hits: 9}
  - {name: Imp, toughness: 4, hits: 2}
steps:
  - gm fight ambush
  - next 8d 3s 5d 6s 2d
  - Ogre attack Bran
  - Bran use Dodge
  - Bran play 9s
  - Imp attack Bran
  - Bran use Dodge
  - Bran play 4d
  - Bran defend Kh
  - expect: {Bran: {damage: 0, hand: [Kh, 3s, 6s], spent: 0}}
