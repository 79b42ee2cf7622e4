system: showdown
name: Showdown opponents
about: Rabble, villains and monsters of the coast and the badlands. The advice on numbers is for four heroes, who win a fair fight and are hurt in it.

opponents:
  - {name: Bilge Rat, face: rat, hand: 1, health: 0,
     text: "Fat on ship’s biscuit, and afraid of nothing.",
     notes: "One hit kills it. Ten are easy; twelve are a fair fight."}
  - {name: Grave Bat, face: bat, hand: 1, health: 0,
     text: "It smells of the crypt that it sleeps in.",
     notes: "Never alone. Eight are easy; fourteen are deadly."}
  - {name: Rattler, face: serpent, hand: 3, health: 0,
     text: "You hear it just before you see it.",
     notes: "Quick to strike and quick to die. Seven are easy; ten are a fair fight."}
  - {name: Bandit, face: bandit, hand: 2, health: 1,
     text: "A scarf over the face, and a borrowed gun.",
     notes: "Brave in company. Five are easy; seven are a fair fight; nine are deadly."}
  - {name: Dust Wolf, face: wolf, hand: 2, health: 1,
     text: "The colour of the trail, and as dry.",
     notes: "The pack circles, and snaps at everyone. Five are easy; nine are deadly."}
  - {name: Drowned Sailor, face: zombie, hand: 1, health: 2,
     text: "Seawater runs from its sleeves as it walks.",
     notes: "Slow, and slow to stop. Four are easy; six are a long, fair fight."}
  - {name: Deputy, face: knight, hand: 3, health: 2,
     text: "A tin star and a new pair of handcuffs.",
     notes: "Paid by the arrest. Three are easy; five are a fair fight; seven are deadly."}
  - {name: Restless Ghost, face: ghost, hand: 4, health: 1,
     text: "The lamps burn low wherever it stands.",
     notes: "Hard to touch, but there is little of it to hurt. Four are easy; six make a fair haunting."}
  - {name: Mine Troll, face: troll, hand: 5, health: 4,
     text: "It came up with the ore, and chews pit props.",
     notes: "As tough as a hero’s Fighter. Two are easy; four are a fair fight; five are deadly."}
  - {name: Kraken, face: kraken, hand: 8, health: 6,
     text: "The water bulges, and the arms begin to rise.",
     notes: "It attacks only once a round, so it is easy alone. With five Bandits as its arms, a fair fight."}
  - {name: Cutpurse, face: goblin, class: thief, hand: 2, health: 1,
     text: "Stands a little too close, and smiles.",
     notes: "Empties a hero’s hand so that its friends can hit. Six are a fair fight."}
  - {name: Tide Cultist, face: cultist, class: priest, hand: 3, health: 2,
     text: "Wears a rope of weed, and hums like the sea.",
     notes: "Prays and shields from behind the others. With four Deputies, a fair fight."}
  - {name: Crooked Sheriff, face: sheriff, class: gunslinger, hand: 3, health: 3,
     text: "The law here, at a price.",
     notes: "With two Deputies, an easy fight; with four, a fair one."}
  - {name: Marsh Witch, face: hag, class: wizard, hand: 3, health: 2,
     text: "Carries a book that drips.",
     notes: "Warn the players when a Study begins. With four Deputies, a fair fight."}
  - {name: Pale Count, face: vampire, class: duelist, hand: 5, health: 4,
     text: "Bows before every duel, and casts no shadow.",
     notes: "Takes whichever card beat it. With four Deputies, a fair fight to end an adventure."}
  - {name: Bone Reader, face: skull, class: seer, hand: 3, health: 3,
     text: "Rattles a cup of knuckles, and nods.",
     notes: "Always seems to have the card it needs. With four Deputies, a fair fight."}
  - {name: Captain Rusk, face: captain, class: fighter, hand: 5, health: 4,
     text: "Took Gallows Reach with one ship.",
     notes: "With two Bandits, an easy first fight; with four Deputies, a fair one."}

sample:
  heroes: [Brand, Maren, Pell, Merel]
  opponents: [Captain Rusk, Deputy, Bandit, Dust Wolf]
