about: A push sends its target to the back row, and a pull reaches there to bring someone forward (W31).
system: showdown
options: {range: rows}
trump: s
cast:
  - name: Bran
    side: heroes
    hand: [9c]
    health: [2c, 3c]
    powers:
      - {name: Shove, when: draw, target: foe, effects: [push]}
      - {name: Hook, target: foe, effects: [pull]}
  - {name: Ogre, hand: [], health: [2d, 3d]}
  - {name: Imp, health: []}
  - {name: Hag, row: back, health: []}
steps:
  - gm fight
  - refused: Bran use Shove Hag
  - Bran use Shove Ogre
  - Bran use Hook Hag
  - expect: {Ogre: {row: back}, Hag: {row: front}}
