about: The GM’s cancel gives back a power that has had no effect yet, with its cost (S40).
system: suits
cast:
  - name: Bran
    class: {trump: c, abilities: [melee]}
    hand: [9s, 4d, 2h]
    powers:
      - {name: Lunge, per: day, cost: 1, target: foe, effect: {kind: attack, amount: 3}}
  - {name: Ogre, toughness: 6, hits: 9}
steps:
  - gm fight
  - Bran use Lunge Ogre 2h
  - gm cancel
  - expect: {Bran: {hand: [9s, 4d, 2h], actions: 2}}
  - Bran use Lunge Ogre 2h
  - Bran play 9s
  - expect: {Ogre: {hits: 7}}
