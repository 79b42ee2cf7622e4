about: Cancelling a power’s attack gives back its cost, its use and the turn. Cancelling a window lets the attack go on (W30).
system: showdown
trump: s
cast:
  - name: Bran
    side: heroes
    hand: [9c, 5h]
    health: [2c, 3c]
    powers:
      - {name: Smash, per: day, cost: 1, target: foe, effects: [attack]}
  - name: Ogre
    hand: [8d]
    health: [2d, 3d]
    powers:
      - {name: Duck, when: attacked, per: encounter, effects: [cancel]}
steps:
  - gm fight
  - next 4c
  - Bran draw
  - Bran use Smash Ogre 5h 9c
  - gm cancel
  - gm cancel
  - expect: {turn: Bran, Bran: {hand: [9c, 5h, 4c]}}
  - Bran use Smash Ogre 5h 9c
  - Ogre defend 8d
  - expect: {turn: Ogre, Ogre: {face-up: [2d]}}
