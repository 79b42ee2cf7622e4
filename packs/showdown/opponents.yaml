system: showdown
name: Showdown opponents
about: Rabble, villains and monsters of the coast and the badlands. The advice on numbers is for four heroes.

opponents:
  - {name: Bilge Rat, face: rat, hand: 1, health: 0, text: "One hit kills it. Four are easy; eight may cost a life."}
  - {name: Grave Bat, face: bat, hand: 1, health: 0, text: "Never alone. Four are easy; twelve are deadly."}
  - {name: Rattler, face: serpent, hand: 3, health: 0, text: "Quick to strike and quick to die. Use it as a nasty surprise."}
  - {name: Bandit, face: bandit, hand: 2, health: 1, text: "Brave in company. Four are easy; six are a real fight."}
  - {name: Dust Wolf, face: wolf, hand: 2, health: 1, text: "The pack picks one hero and wears them down. Four are easy; eight are deadly."}
  - {name: Drowned Sailor, face: zombie, hand: 1, health: 2, text: "Slow, and slow to stop. Three or four keep the party busy."}
  - {name: Deputy, face: knight, hand: 3, health: 2, text: "Paid by the arrest. Three are easy; four are costly; five are deadly."}
  - {name: Restless Ghost, face: ghost, hand: 4, health: 1, text: "Hard to touch, but there is little of it to hurt. Three make a fair haunting."}
  - {name: Mine Troll, face: troll, hand: 5, health: 4, text: "As tough as a hero’s Fighter. Two are easy; three are costly; four are deadly."}
  - {name: Kraken, face: kraken, hand: 8, health: 6, text: "It attacks only once a round, so add Rattlers or Bandits as its arms."}
  - {name: Cutpurse, face: goblin, class: thief, hand: 2, health: 1, text: "Empties a hero’s hand so that its friends can hit."}
  - {name: Tide Cultist, face: cultist, class: priest, hand: 3, health: 2, text: "Prays and shields from behind the others. One is enough to change a fight."}
  - {name: Crooked Sheriff, face: sheriff, class: gunslinger, hand: 3, health: 3, text: "The law here, and a match for one hero. Give the Sheriff two Deputies."}
  - {name: Marsh Witch, face: hag, class: wizard, hand: 3, health: 2, text: "Can kill a careless hero in two volleys. Warn the players when a Study begins."}
  - {name: Pale Count, face: vampire, class: duelist, hand: 5, health: 4, text: "Takes whichever card beat it. A villain for the end of an adventure."}
  - {name: Bone Reader, face: skull, class: seer, hand: 3, health: 3, text: "Always seems to have the card it needs. A match for one hero."}
  - {name: Captain Rusk, face: captain, class: fighter, hand: 5, health: 4, text: "Took Gallows Reach with one ship. With two Bandits, a good first fight."}

sample:
  heroes: [Brand, Maren, Pell, Merel]
  opponents: [Captain Rusk, Deputy, Bandit]
