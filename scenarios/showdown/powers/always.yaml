about: A standing bonus counts while its condition holds, and one on foes ends when its bearer falls (W30).
system: showdown
trump: s
cast:
  - name: Bran
    side: heroes
    hand: [7c, 8c, 9c]
    health: [2c, 3c]
    powers:
      - {name: Grudge, when: always, if: {bearer: hurt}, effects: [{kind: boost, amount: 3}]}
  - {name: Ogre, hand: [9d, 9h, 10d], health: [2d, 3d]}
  - name: Hag
    health: []
    powers:
      - {name: Gloom, when: always, target: foes, effects: [{kind: weaken, amount: 2}]}
steps:
  - gm fight
  - next 4c
  - Bran draw
  - gm hurt Bran 1
  - Bran attack Ogre 7c
  - Ogre defend 9d
  - expect: {result: failure}
  - gm kill Hag
  - next 4d 5c
  - Ogre draw
  - Ogre pass
  - Bran draw
  - Bran attack Ogre 8c
  - Ogre defend 10d
  - expect: {result: success}
