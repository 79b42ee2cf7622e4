system: suits
name: Four Suits monsters
about: From vermin to dragons. The advice on numbers is a rough guide for four heroes of Level 4.

monsters:
  # Minions. One attack fells one, so they only matter in crowds.
  - {name: Giant Rat, face: rat, toughness: 3, hits: 2, text: "A minion. Bring eight, or they die before they bite."}
  - {name: Cave Bat, face: bat, toughness: 4, hits: 2, text: "A minion. A cloud of them keeps heroes busy while something worse arrives."}
  - {name: Goblin, face: goblin, toughness: 4, hits: 3, text: "A minion. Six make an easy fight."}
  - {name: Skeleton, face: skull, toughness: 5, hits: 3, undead: true, text: "A minion. Six are easy, and easier still with a Priest."}
  - {name: Cultist, face: cultist, toughness: 5, hits: 3, trump: hearts, text: "A minion with a little borrowed magic. Six are easy."}

  # Troops.
  - {name: Bandit, face: bandit, toughness: 6, hits: 4, text: "Five are a fair fight, and eight are deadly."}
  - {name: Wolf, face: wolf, toughness: 6, hits: 3, trump: clubs, text: "The pack goes for whoever has the fewest cards. Five are a fair fight."}
  - {name: Drowned Sailor, face: zombie, toughness: 5, hits: 5, undead: true, text: "Slow, wet and hard to stop. Five are a fair fight."}
  - {name: Orc, face: orc, toughness: 7, hits: 4, trump: clubs, text: "Drilled and well armed. Four are a fair fight."}
  - name: Giant Spider
    face: spider
    toughness: 7
    hits: 4
    text: It webs one hero and bites another. Three are a fair fight.
    abilities:
      - {name: Web, effect: hold, text: "A wet rope of silk pins an arm."}
  - name: Cellar Ooze
    face: slime
    toughness: 4
    hits: 12
    text: Easy to hit, and there is always more of it. Three are a long, safe fight.
    abilities:
      - {name: Corrode, effect: {kind: weaken, amount: 1}, text: "Buckles and blades begin to smoke."}
  - name: Ghoul
    face: zombie
    toughness: 8
    hits: 4
    undead: true
    text: It prefers food that has stopped moving. Four are a fair fight.
    abilities:
      - {name: Grave Chill, effect: {kind: weaken, amount: 2, rounds: 1}, text: "Its breath numbs the fingers."}

  # Brutes.
  - {name: Bog Ogre, face: ogre, toughness: 9, hits: 6, trump: clubs, text: "A brute. One leads a band of minions; three are a hard fight."}
  - {name: Black Knight, face: knight, toughness: 10, hits: 5, trump: clubs, text: "A brute in very good armour. Three are a hard fight."}
  - name: Marsh Serpent
    face: serpent
    toughness: 9
    hits: 4
    text: A brute. Four are a fair fight, and five are deadly.
    abilities:
      - {name: Venom, effect: {kind: weaken, amount: 1, rounds: 3}, text: "It spits, and the world swims."}
  - name: Barrow Ghost
    face: ghost
    toughness: 11
    hits: 4
    undead: true
    trump: diamonds
    text: Most blows pass through it. Two are a fair fight.
    abilities:
      - {name: Wail, effect: hold, text: "It cries out in the voice of someone you lost."}
  - name: Fen Hag
    face: hag
    toughness: 9
    hits: 7
    trump: diamonds
    text: She would rather bargain. Give her four minions for when that fails.
    abilities:
      - {name: Evil Eye, effect: {kind: weaken, amount: 2, rounds: 2}, text: "She looks at you as if pricing you."}
      - {name: Fog, effect: text, text: "Mist rises, and the path is no longer where it was."}
  - {name: Troll, face: troll, toughness: 12, hits: 6, text: "A brute. One barely gets a swing in, and three are deadly."}
  - {name: Stone Golem, face: golem, toughness: 13, hits: 8, text: "A brute that shrugs off any single card. Two are a hard fight."}

  # Bosses. Each attacks only once a round, so give it company.
  - name: Orc Warlord
    face: orc
    toughness: 12
    hits: 10
    trump: clubs
    text: A boss. With four minions, a fair fight.
    abilities:
      - {name: Bellow, effect: {kind: weaken, amount: 1, rounds: 2}, text: "Dust sifts from the rafters."}
  - name: Vampire
    face: vampire
    toughness: 12
    hits: 12
    undead: true
    trump: hearts
    text: A boss. Bring bats, and beware that one lucky Priest can send it fleeing.
    abilities:
      - {name: Gaze, effect: hold, text: "It would be rude to strike such a gracious host."}
      - {name: Mist Form, effect: text, text: "It pours away under a door."}
  - name: Lich
    face: skull
    toughness: 14
    hits: 12
    undead: true
    trump: diamonds
    text: A boss. With four skeletons, a hard fight.
    abilities:
      - {name: Withering Word, effect: {kind: weaken, amount: 2, rounds: 2}, text: "You age a year between heartbeats."}
      - {name: Black Lightning, effect: {kind: attack, amount: 2}, text: "The flash is darker than the room."}
  - name: Kraken
    face: kraken
    toughness: 13
    hits: 20
    text: A boss for a long fight. Add a few serpents to serve as its arms.
    abilities:
      - {name: Coil, effect: hold, text: "An arm as thick as a mast lifts you off the deck."}
  - name: Dragon
    face: dragon
    toughness: 15
    hits: 20
    trump: clubs
    text: The last boss. Expect someone to go down.
    abilities:
      - {name: Fire, effect: {kind: attack, amount: 4}, text: "It draws a breath, and the air goes with it."}
      - {name: Dread, effect: {kind: weaken, amount: 2, rounds: 2}, text: "It says your name."}

rivals:
  - {name: Sellsword, class: warrior, face: captain, items: [Leather Jack], text: "Fights with a hand of cards, as a hero does."}
  - {name: Cutthroat, class: rogue, face: bandit, items: [Bone Dagger], text: "Hides first, then backstabs."}
  - {name: Hedge Wizard, class: mage, level: 5, face: seer, text: "Can alter your flips as well as any hero."}

sample:
  - {monster: Drowned Sailor}
  - {monster: Bog Ogre}
  - {monster: Goblin, count: 2}
