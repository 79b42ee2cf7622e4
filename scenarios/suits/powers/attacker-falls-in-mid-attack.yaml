about: An attack comes to nothing if a power fells the attacker first (S40).
system: suits
cast:
  - name: Bran
    class: {trump: c, abilities: [melee]}
    hand: [2s]
    powers:
      - {name: Set Spear, when: attacked, target: attacker, effect: damage}
  - {name: Boar, toughness: 12, hits: 1}
steps:
  - gm fight ambush
  - Boar attack Bran
  - expect: {Boar: {hits: 0}, Bran: {damage: 0, hand: [2s]}}
