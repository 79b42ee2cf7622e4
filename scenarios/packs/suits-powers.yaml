# The pack that the scenarios in suits/powers play with.
system: suits
name: Powers to try
classes:
  - name: Warden
    trump: clubs
    abilities: [melee, survival]
    powers:
      - {name: Stunning Blow, cost: {cards: 2, match: rank}, target: foe, effects: [hold, {kind: damage, amount: 2}]}
      - {name: Step In, when: ally-attacked, per: round, effects: [guard, {kind: boost, to: defences, amount: 3, once: true}]}
  - name: Bard
    trump: hearts
    abilities: [persuasion, lore]
    powers:
      - {name: Trade Verses, when: ally-hurt, per: encounter, uses: 2, target: defender, effects: [swap]}
      - {name: War Song, per: encounter, test: {beat: 7}, target: allies, effects: [{kind: boost, to: attacks, amount: 3, rounds: 2}]}
  - name: Slayer
    trump: spades
    abilities: [melee, ranged]
    powers:
      - {name: Grudge, when: always, if: {bearer: hurt}, effects: [{kind: boost, to: attacks, amount: 4}]}
      - {name: Know the Beast, text: Ask the GM one thing about a monster that you can see., per: day}
spells:
  - {name: Firestorm, difficulty: 11, target: foes, effects: [attack]}
  - {name: Frost Lance, difficulty: 8, target: foe, effects: [attack, hold]}
  - {name: Gale, difficulty: 6, target: foe, effects: [push, {kind: weaken, amount: 1, rounds: 1}]}
monsters:
  - name: Marsh Troll
    toughness: 8
    hits: 6
    powers:
      - {name: Regrow, when: round, effects: [heal]}
  - name: Spore Sac
    toughness: 4
    hits: 1
    powers:
      - {name: Burst, when: falls, target: foes, effects: [discard]}
  - name: Rat King
    toughness: 7
    hits: 8
    row: back
    powers:
      - {name: Call the Swarm, per: encounter, uses: 2, effects: [{kind: summon, monster: Giant Rat, amount: 2}]}
items:
  - name: Thorn Mail
    defence: 1
    powers:
      - {name: Thorns, when: hurt, target: attacker, effects: [damage]}
