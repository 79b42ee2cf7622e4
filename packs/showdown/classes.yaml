system: showdown
name: Showdown classes
about: The seven classes, a ready-made hero of each, and the chart of targets for skill tests.

classes:
  - name: Thief
    face: rogue
    tagline: Travels light, and fights with other people’s cards.
    hand: 2
    health: 3
    tuned: {hand: 2, health: 4}
    lean: {hand: 2, health: 3}
    draw-action: steal
    abilities: [poison]
    powers:
      - {name: Low Blow, if: {option: powers=on},
         cost: {cards: 2, match: run}, per: encounter, uses: 3, target: foe, effects: [damage, discard]}
    names: [Nix, Magpie, Tuppence, Sly Harrow]

  - name: Fighter
    face: warrior
    tagline: The most health, and few tricks. A good first class.
    hand: 5
    health: 4
    tuned: {hand: 5, health: 5}
    even: {hand: 4, health: 5}
    lean: {hand: 3, health: 4}
    powers:
      - {name: Grit, if: {option: powers=on, bearer: hurt},
         when: draw, per: encounter, effects: [{kind: draw, amount: 2}]}
      - {name: Cleave, if: {option: powers=on},
         cost: {cards: 2, match: rank}, per: encounter, uses: 2, target: foes, effects: [{kind: attack, amount: 4}]}
    names: [Hulda, Big Tom, Garrick, Oona]

  - name: Priest
    face: priestess
    tagline: Turns a lost card into a won one, and shields friends.
    hand: 4
    health: 3
    tuned: {hand: 5, health: 4}
    even: {hand: 6, health: 4}
    lean: {hand: 4, health: 3}
    draw-action: pray
    abilities: [shield]
    powers:
      - {name: Judgement, if: {option: powers=on},
         cost: {cards: 2, match: rank}, per: encounter, uses: 3, target: foe, reach: far, effects: [damage, {kind: heal, target: self}]}
    names: [Alba, Bede, Deacon Frost, Ysolde]

  - name: Gunslinger
    face: gunslinger
    tagline: Two hands of cards, and a fresh load when they turn bad.
    hand: 3
    health: 3
    tuned: {hand: 4, health: 3}
    even: {hand: 5, health: 3}
    lean: {hand: 3, health: 3}
    draw-action: reload
    abilities: [two-hands]
    row: back
    powers:
      - {name: Double Tap, if: {option: powers=on},
         cost: {cards: 2, match: rank}, per: encounter, target: foe, effects: [{kind: damage, amount: 2}]}
    names: [Dusty, Calla Reed, Two-Bit, Wren]

  - name: Wizard
    face: mage
    tagline: Frail, but one quiet turn buys three attacks in the next.
    hand: 3
    health: 2
    tuned: {hand: 2, health: 2}
    even: {hand: 5, health: 2}
    lean: {hand: 5, health: 2}
    draw-action: study
    abilities: [desperate]
    row: back
    powers:
      - {name: Frostbite, if: {option: powers=on},
         cost: {cards: 2, match: suit}, per: encounter, target: foe, reach: far, effects: [damage, hold]}
    names: [Quill, Doctor Ash, Isaude, Old Fenn]

  - name: Duelist
    face: duelist
    tagline: Never falls for the same card twice, and often takes it.
    hand: 4
    health: 3
    tuned: {hand: 5, health: 4}
    lean: {hand: 4, health: 3}
    draw-action: riposte
    powers:
      - {name: Feint, if: {option: powers=on},
         cost: {cards: 2, match: run}, per: encounter, uses: 2, target: foe, effects: [discard, {kind: attack, amount: 3}, {kind: draw, target: self}]}
    names: [Sabine, Valmont, Lark, Corvin]

  - name: Seer
    face: seer
    tagline: Sees six cards coming, and chooses which one arrives.
    hand: 3
    health: 3
    tuned: {hand: 3, health: 4}
    even: {hand: 4, health: 4}
    lean: {hand: 3, health: 3}
    draw-action: foresee
    predictions: 6
    powers:
      - {name: Ill Omen, if: {option: powers=on},
         cost: {cards: 2, match: suit}, per: encounter, uses: 3, target: foe, reach: far, effects: [trump, damage, {kind: weaken, rounds: 2}]}
    names: [Tamsin, Mother Tide, Omen, Ezra]

heroes:
  - {name: Pell, class: thief, text: "Has been hanged twice, each time under somebody else’s name."}
  - {name: Brand, class: fighter, text: "A ship’s smith who found that the hammer works on mutineers too."}
  - {name: Maren, class: priest, text: "Keeps a chapel for the drowned, and is in no hurry to add to its flock."}
  - {name: Colt, class: gunslinger, text: "Carries one pistol for business and one for second opinions."}
  - {name: Merel, class: wizard, text: "Left the academy with a borrowed book. The academy is still looking."}
  - {name: Lucan, class: duelist, text: "Remembers every blow that ever landed, and means to return them all."}
  - {name: Sybil, class: seer, text: "Is barred from every card room on the coast, some of them in advance."}

chart:
  - {name: Trivial, target: 8}
  - {name: Easy, target: 12}
  - {name: Routine, target: 15}
  - {name: Tricky, target: 18}
  - {name: Hard, target: 21}
  - {name: Heroic, target: 24}
  - {name: Legendary, target: 27}
