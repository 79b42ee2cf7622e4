system: suits
name: Four Suits classes
about: The four classes with a ready-made hero of each, and four more for tables that play with powers.

classes:
  - name: Warrior
    face: warrior
    tagline: Hits hard, holds fast
    trump: clubs
    abilities: [unarmed, melee, ranged, riding, might, survival]
    specials: [tactics, berserk]
    names: [Bran, Hilde, Torvald, Maeve, Garrick, Sunniva]

  - name: Rogue
    face: rogue
    tagline: Sneaks, then strikes
    trump: spades
    abilities: [stealth, locks, climbing, sleight, streetwise, observation]
    specials: [backstab, filch]
    names: [Vesper, Wren, Corvin, Nettle, Jory, Sable]

  - name: Mage
    face: mage
    tagline: Casts, and bends luck
    trump: diamonds
    abilities: [wizardry, detect-magic, lore, literacy]
    specials: [scrying, alter]
    row: back
    spells: [Ember Dart, Cobweb Snare, Witchlight]
    names: [Ilyra, Mira, Caspian, Thessaly, Orrin, Yeva]

  - name: Priest
    face: priest
    tagline: Heals and protects
    trump: hearts
    abilities: [miracles, persuasion, turn-undead]
    specials: [healing, protection]
    miracles: [Smite, Blessing, Rebuke]
    names: [Odo, Pia, Anselm, Brida, Tobit, Ysolde]

  - name: Guardian
    if: {option: powers=on}
    face: shieldmaiden
    tagline: Takes the blow for you
    trump: clubs
    abilities: [melee, unarmed, might, riding]
    powers:
      - {name: Shield Wall, when: ally-attacked, per: round, effects: [guard, {kind: boost, to: defences, amount: 1, once: true}],
         text: "You are there before the blow lands."}
      - {name: Shield Bash, per: encounter, cost: {cards: 2, match: suit}, target: foe, effects: [damage, hold],
         text: "Rim first, under the chin."}
    names: [Aldith, Rurik, Gudrun, Osbert, Thora, Wystan]

  - name: Hunter
    if: {option: powers=on}
    face: ranger
    tagline: A bow and a wolf
    trump: spades
    abilities: [ranged, survival, observation, stealth]
    row: back
    powers:
      - {name: Whistle, per: day, cost: 3, effect: {kind: summon, monster: Wolf}, text: "Something grey was following you all along."}
      - {name: Run to Ground, when: attacks, if: {target: hurt}, effect: {kind: boost, to: attacks, amount: 2, once: true},
         text: "Wounded prey leaves a trail."}
    names: [Fenn, Isaude, Tam, Rowan, Edda, Lark]

  - name: Skald
    if: {option: powers=on}
    face: captain
    tagline: Makes everyone braver
    trump: hearts
    abilities: [melee, persuasion, lore, literacy]
    powers:
      - {name: Battle Hymn, per: encounter, test: {beat: 6}, target: allies, effect: {kind: boost, to: attacks, amount: 2, rounds: 2},
         text: "They all know the chorus."}
      - {name: Not Today, when: ally-hurt, per: encounter, target: defender, effect: heal, text: "You tell them how the song ends, and it is not here."}
    names: [Egil, Saga, Bragi, Linnet, Ulf, Carys]

  - name: Hexer
    if: {option: powers=on}
    face: seer
    tagline: Pays in blood and luck
    trump: diamonds
    abilities: [wizardry, detect-magic, lore, streetwise]
    row: back
    powers:
      - {name: Jinx, when: ally-attacked, per: encounter, cost: 1, effect: cancel, text: "A strap breaks, or a foot finds the one loose stone."}
      - {name: Blood Price, per: encounter, cost: {damage: 1}, target: foe, effect: {kind: damage, amount: 3}, reach: far,
         text: "You cut your own palm, and someone else screams."}
    spells: [Ember Dart, Rust and Rot, False Face]
    names: [Morwen, Silas, Agnes, Crow, Hesper, Malkin]

heroes:
  - {name: Bran, class: warrior, items: [Longsword], text: "A ferryman until the river dried. Goes through doors first."}
  - {name: Vesper, class: rogue, items: [Bone Dagger], text: "Owes money in three ports, under three names."}
  - {name: Ilyra, class: mage, spells: [Ember Dart, Thunderclap, Cobweb Snare], text: "Left the academy with more books than she arrived with."}
  - {name: Odo, class: priest, text: "Keeper of a shrine that nobody visits, so he brings it along."}
