about: Damage from a power sets off a fall, but not the powers that wait for an attack to hurt. The dead can still answer (W30).
system: showdown
trump: s
cast:
  - name: Bran
    side: heroes
    hand: [Kc]
    health: [2c, 3c]
    powers:
      - {name: Thorns, when: hurt, target: attacker, effects: [damage]}
  - name: Ogre
    hand: [Ad]
    health: []
    powers:
      - {name: Spite, when: hurt, target: attacker, effects: [discard]}
      - {name: Last Gasp, when: falls, per: encounter, target: attacker, effects: [damage]}
steps:
  - gm fight Ogre Bran
  - next 4d
  - Ogre draw
  - Ogre attack Bran Ad
  - Bran defend Kc
  - Ogre use "Last Gasp"
  - expect: {Ogre: {dead: true}, Bran: {face-up: [2c, 3c]}}
