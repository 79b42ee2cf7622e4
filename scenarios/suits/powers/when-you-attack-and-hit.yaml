about: One power reads the cards played, and another waits for damage (S40).
system: suits
cast:
  - name: Bran
    class: {trump: c, abilities: [melee]}
    hand: [Js, 9h, 2d]
    powers:
      - {name: Flourish, when: attacks, if: {card: face}, effect: {kind: boost, amount: 7, once: true}}
      - {name: Momentum, when: hits, effect: draw}
  - {name: Ogre, toughness: 6, hits: 9}
steps:
  - gm fight
  - next 3d
  - Bran attack Ogre Js  # 11 + 7
  - expect: {Ogre: {hits: 6}, Bran: {hand: [9h, 2d, 3d], spent: 0}}
  - gm round
  - Bran attack Ogre 2d
  - expect: {Ogre: {hits: 6}, Bran: {hand: [9h, 3d], spent: 1}}
