about: A guard takes one blow of an attack on all foes, as well as their own (S35).
system: suits
cast:
  - name: Bran
    class: {trump: c, abilities: [melee]}
    hand: [Ks, 9d]
    powers:
      - {name: Cover, when: ally-attacked, per: round, effect: guard}
  - {name: Mira, class: mage, hand: [2h]}
  - name: Drake
    toughness: 6
    hits: 9
    powers:
      - {name: Sweep, target: foes, effect: attack}
steps:
  - gm fight ambush
  - next 4d
  - Drake use Sweep
  - Bran defend Ks
  - Bran use Cover
  - Bran defend Ks
  - expect: {Bran: {damage: 0}, Mira: {damage: 0}}
