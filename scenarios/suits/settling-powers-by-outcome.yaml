about: An outcome uses a power up, and sets off the powers that wait for a hit, unless they need a certain card (S42).
system: suits
seed: 1
cast:
  - name: Bran
    class: warrior
    hand: [9c, 4d, 2h, Ks]
    powers:
      - {name: Sweep, per: encounter, cost: {cards: 2, match: rank}, effect: attack, target: foes}
      - {name: Stagger, when: hits, effect: hold, target: defender}
      - {name: Lucky, when: hits, if: {card: face}, effect: damage, target: defender}
  - {name: Ogre, toughness: 6, hits: 5}
  - {name: Troll, toughness: 6, hits: 5}
steps:
  - gm fight
  - gm settle success Bran move=use power=Sweep number=2 on-3=1
  - expect: {Ogre: {hits: 3}, Troll: {hits: 4}, Bran: {spent: 3}}
  - gm opponents
  - refused: Ogre attack Bran
  - gm round
  - refused: gm settle success Bran move=use power=Sweep
