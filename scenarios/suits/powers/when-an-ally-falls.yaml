about: An ally’s fall sets off a power that gets them up again, at a cost in damage (S40).
system: suits
cast:
  - name: Odo
    class: {trump: c, abilities: [melee]}
    hand: [9s, 4d]
    powers:
      - {name: Lend Life, when: ally-falls, per: day, cost: {damage: 1}, target: ally, effect: heal}
  - {name: Mira, class: mage, hand: [2h]}
  - {name: Ogre, toughness: 6, hits: 9}
steps:
  - gm fight ambush
  - next Kd 4d Qs
  - Ogre attack Mira
  - Mira defend 2h
  - Odo use "Lend Life" Mira
  - expect: {Mira: {down: false, hand: [Qs]}, Odo: {damage: 1, hand: [9s]}}
