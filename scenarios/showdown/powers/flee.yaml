about: An opponent who flees is out of the fight without falling (W30).
system: showdown
trump: s
cast:
  - name: Bran
    side: heroes
    hand: [9c]
    health: [2c, 3c]
    powers:
      - {name: Roar, cost: {damage: 1}, target: foe, effects: [flee]}
  - name: Ogre
    hand: [Kd]
    health: [2d, 3d]
    powers:
      - {name: Burst, when: falls, target: foes, effects: [damage]}
  - {name: Imp, health: []}
steps:
  - gm fight
  - next 4c
  - Bran draw
  - Bran use Roar Ogre
  - expect: {turn: Imp, Ogre: {fled: true, dead: false, hand: []}, Bran: {face-up: [2c]}}
