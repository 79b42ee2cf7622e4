about: A guard takes an attack on an ally. Its test interrupts the attack, and costs its use even if it fails (W30).
system: showdown
trump: s
cast:
  - name: Bran
    side: heroes
    hand: [9c, 10c, Qc]
    health: [2c, 3c]
    powers:
      - {name: Step In, when: ally-attacked, per: round, test: {beat: 15}, effects: [guard, {kind: boost, to: defences, once: true}]}
  - {name: Ogre, hand: [Kd, Qd], health: [2d, 3d]}
  - {name: Ann, side: heroes, hand: [5h, 6h], health: [2h, 3h]}
steps:
  - gm fight Ogre Bran Ann
  - next 4d
  - Ogre draw
  - Ogre attack Ann Kd
  - next 7c
  - Bran use "Step In" 9c
  - Bran defend Qc
  - expect: {result: failure, Ann: {hand: [5h, 6h]}, Bran: {hand: [10c], bonuses: []}}
  - gm skip
  - gm skip
  - next 5d 4c
  - Ogre draw
  - Ogre attack Ann Qd
  - Bran use "Step In"
  - Bran play 10c
  - Ann defend 5h
  - expect: {result: success, Ann: {face-up: [2h]}}
