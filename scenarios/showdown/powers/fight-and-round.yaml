about: Powers are set off as a fight and each round begin, before the first turn. A bonus for one round ends with it (W30).
system: showdown
trump: s
cast:
  - name: Bran
    side: heroes
    hand: [9c]
    health: [2c, 3c]
    powers:
      - {name: Ready, when: fight, effects: [{kind: boost, to: defences, rounds: 1}]}
  - name: Ogre
    hand: []
    health: [2d, 3d]
    powers:
      - {name: Knit, when: round, per: encounter, effects: [heal]}
steps:
  - gm fight
  - expect: {Bran: {bonuses: [Ready]}}
  - gm hurt Ogre 1
  - next 4c 4d 5d
  - Bran draw
  - Bran pass
  - Ogre draw
  - Ogre pass
  - Ogre use Knit
  - expect: {round: 2, turn: Bran, Bran: {bonuses: []}, Ogre: {face-up: [], face-down: 2}}
