system: suits
name: Four Suits classes
about: The four classes, and a ready-made hero of each.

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

heroes:
  - {name: Bran, class: warrior, items: [Longsword], text: "A ferryman until the river dried. Goes through doors first."}
  - {name: Vesper, class: rogue, items: [Bone Dagger], text: "Owes money in three ports, under three names."}
  - {name: Ilyra, class: mage, spells: [Ember Dart, Thunderclap, Cobweb Snare], text: "Left the academy with more books than she arrived with."}
  - {name: Odo, class: priest, text: "Keeper of a shrine that nobody visits, so he brings it along."}
