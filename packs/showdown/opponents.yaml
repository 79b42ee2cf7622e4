system: showdown
name: Showdown opponents
about: Rabble, villains and monsters of the coast and the badlands. The advice on numbers is for four heroes, who win a fair fight and are hurt in it.

opponents:
  - {name: Bilge Rat, face: rat, hand: 1, health: 0,
     text: "Fat on ship’s biscuit, and afraid of nothing.",
     notes: "One hit kills it, but its bite costs a card. Ten are easy; fourteen are deadly.",
     powers: [
       {name: Gnaw, if: {option: powers=on},
        when: hits, target: defender, effects: [discard]}]}
  - {name: Grave Bat, face: bat, hand: 1, health: 0,
     text: "It smells of the crypt that it sleeps in.",
     notes: "Its first defence is hard to beat, so waste a low card on it. Eight are easy; fourteen are deadly.",
     powers: [
       {name: Flit, if: {option: powers=on},
        when: attacked, per: encounter, effects: [{kind: boost, to: defences, amount: 5, once: true}]}]}
  - {name: Rattler, face: serpent, hand: 3, health: 0,
     text: "You hear it just before you see it.",
     notes: "Quick to strike and quick to die. Seven are easy; ten are a fair fight.",
     powers: [
       {name: Venom, if: {option: powers=on},
        when: hits, target: defender, effects: [{kind: weaken, amount: 2, rounds: 2}]}]}
  - {name: Bandit, face: bandit, hand: 2, health: 1,
     text: "A scarf over the face, and a borrowed gun.",
     notes: "Brave in company. Five are easy; seven are a fair fight."}
  - {name: Dust Wolf, face: wolf, hand: 2, health: 1,
     text: "The colour of the trail, and as dry.",
     notes: "The pack turns on whoever bleeds. Five are easy; nine are deadly.",
     powers: [
       {name: Scent of Blood, if: {option: powers=on, target: hurt},
        when: always, effects: [{kind: boost, to: attacks, amount: 2}]}]}
  - {name: Drowned Sailor, face: zombie, hand: 1, health: 2,
     text: "Seawater runs from its sleeves as it walks.",
     notes: "Let someone with no cards left finish it. Four are easy; six are a long, fair fight.",
     powers: [
       {name: Drag Under, if: {option: powers=on},
        when: falls, target: attacker, effects: [hold]}]}
  - {name: Deputy, face: knight, hand: 3, health: 2,
     text: "A tin star and a new pair of handcuffs.",
     notes: "Paid by the arrest. Three are easy; five are a fair fight; seven are deadly."}
  - {name: Restless Ghost, face: ghost, hand: 4, health: 1,
     text: "The lamps burn low wherever it stands.",
     notes: "Kill it in one blow, or with a power, to keep your cards. Four are easy; six make a fair haunting.",
     powers: [
       {name: Grave Cold, if: {option: powers=on},
        when: hurt, target: attacker, effects: [discard]}]}
  - {name: Mine Troll, face: troll, hand: 5, health: 4,
     text: "It came up with the ore, and chews pit props.",
     notes: "It mends unless the party hits it together. Two are easy; four are a fair fight; five are deadly.",
     powers: [
       {name: Knit, if: {option: powers=on, bearer: hurt},
        when: round, per: encounter, uses: 3, effects: [heal]}]}
  - {name: Kraken, face: kraken, hand: 8, health: 6,
     text: "The water bulges, and the arms begin to rise.",
     notes: "With its powers it is a fair fight alone, and deadly with five Bandits. Without them it is easy alone, and fair with the five.",
     powers: [
       {name: Rising Arms, if: {option: powers=on},
        when: fight, effects: [{kind: summon, monster: Kraken Arm, amount: 2}]},
       {name: Thrash, if: {option: powers=on},
        per: encounter, uses: 2, target: foes, reach: far, effects: [attack]}]}
  - {name: Kraken Arm, face: serpent, hand: 2, health: 1,
     text: "As thick as a mast, and feeling its way along the deck.",
     notes: "It takes one blow a round for a friend, so attack with a low card first. Five are easy; seven are a fair fight.",
     powers: [
       {name: In the Way, if: {option: powers=on},
        when: ally-attacked, per: round, effects: [guard]}]}
  - {name: Cutpurse, face: goblin, class: thief, hand: 2, health: 1,
     text: "Stands a little too close, and smiles.",
     notes: "Empties a hero’s hand so that its friends can hit. Once hurt, it runs when one of them falls. Six are a fair fight.",
     powers: [
       {name: Cut and Run, if: {option: powers=on, bearer: hurt},
        when: ally-falls, effects: [flee]}]}
  - {name: Tide Cultist, face: cultist, class: priest, hand: 3, health: 2,
     text: "Wears a rope of weed, and hums like the sea.",
     notes: "Prays and sings from behind the others, so bring it down first. With four Deputies, a fair fight.",
     powers: [
       {name: Sea Hymn, if: {option: powers=on},
        when: always, target: allies, effects: [{kind: boost, to: defences, amount: 1}]}]}
  - {name: Crooked Sheriff, face: sheriff, class: gunslinger, hand: 3, health: 3,
     text: "The law here, at a price.",
     notes: "Everyone fights harder while the Sheriff stands. With two Deputies, an easy fight; with four, a fair one.",
     powers: [
       {name: Bounty, if: {option: powers=on},
        when: always, target: allies, effects: [{kind: boost, to: attacks, amount: 1}]}]}
  - {name: Marsh Witch, face: hag, class: wizard, hand: 3, health: 2,
     text: "Carries a book that drips.",
     notes: "Warn the players when a Study begins. With four Deputies, a fair fight.",
     powers: [
       {name: Evil Eye, if: {option: powers=on},
        when: hurt, target: attacker, effects: [{kind: weaken, amount: 2, rounds: 2}]}]}
  - {name: Pale Count, face: vampire, class: duelist, hand: 5, health: 4,
     text: "Bows before every duel, and casts no shadow.",
     notes: "Takes whichever card beat it, and mends when it draws blood. With four Deputies, a fair fight to end an adventure.",
     powers: [
       {name: Red Thirst, if: {option: powers=on, card: face},
        when: hits, effects: [heal]}]}
  - {name: Bone Reader, face: skull, class: seer, hand: 3, health: 3,
     text: "Rattles a cup of knuckles, and nods.",
     notes: "The first attack on it in each round seldom lands, so make that the weak one. With four Deputies, a fair fight.",
     powers: [
       {name: Saw It Coming, if: {option: powers=on},
        when: attacked, per: round, effects: [{kind: boost, to: defences, amount: 4, once: true}]}]}
  - {name: Captain Rusk, face: captain, class: fighter, hand: 5, health: 4,
     text: "Took Gallows Reach with one ship.",
     notes: "Each of his crew who falls enrages him. With two Bandits, an easy first fight; with four Deputies, a fair one.",
     powers: [
       {name: Cleave, if: {option: powers=on},
        cost: {cards: 2, match: rank}, per: encounter, target: foes, effects: [attack]},
       {name: No Quarter, if: {option: powers=on},
        when: ally-falls, effects: [{kind: boost, to: attacks, amount: 2, rounds: 2}]}]}

sample:
  heroes: [Brand, Maren, Pell, Merel]
  opponents: [Captain Rusk, Deputy, Bandit, Dust Wolf]
