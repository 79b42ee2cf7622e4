system: showdown
name: Showdown story opponents
about: The foes of The Night Shift, for use in any story.

opponents:
  - name: Torchbearer
    face: bandit
    hand: 2
    health: 0
    text: A decent neighbour, most nights. Mind where the torch goes when he drops it.
    notes: One hit fells him, and costs the attacker a card. Use a crowd.
    powers:
      - {name: Dropped Torch, if: {option: powers=on}, when: falls, target: attacker, effect: discard}
  - name: Committee Chairman
    face: sheriff
    hand: 3
    health: 1
    text: The rest are only as brave as he is loud.
    notes: Weak alone. He makes a crowd of Torchbearers worth fearing.
    powers:
      - {name: Oratory, if: {option: powers=on}, when: always, target: allies, effect: {kind: boost, to: attacks, amount: 1}}
  - name: Stake Man
    face: ranger
    hand: 3
    health: 1
    text: Paid by the head, and goes for whoever is bleeding.
    notes: One for each hero will hurt somebody.
    powers:
      - {name: Finish It, when: always, if: {option: powers=on, target: hurt}, effect: {kind: boost, to: attacks, amount: 2}}
  - name: Backslider
    face: vampire
    hand: 3
    health: 1
    text: Eleven years dry until tonight. Every bite mends him.
    notes: The party should finish one before starting on another. Use one for each hero.
    powers:
      - {name: Just the One, if: {option: powers=on}, when: hits, effect: heal}
  - name: Outrider
    face: ghost
    hand: 3
    health: 0
    text: A grey trooper on a grey horse. You can see the last stars through both.
    notes: One hit puts it out. Its own hit dazzles for a round.
    powers:
      - {name: First Light, if: {option: powers=on}, when: hits, target: defender, effect: {kind: weaken, amount: 1, rounds: 1}}
  - name: Bugler
    face: duelist
    hand: 3
    health: 1
    text: He has a red comb, and spurs of his own. Stop him before he gets his breath.
    notes: He calls one more Outrider, unless he is felled first.
    powers:
      - {name: Reveille, if: {option: powers=on}, per: encounter, effect: {kind: summon, monster: Outrider}}
  - name: Colonel of the Morning
    face: captain
    hand: 5
    health: 3
    text: Gold on every seam, and brighter every moment.
    notes: The last foe of The Night Shift, with Outriders. He wins any long fight.
    powers:
      - {name: Rising, if: {option: powers=on}, when: round, effect: {kind: boost, to: attacks, amount: 1}}
      - {name: Break of Day, if: {option: powers=on}, per: encounter, target: foes, effect: attack}
