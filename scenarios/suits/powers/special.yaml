about: A power that costs a run lends a special (S35).
system: suits
cast:
  - name: Bran
    class: {trump: c, abilities: [melee]}
    hand: [Qs, Kh, Ad, 5d]
    powers:
      - {name: Temper, cost: {cards: 3, match: run}, effect: {kind: special, special: berserk}}
  - {name: Ogre, toughness: 6, hits: 9}
steps:
  - gm fight
  - refused: Bran use Temper Qs Kh 5d
  - Bran use Temper Qs Kh Ad
  - next 8h
  - Bran attack Ogre 5d
  - Bran berserk
  - expect: {Ogre: {hits: 7}}
