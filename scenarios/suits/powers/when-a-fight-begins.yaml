about: A fight’s start sets off powers, and is the start of a round too (S40).
system: suits
cast:
  - name: Bran
    class: {trump: c, abilities: [melee]}
    hand: [9s]
    powers:
      - {name: Glare, when: fight, target: foes, effect: {kind: weaken, amount: 1}}
      - {name: Sparks, when: round, target: foes, effect: damage}
  - {name: Ogre, toughness: 6, hits: 9}
steps:
  - gm fight
  - expect: {Ogre: {toughness: 5, hits: 8}}
  - gm round
  - expect: {Ogre: {toughness: 5, hits: 7}}
