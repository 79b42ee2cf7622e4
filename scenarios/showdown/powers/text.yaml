about: A power with no effects costs its cards and the main action, and the GM says what happens (W30).
system: showdown
trump: s
cast:
  - name: Bran
    side: heroes
    hand: [9c, 5h]
    health: [2c, 3c]
    powers:
      - {name: Smoke, cost: 2}
      - {name: Wink, effects: [text]}
  - {name: Ogre, hand: [], health: [2d, 3d]}
steps:
  - Bran use Wink
  - gm fight
  - next 4c
  - Bran draw
  - refused: Bran power Smoke 9c
  - Bran power Smoke 9c 5h
  - expect: {turn: Ogre, Bran: {hand: [4c]}}
