system: suits
name: Four Suits monsters
about: From vermin to dragons. The advice on numbers is for four heroes of Level 4, one of each class, under the recommended rules, which turn on their powers.

monsters:
  # Minions. One attack fells one, so they only matter in crowds.
  - {name: Giant Rat, face: rat, toughness: 3, hits: 2,
     text: "As big as a terrier, and far less friendly.",
     notes: "A minion. Ten are easy, and twelve a fair fight."}
  - {name: Cave Bat, face: bat, toughness: 4, hits: 2,
     text: "A flurry of leather wings and small teeth.",
     notes: "A minion. A cloud of them keeps heroes busy while something worse arrives. Eleven are a fair fight."}
  - name: Goblin
    face: goblin
    toughness: 4
    hits: 3
    text: Small, quick, and armed with whatever it last stole.
    notes: A minion. Eight are easy, and ten a fair fight.
    powers:
      - {name: Craven, if: {option: powers=on, bearer: hurt}, when: ally-falls, effect: flee,
         text: "Once it bleeds, the sight of a fallen friend is enough."}
  - name: Skeleton
    face: skull
    toughness: 5
    hits: 3
    undead: true
    text: Old bones, still obeying their last order.
    notes: A minion. A Priest can turn any number. With no Priest, eight are a fair fight.
    powers:
      - {name: Coming Apart, if: {option: powers=on, bearer: hurt}, when: always, effect: {kind: weaken, amount: 1},
         text: "Each blow shakes another joint loose."}
  - name: Cultist
    face: cultist
    toughness: 5
    hits: 3
    trump: hearts
    text: A hood, a knife and a chant that never stops.
    notes: A minion with a little borrowed magic. Six are easy, and eight a fair fight.
    powers:
      - {name: Martyr, if: {option: powers=on}, when: falls, target: allies, effect: {kind: boost, to: attacks, amount: 1, rounds: 1},
         text: "It dies smiling, and the chant grows louder."}

  # Troops.
  - {name: Bandit, face: bandit, toughness: 6, hits: 4,
     text: "Wants your purse, and is not fussy about the rest.",
     notes: "Six are easy, seven a fair fight, and eight deadly."}
  - name: Wolf
    face: wolf
    toughness: 6
    hits: 3
    trump: clubs
    text: Lean, grey and patient.
    notes: The pack goes for whoever has the fewest cards. Six are easy, and seven a fair fight.
    powers:
      - {name: Pack Fury, if: {option: powers=on}, when: hurt, target: allies, effect: {kind: boost, to: attacks, amount: 1, rounds: 1},
         text: "Wound one, and the rest bare their teeth."}
  - name: Drowned Sailor
    face: zombie
    toughness: 5
    hits: 5
    undead: true
    text: Seawater runs from its sleeves as it walks.
    notes: Slow, wet and hard to stop, unless a Priest turns them. With no Priest, seven are a fair fight.
    powers:
      - {name: Last Breath, if: {option: powers=on}, when: falls, target: attacker, effect: {kind: weaken, amount: 2, rounds: 1},
         text: "It bursts into brine, and whoever struck it chokes."}
  - name: Orc
    face: orc
    toughness: 7
    hits: 4
    trump: clubs
    text: A scarred soldier in well-kept mail.
    notes: Drilled and well armed. Four are easy, six a fair fight, and seven deadly.
    powers:
      - {name: Blood Rage, if: {option: powers=on, bearer: hurt}, when: always, effect: {kind: boost, to: attacks, amount: 3},
         text: "A wound only wakes it up."}
  - name: Giant Spider
    face: spider
    toughness: 7
    hits: 4
    text: Eight legs, each as long as a spear.
    notes: It webs one hero and bites another. Four are easy, and five a fair fight. Six can keep a whole party webbed, which is no fun.
    abilities:
      - {name: Web, effect: hold, text: "A wet rope of silk pins an arm."}
  - name: Cellar Ooze
    face: slime
    toughness: 4
    hits: 12
    text: A grey puddle that flows uphill.
    notes: Easy to hit, and there is always more of it. Four are easy, five a fair fight, and six deadly.
    abilities:
      - {name: Corrode, effect: {kind: weaken, amount: 1}, text: "Buckles and blades begin to smoke."}
    powers:
      - {name: Clinging, if: {option: powers=on}, when: hurt, target: attacker, effect: {kind: weaken, amount: 1, rounds: 1},
         text: "It comes away on the blade, and takes some scraping off."}
  - name: Ghoul
    face: zombie
    toughness: 8
    hits: 4
    undead: true
    text: Long nails, and earth between its teeth.
    notes: It prefers food that has stopped moving. With no Priest to turn them, five are a fair fight and six deadly.
    abilities:
      - {name: Grave Chill, effect: {kind: weaken, amount: 2, rounds: 1}, text: "Its breath numbs the fingers."}
    powers:
      - {name: Feast, if: {option: powers=on}, when: hits, effect: heal,
         text: "It stops to lick its fingers."}

  # Brutes.
  - {name: Bog Ogre, face: ogre, toughness: 9, hits: 6, trump: clubs,
     text: "Twice your height, with a fence post for a club.",
     notes: "A brute. Three are easy, and four a close call. One with seven Goblins is a fair fight."}
  - name: Black Knight
    face: knight
    toughness: 10
    hits: 5
    trump: clubs
    text: The visor has not been raised in years.
    notes: A brute in very good armour. Three are easy, four a close call, and five deadly.
    powers:
      - {name: Champion, if: {option: powers=on}, when: ally-attacked, per: encounter, effects: [guard, {kind: weaken, amount: 4, once: true}],
         text: "It lunges between you and its companion, and is off balance when it gets there."}
  - name: Marsh Serpent
    face: serpent
    toughness: 9
    hits: 4
    text: What looked like a log lifts its head.
    notes: A brute. Three are easy, four a fair fight, and five deadly.
    abilities:
      - {name: Venom, effect: {kind: weaken, amount: 1, rounds: 3}, text: "It spits, and the world swims."}
    powers:
      - {name: Coil Away, if: {option: powers=on}, when: attacked, per: encounter, effect: {kind: boost, to: defences, amount: 2, once: true},
         text: "The first blow finds only water."}
  - name: Barrow Ghost
    face: ghost
    toughness: 11
    hits: 4
    undead: true
    trump: diamonds
    text: A pale figure, with the wall showing through it.
    notes: Most blows pass through it. Three are easy, but four can hold a whole party and are deadly.
    abilities:
      - {name: Wail, effect: hold, text: "It cries out in the voice of someone you lost."}
    powers:
      - {name: Fade, if: {option: powers=on}, when: attacked, per: encounter, effect: cancel,
         text: "For a moment there is nothing there to hit."}
      - {name: Unravel, if: {option: powers=on, bearer: hurt}, when: always, effect: {kind: weaken, amount: 4},
         text: "Once torn, it frays like old lace."}
  - name: Fen Hag
    face: hag
    toughness: 9
    hits: 7
    trump: diamonds
    text: An old woman with wet hair and too many rings.
    notes: She would rather bargain. When that fails, she and five Bandits are a fair fight.
    abilities:
      - {name: Evil Eye, effect: {kind: weaken, amount: 2, rounds: 2}, text: "She looks at you as if pricing you."}
      - {name: Fog, effect: text, text: "Mist rises, and the path is no longer where it was."}
    powers:
      - {name: Dying Curse, if: {option: powers=on}, when: falls, target: attacker, effect: {kind: weaken, amount: 3},
         text: "Her last words are about you."}
  - name: Troll
    face: troll
    toughness: 12
    hits: 6
    text: All arms and appetite, with a hide like bark.
    notes: A brute. One barely gets a swing in. Three are a fair fight, and four deadly.
    powers:
      - {name: Regrow, if: {option: powers=on}, when: round, effect: heal,
         text: "The gash closes while you watch."}
      - {name: Raw Hide, if: {option: powers=on, bearer: hurt}, when: always, effect: {kind: weaken, amount: 2},
         text: "The new skin is pink and soft."}
  - name: Stone Golem
    face: golem
    toughness: 13
    hits: 8
    text: A statue that has stepped off its plinth.
    notes: A brute that shrugs off any single card. One is easy, two are a fair fight, and three deadly.
    powers:
      - {name: Topple, if: {option: powers=on}, when: falls, target: attacker, effect: damage,
         text: "It comes down on whoever is nearest."}

  # Bosses. Each attacks only once a round, so give it company.
  - name: Orc Warlord
    face: orc
    toughness: 12
    hits: 10
    trump: clubs
    text: Wears the helmets of three rivals on a chain.
    notes: A boss. With three Orcs, a fair fight, and with four deadly.
    abilities:
      - {name: Bellow, effect: {kind: weaken, amount: 1, rounds: 2}, text: "Dust sifts from the rafters."}
    powers:
      - {name: Banner, if: {option: powers=on}, when: always, target: allies, effect: {kind: boost, to: attacks, amount: 1},
         text: "Nobody falls back while it is watching."}
  - name: Vampire
    face: vampire
    toughness: 12
    hits: 12
    undead: true
    trump: hearts
    text: Beautifully dressed, and never seen to breathe.
    notes: A boss. With four Wolves, a fair fight, though one lucky Priest can send it fleeing.
    abilities:
      - {name: Gaze, effect: hold, text: "It would be rude to strike such a gracious host."}
      - {name: Mist Form, effect: text, text: "It pours away under a door."}
    powers:
      - {name: Drink, if: {option: powers=on}, when: hits, effect: heal,
         text: "The colour comes back to its cheeks."}
  - name: Lich
    face: skull
    toughness: 14
    hits: 12
    undead: true
    trump: diamonds
    text: A crowned skull with a cold light in its eyes.
    notes: A boss. With four Cultists, a fair fight. Undead servants would flee when it does.
    abilities:
      - {name: Withering Word, effect: {kind: weaken, amount: 2, rounds: 2}, text: "You age a year between heartbeats."}
      - {name: Black Lightning, effect: {kind: attack, amount: 2}, text: "The flash is darker than the room."}
    powers:
      - {name: Rise Again, if: {option: powers=on}, when: ally-falls, per: encounter, cost: {damage: 2}, effect: {kind: summon, monster: Skeleton},
         text: "It gives up a little of itself, and the bones step out of the body."}
  - name: Kraken
    face: kraken
    toughness: 13
    hits: 20
    text: The water bulges, and the arms begin to rise.
    notes: A boss for a long fight. With a Marsh Serpent for an arm it is a fair one, of six rounds or so.
    abilities:
      - {name: Coil, effect: hold, text: "An arm as thick as a mast lifts you off the deck."}
    powers:
      - {name: Ink, if: {option: powers=on}, when: hurt, per: encounter, target: attacker, effect: discard,
         text: "The water turns black, and you lose your footing."}
  - name: Dragon
    face: dragon
    toughness: 15
    hits: 20
    trump: clubs
    text: Scales like shields, and smoke on every breath.
    notes: The last boss. Even alone it is deadly, and beats such a party about two times in five.
    abilities:
      - {name: Fire, effect: {kind: attack, amount: 4}, text: "It draws a breath, and the air goes with it."}
      - {name: Dread, effect: {kind: weaken, amount: 2, rounds: 2}, text: "It says your name."}
    powers:
      - {name: Inferno, if: {option: powers=on, bearer: hurt}, per: encounter, cost: {damage: 4}, target: foes, effect: damage,
         text: "Wounded, it stops caring who burns, itself included."}

rivals:
  - {name: Sellsword, class: warrior, face: captain, items: [Leather Jack],
     text: "Loyal until the money runs out.",
     notes: "Fights with a hand of cards, as a hero does."}
  - {name: Cutthroat, class: rogue, face: bandit, items: [Bone Dagger],
     text: "A forgettable face, and one hand out of sight.",
     notes: "Hides first, then backstabs."}
  - {name: Hedge Wizard, class: mage, level: 5, face: seer,
     text: "Muddy robes, and pockets that mutter.",
     notes: "Can alter your flips as well as any hero."}

sample:
  - {monster: Drowned Sailor}
  - {monster: Bog Ogre, count: 2}
  - {monster: Goblin, count: 2}
