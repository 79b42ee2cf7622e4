about: Trump becomes the suit of the first card paid (W30).
system: showdown
trump: s
cast:
  - name: Bran
    side: heroes
    hand: [5h, 8h, 9c]
    health: [2c, 3c]
    powers:
      - {name: Stack the Deck, cost: {cards: 2, match: suit}, effects: [trump, {kind: draw, amount: 3}]}
  - {name: Ogre, hand: [], health: [2d, 3d]}
steps:
  - gm fight
  - next 4c
  - Bran draw
  - refused: Bran use "Stack the Deck" 5h 9c
  - next 5c 6c 7c
  - Bran use "Stack the Deck" 5h 8h
  - expect: {trump: h, turn: Ogre, Bran: {hand: [9c, 4c, 5c, 6c, 7c]}}
