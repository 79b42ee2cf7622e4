about: In a swap each ally picks their own card, and a heal gets a collapsed hero up (W30).
system: showdown
options: {collapse: bleeding}
trump: s
cast:
  - name: Bran
    side: heroes
    hand: [9c, 10c]
    health: [2c, 3c]
    powers:
      - {name: Pass a Card, when: ally-hurt, target: defender, effects: [swap]}
      - {name: Catch, when: ally-falls, per: day, target: defender, effects: [heal]}
  - {name: Ogre, hand: [Kd], health: [2d, 3d]}
  - {name: Ann, side: heroes, hand: [5h, 6h, 7h], health: [2h]}
steps:
  - gm fight Ogre Bran Ann
  - next 4d
  - Ogre draw
  - Ogre attack Ann Kd
  - Ann defend 5h
  - Bran swap 10c
  - Ann swap 6h
  - expect: {Bran: {hand: [9c, 6h]}, Ann: {hand: [7h, 10c]}}
  - gm hurt Ann 2
  - Bran use Catch
  - expect: {Ann: {bleeding: 0, face-up: [2h], wounds: []}}
