about: A power for the bearer’s attack comes once the cards are face up, and can still turn it (W30).
system: showdown
trump: s
cast:
  - name: Bran
    side: heroes
    hand: [8c, 5h]
    health: [2c, 3c]
    powers:
      - {name: Lunge, when: attacks, cost: 1, effects: [{kind: boost, amount: 3, once: true}]}
  - {name: Ogre, hand: [10d], health: [2d, 3d]}
steps:
  - gm fight
  - next 4c
  - Bran draw
  - Bran attack Ogre 8c
  - Ogre defend 10d
  - Bran use Lunge 5h
  - expect: {result: success, Bran: {hand: [4c], bonuses: []}, Ogre: {face-up: [2d]}}
