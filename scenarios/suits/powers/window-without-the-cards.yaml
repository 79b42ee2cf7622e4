about: A window opens on the number of cards in a hand, whether or not they match (S40).
system: suits
cast:
  - name: Bran
    class: {trump: c, abilities: [melee]}
    hand: [9s, 4d]
    powers:
      - {name: Parry, when: attacked, cost: {cards: 2, match: rank}, effect: cancel}
  - {name: Ogre, toughness: 6, hits: 9}
steps:
  - gm fight ambush
  - next 2d
  - Ogre attack Bran
  - Bran pass
  - Bran defend 9s
  - expect: {Bran: {damage: 0}}
