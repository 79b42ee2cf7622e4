system: suits
name: Four Suits story monsters
about: The foes of Short Measure, for use in any story.

monsters:
  - name: Picket’s Mastiff
    face: wolf
    toughness: 6
    hits: 4
    text: It has been on half rations too.
    notes: It is worse once somebody is hurt, so deal with it first.
    powers:
      - {name: Smells Blood, when: always, if: {option: powers=on, target: hurt}, effect: {kind: boost, to: attacks, amount: 2}}
  - name: Crossbowman
    face: bandit
    toughness: 5
    hits: 3
    text: He wound it up at breakfast. The second shot will be a hurried one.
    notes: Dangerous for one round, and then a minion.
    powers:
      - {name: Ready Wound, if: {option: powers=on}, when: fight, effect: {kind: boost, to: attacks, amount: 4, rounds: 1}}
  - name: Shield-bearer
    face: knight
    toughness: 7
    hits: 4
    text: A door with a man behind it.
    notes: Each takes one attack that was meant for somebody else. Put them in front of a leader.
    powers:
      - {name: Close Up, if: {option: powers=on}, when: ally-attacked, per: encounter, effect: guard}
  - name: Hired Captain
    face: captain
    toughness: 10
    hits: 10
    text: He counts his men often. Once he is bleeding, one fewer will be too few.
    notes: Wound him, then fell one of his men, and he leaves. Give him Shield-bearers.
    powers:
      - {name: Paymaster, if: {option: powers=on}, when: always, target: allies, effect: {kind: boost, to: attacks, amount: 1}}
      - {name: Not in the Contract, when: ally-falls, if: {option: powers=on, bearer: hurt}, effect: flee}
  - name: Drowned Hand
    face: zombie
    toughness: 6
    hits: 5
    undead: true
    text: He takes hold of whoever is nearest, as he did on the night.
    notes: Whoever fells one is held. A Priest can turn them all.
    powers:
      - {name: Last Grip, if: {option: powers=on}, when: falls, target: attacker, effect: hold}
  - name: Empty Coat
    face: ghost
    toughness: 5
    hits: 3
    text: Good blue wool, let out twice at the shoulders. Nobody is in it.
    notes: A minion that takes one attack for its mistress.
    powers:
      - {name: Mind Mother, if: {option: powers=on}, when: ally-attacked, per: encounter, effect: guard}
  - name: Mother in Mourning
    face: shieldmaiden
    toughness: 10
    hits: 10
    text: Each one that she loses makes her stronger.
    notes: The last foe of Short Measure, with three Empty Coats. The party must choose whether to fell them or bear with them.
    powers:
      - {name: Not Again, if: {option: powers=on}, when: ally-falls, effect: {kind: boost, to: attacks, amount: 2}}
      - {name: Call Their Names, if: {option: powers=on}, per: encounter, target: foes, effect: attack}
