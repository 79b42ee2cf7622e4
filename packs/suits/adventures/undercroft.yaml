system: suits
kind: delve
name: The Undercroft
about: Nine kings each dug a cellar under the last one’s. Go down as far as you dare, and come back to be counted.
length: As long as your nerve holds
preset: tuned
lone-guard: {rogue: 5, mage: 6}

items:
  - {name: Steward’s Key, text: "It opens one strongroom, and stays in the lock."}

rooms:
  clubs: [rats, bats, goblins, ooze, guards, diggers, spiders, tasters, ogre, champion, troll, guest, dragon]
  diamonds: [coats, key, armoury, wine, library, dice, mint, strongroom, regalia]
  hearts: [kitchen, cistern, chapel, clerk, bath, tutor, banquet, nurse]
  spades: [stairs, bell-wire, dark, ledge, flood, ceiling, portraits, scales]
turn-back: daylight

scenes:
  - id: door
    title: The cellar door
    picture: art:cellar-door
    text: |
      The palace fell down long ago, but its cellars are in excellent repair. Nine kings each dug one below the last, to keep things from their relatives. Nobody told the staff that it was over.

      A widow called Mrs Oake keeps the door, and a slate of everyone’s score. “Clubs bite, diamonds pay, hearts are kind, mostly, and spades are the building,” she says. “The higher the card, the worse. It only counts if you come back.”
    truth: Nobody has found the bottom. Most of those who were lost had just said “one more”.
    choices:
      - {text: Light the lamp and go down, to: onward}

  # Clubs: something lives here.
  - id: rats
    title: The cheese store
    picture: art:cheese-store
    text: The cheese ran out a century ago. The rats have kept up the tradition of waiting here for something to eat.
    truth: They are only rats.
    fight:
      foes:
        - {foe: Giant Rat, count: [1, 2, 4, 6, 8], size: {toughness: [3, 5, 6, 7, 7], hits: [18, 9, 4, 4, 4]}}
      guard: [2, 0, 0, 0, 0]
      win: onward
      lose: lost

  - id: bats
    title: The umbrella room
    picture: art:roost
    text: Hundreds of black umbrellas hang from the ceiling, neatly furled. One of them yawns.
    truth: Only a few are awake.
    fight:
      foes:
        - {foe: Cave Bat, count: [1, 2, 4, 6, 8], size: {toughness: [4, 6, 6, 7, 7], hits: [12, 8, 4, 4, 4]}}
      guard: [1, 0, 0, 0, 0]
      win: onward
      lose: lost

  - id: goblins
    title: A prior claim
    picture: art:excavation
    text: Goblins have roped off this room, and are going over it with little brushes. You have just trodden on the find of the season.
    truth: They would forgive anyone who could tell them what it was.
    choices:
      - text: Identify the pieces
        check: {ability: lore, difficulty: 4, pass: goblins-pleased, fail: goblins-fight}
      - {text: Tread on the rest, to: goblins-fight}
  - id: goblins-pleased
    text: It is a royal chamber pot, of the Third Cellar period. They are overcome, and wave you through.
    next: onward
  - id: goblins-fight
    text: They put down the brushes, and pick up the mattocks.
    fight:
      foes:
        - {foe: Goblin, count: [1, 2, 4, 5, 6], size: {toughness: [4, 6, 5, 5, 7], hits: [11, 8, 7, 7, 7]}}
      guard: [0, 2, 0, 0, 0]
      win: onward
      lose: lost

  - id: ooze
    title: The preserves
    picture: art:preserves
    text: One jar has burst. Its label says Greengage, and its contents have been getting about on their own for some time.
    truth: It is easy to hit, and there is a lot of it.
    fight:
      foes:
        - {foe: Cellar Ooze, name: The Jam, count: [1, 1, 2, 2, 3], size: {toughness: [4, 6, 7, 8, 8], hits: [12, 16, 10, 15, 12]}}
      guard: [4, 0, 0, 0, 0]
      win: onward
      lose: lost

  - id: guards
    title: The guardroom
    picture: art:armoury
    text: The watch has not been relieved for three hundred years, and has worn rather thin. “Password,” clacks the sergeant.
    truth: The password is chalked on the wall behind him, in ink that only Witchlight shows. They long to be dismissed.
    choices:
      - {text: Read it off the wall by Witchlight, spell: Witchlight, to: guards-dismissed}
      - {text: Put on the face from the king’s portrait, spell: False Face, to: guards-dismissed}
      - {text: Guess, to: guards-fight}
  - id: guards-dismissed
    text: They present arms. You tell them to fall out, and they do, all over the floor.
    next: onward
  - id: guards-fight
    text: It is not “swordfish”.
    fight:
      foes:
        - {foe: Skeleton, count: [1, 2, 4, 5, 6], size: {toughness: [4, 7, 5, 7, 7], hits: [15, 6, 4, 4, 4]}}
      guard: [4, 2, 0, 0, 0]
      win: onward
      lose: lost

  - id: diggers
    title: The competition
    picture: art:stairs
    text: Somebody else is on the way up, with an empty sack and no wish to be seen with it. Yours looks fuller.
    truth: They are out of food, and more hungry than wicked.
    choices:
      - {text: Feed them, spell: Loaves and Water, to: diggers-fed}
      - {text: Keep hold of your sack, to: diggers-fight}
  - id: diggers-fed
    text: They eat like wolves, weep a little, and tell you which flagstones to avoid.
    score: 3
    next: onward
  - id: diggers-fight
    text: “Nothing personal,” they say, spreading out.
    fight:
      foes:
        - {foe: Bandit, count: [1, 2, 3, 4, 5], size: {toughness: [4, 7, 8, 8, 8], hits: [12, 6, 5, 7, 7]}}
      guard: [1, 0, 0, 0, 0]
      win: onward
      lose: lost

  - id: spiders
    title: The linen room
    picture: art:webs
    text: Shelf upon shelf of the finest white silk, and more being made as you watch.
    truth: The web pins you for a round. The bite does the harm.
    fight:
      foes:
        - {foe: Giant Spider, count: [1, 1, 2, 3, 3], size: {toughness: [5, 8, 10, 9, 11], hits: [7, 11, 6, 5, 9]}}
      guard: [0, 4, 0, 0, 0]
      win: onward
      lose: lost

  - id: tasters
    title: The royal tasters
    picture: art:feast
    text: They were poisoned so often that it stopped taking. They sit at a long table, in clean napkins, and they would like to try a little of you.
    truth: They are undead, and a Priest can send them from the table.
    fight:
      foes:
        - {foe: Ghoul, name: Taster, count: [1, 1, 2, 3, 4], size: {toughness: [4, 9, 8, 8, 8], hits: [11, 9, 9, 9, 9]}}
      guard: [2, 0, 0, 0, 0]
      win: onward
      lose: lost

  - id: ogre
    title: The boiler
    picture: art:furnace
    text: An ogre has kept the furnace going all this time. He has burned the coal, the furniture and the archives, and he is looking at you as one looks at a log.
    truth: Nothing upstairs is connected to the boiler. It would be cruel to say so.
    fight:
      foes:
        - {foe: Bog Ogre, name: The Stoker, size: {toughness: [8, 11, 13, 13, 13], hits: [5, 8, 6, 12, 20]}}
        - {foe: Goblin, count: [0, 0, 2, 3, 4], size: {toughness: [4, 4, 8, 8, 8], hits: [3, 3, 3, 4, 4]}}
      guard: [4, 2, 0, 0, 0]
      win: onward
      lose: lost

  - id: champion
    title: The king’s champion
    picture: art:great-hall
    text: He has sworn to fight anyone who disputes the king’s right to the throne. You say that you don’t. “Please,” he says. “It has been so long.”
    truth: He hopes to lose, but he will not do it on purpose.
    fight:
      foes:
        - {foe: Black Knight, name: The Champion, size: {toughness: [6, 10, 11, 14, 14], hits: [8, 9, 11, 12, 20]}}
        - {foe: Skeleton, name: Squire, count: [0, 0, 2, 3, 4], size: {toughness: [5, 5, 6, 9, 9], hits: [3, 3, 4, 4, 4]}}
      guard: [4, 2, 0, 0, 0]
      win: champion-beaten
      lose: lost
  - id: champion-beaten
    text: “Oh, well struck,” he says, and the armour falls in a heap. He would want you to have the sword.
    give: [Longsword]
    next: onward

  - id: troll
    title: A load-bearing troll
    picture: art:great-hall
    text: The sixth king saved money on pillars. This one has just noticed that the ceiling stays up without him, and he wants to talk to somebody about the last two hundred years.
    truth: Single cards will hardly mark him. Put everything into one blow.
    fight:
      foes:
        - {foe: Troll, count: [1, 1, 1, 2, 2], size: {toughness: [7, 9, 15, 15, 15], hits: [8, 11, 10, 5, 11]}}
      guard: [4, 3, 0, 0, 0]
      win: onward
      lose: lost

  - id: guest
    title: The guest who stayed
    picture: art:crypt
    text: The countess came for a weekend in the reign of the fourth king. She finds that the lack of windows suits her. She is so glad that you could come to dinner.
    truth: She is undead, and one good turning would empty the room.
    fight:
      foes:
        - {foe: Vampire, name: The Countess, size: {toughness: [7, 7, 12, 12, 15], hits: [3, 8, 7, 10, 12]}}
        - {foe: Cave Bat, count: [0, 1, 2, 3, 4], size: {toughness: [4, 4, 4, 4, 7]}}
      win: spoils
      lose: lost

  - id: dragon
    title: The Lord Treasurer
    picture: art:hoard
    text: The ninth king appointed the one candidate who would never spend anything. She opens an eye, and counts you.
    truth: She knows her hoard to the farthing, and is a little out of practice at moving.
    choices:
      - text: Tiptoe round the edge
        check: {ability: stealth, difficulty: 9, pass: onward, fail: dragon-fight}
      - {text: Make a withdrawal, to: dragon-fight}
  - id: dragon-fight
    text: “Have you an appointment?” she says, and breathes in.
    fight:
      boss: true
      foes:
        - {foe: Dragon, name: The Treasurer, size: {toughness: [5, 9, 13, 15, 19], hits: [16, 14, 10, 13, 14]}}
      guard: [16, 13, 0, 0, 0]
      win: spoils
      lose: lost
  - id: spoils
    text: You fill your pockets, and then your boots. You will not be quite the same after that.
    score: 10
    advance: true
    next: onward

  # Diamonds: something worth having.
  - id: coats
    title: The cloakroom
    picture: art:cloakroom
    text: Four hundred coats, from a ball that ended suddenly. One of them fits.
    truth: Nobody is coming back for it.
    give: [Leather Jack]
    next: onward

  - id: key
    title: The steward’s pantry
    picture: art:storeroom
    text: The steward is asleep in his chair, or was to begin with. There is a key on his belt, and a small bell tied to the key.
    truth: The key opens the strongroom, further down. The bell calls the rats.
    choices:
      - text: Ease it off
        check: {ability: sleight, difficulty: 3, pass: key-taken, fail: rats}
      - {text: Let him rest, to: onward}
  - id: key-taken
    text: Not a tinkle. He looks better without the responsibility.
    give: [Steward’s Key]
    next: onward

  - id: armoury
    title: The armoury
    picture: art:armoury
    text: A notice says ONE ITEM PER VISITOR. Under it, a very large crossbow swivels to follow you.
    truth: The crossbow is loaded, and can count.
    choices:
      - {text: Take the mail shirt, to: took-mail}
      - {text: Take the cleaver, to: took-cleaver}
      - {text: Take the duelling gloves, to: took-gloves}
  - id: took-mail
    text: It has only the one hole.
    give: [Mail Shirt]
    next: onward
  - id: took-cleaver
    text: You get it off the wall at the second try.
    give: [Giant’s Cleaver]
    next: onward
  - id: took-gloves
    text: The crossbow thinks hard, and decides that a pair is one item.
    give: [Duelling Gloves]
    next: onward

  - id: wine
    title: The good wine
    picture: art:wine-cellar
    text: The second king hid his best bottles among the ones that he kept for his brothers. The labels are in his own handwriting.
    truth: The bottles marked For Dear Edmund are poison.
    choices:
      - text: Make out the labels
        check: {ability: literacy, difficulty: 4, pass: haul, fail: wine-bad}
      - {text: Look for his secret mark by Witchlight, spell: Witchlight, to: haul}
      - {text: Stay sober, to: onward}
  - id: wine-bad
    text: "{hero} tries a sip of For Dear Edmund. Plums, oak, and a long finish, mostly on the floor."
    hurt: 1
    next: onward

  - id: library
    title: The forbidden shelf
    picture: art:library
    text: These books are chained up, and you can see from the scratches that it was not to stop theft. One is using a wand as a bookmark.
    truth: The thin green one is the only one that is really asleep.
    choices:
      - text: Sense which are asleep
        class: mage
        check: {ability: detect-magic, difficulty: 8, pass: took-wand, fail: bitten}
      - text: Snatch a small one
        check: {ability: sleight, difficulty: 4, pass: haul, fail: bitten}
      - {text: Leave quietly, to: onward}
  - id: took-wand
    text: You slide it out. Somewhere, a dead wizard loses his place.
    give: [Frost Wand]
    next: onward
  - id: bitten
    text: "{hero} is badly bitten by a work of reference."
    hurt: 1
    next: onward

  - id: dice
    title: The long game
    picture: art:card-table
    text: A ghost sits at a gaming table, on a winning streak that has outlasted the dynasty. “Sit down,” he says. “I play for warmth.”
    truth: His die has seven sides. He would be glad to be caught.
    choices:
      - text: Play, and watch his hands
        check: {ability: observation, difficulty: 6, pass: took-die, fail: chilled}
      - {text: Say that you never gamble, to: onward}
  - id: took-die
    text: You count the sides aloud. “At last,” he says, and goes out like a candle.
    give: [Loaded Die]
    score: 4
    next: onward
  - id: chilled
    text: He rolls a seven. {hero} will not be properly warm until June.
    hurt: 1
    next: onward

  - id: mint
    title: The mint
    picture: art:mint
    text: The great press is still stamping, once every three breaths. Under it lies a heap of gold, and a glove of remarkable width.
    truth: It can be held up by main force, or jammed at the third cog.
    choices:
      - text: Hold the press up
        check: {ability: might, difficulty: 10, pass: hoard, fail: crushed}
      - text: Jam the works
        check: {ability: locks, difficulty: 8, pass: hoard, fail: crushed}
      - {text: Rust it solid, spell: Rust and Rot, to: hoard}
      - {text: Keep your fingers, to: onward}

  - id: strongroom
    title: The strongroom
    picture: art:strongroom
    text: The door has five keyholes, four of which are for putting needles in burglars.
    truth: The real keyhole is the shabby one.
    choices:
      - {text: Use the steward’s key, item: Steward’s Key, to: unlocked}
      - text: Pick one, and pick it
        check: {ability: locks, difficulty: 10, pass: hoard, fail: needled}
      - {text: Walk on, to: onward}
  - id: unlocked
    text: It turns like a spoon in cream.
    take: [Steward’s Key]
    next: hoard
  - id: needled
    text: That was one of the four.
    hurt: 1
    next: onward

  - id: regalia
    title: The spare crown
    picture: art:crown
    text: It sits on a cushion in the middle of an empty room. There are no traps at all. There is only a statue by the door, with bits of burglar between its fingers.
    truth: The statue wakes when the crown is lifted, unless it sees a king lift it.
    choices:
      - {text: Lift it while wearing a king’s face, spell: False Face, to: crowned}
      - {text: Lift it anyway, to: statue}
      - {text: Admire it and go, to: onward}
  - id: statue
    text: Behind you, something cracks its knuckles.
    fight:
      foes:
        - {foe: Stone Golem, size: {toughness: [7, 9, 13, 17, 17], hits: [8, 11, 11, 11, 18]}}
      guard: [4, 3, 0, 0, 0]
      win: crowned
      lose: lost
  - id: crowned
    text: It is heavier than it looks, as they always say.
    score: 15
    next: onward

  - id: haul
    text: You choose well. Somebody upstairs will pay handsomely for that.
    score: 4
    next: onward
  - id: hoard
    text: Gold, with the faces of nine kings on it, all with the same worried chin.
    score: 8
    next: onward

  # Hearts: somebody is kind, or seems so.
  - id: kitchen
    title: The night kitchen
    picture: art:kitchen
    text: A pot of soup has been simmering here since the first king, topped up by whoever passes. You have a bowl, and put in an onion.
    truth: It is perfectly good soup.
    heal: 1
    next: onward

  - id: cistern
    title: The cistern
    picture: art:cistern
    text: Still water, a dry ledge, and a door that bolts on the inside. Someone has scratched on the wall, “Slept here, nothing happened.” You sleep there. Nothing happens.
    truth: It is as safe as it looks.
    rest: day
    next: onward

  - id: chapel
    title: The chapel of Saint Osyth the Brief
    picture: art:chapel
    text: Her sermons were famous. There is one candle, one pew, and a box for a relic.
    truth: She helps anyone who keeps it short.
    choices:
      - {text: Say her office properly, class: priest, to: relic}
      - {text: Say “Help”, to: helped}
  - id: relic
    text: It takes four seconds. The box springs open.
    give: [Saint’s Knuckle]
    heal: 1
    next: onward
  - id: helped
    text: “Yes,” says somebody.
    heal: 1
    boon: {name: Osyth’s word, bonus: 2, to: defences}
    next: onward

  - id: clerk
    title: The surveyor
    picture: art:study
    text: A living man, with a beard to his belt, is measuring the wall. He was sent down to value the place for tax. He asks if it is still Tuesday.
    truth: His plans are exact. He only wants to be told that he may stop.
    choices:
      - text: Tell him gently that he can go home
        check: {ability: persuasion, difficulty: 4, pass: plans, fail: measuring}
      - {text: Give him a square meal, spell: Loaves and Water, to: plans}
      - {text: Say that it is, to: measuring}
  - id: plans
    text: He sits for a while. Then he gives you his plans, with everything that bites marked in red, and asks the way to the stairs.
    boon: {name: The surveyor’s plans, bonus: 2}
    score: 3
    next: onward
  - id: measuring
    text: “Then I must get on,” he says, and asks you to hold the end of the tape.
    next: onward

  - id: bath
    title: The queen’s bath
    picture: art:bath
    text: A hot spring, in a marble basin the size of a barn. The steam smells of roses. Now and then a ripple crosses it, against the others.
    truth: The water heals. The serpent keeps to the deep end unless somebody splashes.
    choices:
      - text: Slip in without a splash
        check: {ability: stealth, difficulty: 3, pass: bathed, fail: serpent}
      - {text: Stay dirty, to: onward}
  - id: serpent
    text: The queen’s pet has missed having company.
    fight:
      foes:
        - {foe: Marsh Serpent, count: [1, 1, 2, 2, 3], size: {toughness: [4, 7, 11, 13, 13], hits: [12, 13, 5, 6, 6]}}
      guard: [2, 2, 0, 0, 0]
      win: bathed
      lose: lost
  - id: bathed
    text: You soak until even the old scars have gone.
    rest: full
    next: onward

  - id: tutor
    title: The schoolroom
    picture: art:study
    text: The princes’ tutor has been dead too long to notice that you are not the princes. He goes through everything that you have done wrong since the door. It takes hours, and he is right.
    truth: Not one of the princes ever listened.
    advance: true
    next: onward

  - id: banquet
    title: A table laid for you
    picture: art:feast
    text: Roast goose, hot bread, and a card at each place with the right name on it. An old woman in an apron says that you must be worn out.
    truth: The food is real and wholesome. She is a hag, and likes her guests well fed.
    choices:
      - {text: Eat first and worry afterwards, to: hostess}
      - text: Make your excuses
        check: {ability: persuasion, difficulty: 4, pass: onward, fail: hostess}
  - id: hostess
    text: She will not hear of your leaving, and it is the best meal of your life. Over the cheese, she pinches {hero}’s arm and lights a much larger oven.
    heal: 2
    fight:
      foes:
        - {foe: Fen Hag, size: {toughness: [5, 9, 10, 13, 13], hits: [8, 9, 11, 13, 16]}}
        - {foe: Goblin, name: Scullion, count: [0, 0, 1, 3, 4], size: {toughness: [4, 4, 5, 8, 8], hits: [3, 3, 4, 4, 4]}}
      guard: [4, 0, 0, 0, 0]
      win: onward
      lose: lost

  - id: nurse
    title: The nursery
    picture: art:nursery
    text: A grey shape rocks an empty cradle. She nursed all nine kings, and she can see that it is long past your bedtime.
    truth: She lets her charges up again if they ask nicely. She cannot abide being run from.
    choices:
      - {text: Let her tuck you in, to: tucked-in}
      - {text: Run, to: nurse-fight}
  - id: tucked-in
    text: You sleep as you have not since you were four. In the morning, she does not think that you are well enough to get up.
    rest: full
    check: {text: Ask nicely, ability: persuasion, difficulty: 4, pass: onward, fail: nurse-fight}
  - id: nurse-fight
    text: “Somebody,” she says, rising to the ceiling, “is overtired.”
    fight:
      foes:
        - {foe: Barrow Ghost, name: Nanny, size: {toughness: [6, 9, 11, 13, 15], hits: [4, 9, 11, 12, 15]}}
      guard: [4, 3, 0, 0, 0]
      win: onward
      lose: lost

  # Spades: the building itself.
  - id: stairs
    title: The thirteenth step
    picture: art:stairs
    text: The first king’s idea of security was one stair slightly taller than the rest.
    truth: It is the thirteenth.
    check: {text: Watch your feet, ability: observation, difficulty: 2, pass: unscathed, fail: bruised}

  - id: bell-wire
    title: The servants’ bells
    picture: art:passage
    text: Wires cross this passage at every height, each running to a bell. Something in the walls is still listening for them.
    truth: The lowest wire is slack. The bells bring bats.
    check: {text: Thread your way through, ability: stealth, difficulty: 3, pass: unscathed, fail: bats}

  - id: dark
    title: Where the dark is kept
    picture: art:darkness
    text: The third king laid down a quantity of darkness, and it has matured. Your lamp lights the inside of its own glass.
    truth: Keep a hand on the left wall. The right one has hooks.
    choices:
      - {text: Call up a Witchlight, spell: Witchlight, to: unscathed}
      - text: Feel your way
        check: {ability: survival, difficulty: 4, pass: unscathed, fail: bruised}

  - id: ledge
    title: The oubliette
    picture: art:pit
    text: The floor is missing, and has been replaced by a ledge and a handrail. The handrail is painted on.
    truth: It is twelve feet deep, and mostly full of hats.
    choices:
      - text: Edge along
        check: {ability: climbing, difficulty: 4, pass: unscathed, fail: bruised}
      - text: Jump it
        check: {ability: might, difficulty: 7, pass: unscathed, fail: bruised}
      - {text: Spin a bridge, spell: Cobweb Snare, to: unscathed}

  - id: flood
    title: The laundry
    picture: art:laundry
    text: The door locks behind you, and the taps come on. A dial on the wall moves from SOAK towards MANGLE.
    truth: There is a plug, under the third tub.
    choices:
      - text: Find the plug
        check: {ability: observation, difficulty: 4, pass: unscathed, fail: bruised}
      - text: Work out the dial
        check: {ability: lore, difficulty: 7, pass: unscathed, fail: bruised}

  - id: ceiling
    title: The low room
    picture: art:low-room
    text: It was not low when you came in.
    truth: The catch is behind the portrait of the architect, who is smiling.
    choices:
      - text: Put your back under it
        check: {ability: might, difficulty: 9, pass: unscathed, fail: crushed}
      - text: Find the catch
        check: {ability: locks, difficulty: 4, pass: unscathed, fail: crushed}

  - id: portraits
    title: The long gallery
    picture: art:portraits
    text: Nine kings look down from their frames, and demand to know which was the greatest. Each has a small hole where his mouth is, about the width of a dart.
    truth: Every one of them will settle for hearing that his father was the worst.
    choices:
      - text: Flatter all nine at once
        check: {ability: persuasion, difficulty: 9, pass: unscathed, fail: darts}
      - text: Set them arguing about history
        check: {ability: lore, difficulty: 9, pass: unscathed, fail: darts}
      - text: Crawl below the frames
        check: {ability: stealth, difficulty: 4, pass: unscathed, fail: darts}
  - id: darts
    text: The vote is eight to one against {hero}.
    hurt: 2
    next: onward

  - id: scales
    title: The audit
    picture: art:scales
    text: The whole floor tilts. It is one pan of a pair of scales, and a brass voice announces that you weigh more than when you came in. Overhead, the other pan starts to come down.
    truth: It was built to catch servants stealing spoons. It can be outrun, or outargued.
    choices:
      - text: Run up the slope
        check: {ability: survival, difficulty: 11, pass: hoard, fail: crushed}
      - text: Climb the chain
        check: {ability: climbing, difficulty: 11, pass: hoard, fail: crushed}
      - text: Unpick the spell
        class: mage
        check: {ability: wizardry, difficulty: 11, pass: hoard, fail: crushed}
      - text: Declare it all as a gift to the church
        class: priest
        check: {ability: persuasion, difficulty: 11, pass: hoard, fail: crushed}

  - id: unscathed
    text: You come out on the other side with everything that you went in with.
    next: onward
  - id: bruised
    text: "{hero} finds out how it works, the usual way."
    hurt: 1
    next: onward
  - id: crushed
    text: It comes down. {hero} gets almost entirely out of the way.
    hurt: 2
    next: onward

  - id: daylight
    title: Daylight
    picture: art:cellar-door
    text: It is a long way up, and raining when you get there. Rain has never smelled so good. Mrs Oake goes through your sack, licks her chalk, and puts you on the slate. “It goes further down, you know,” she says.
    ending: won

  - id: lost
    title: Taken on
    picture: art:kitchen
    text: You wake in an apron, with your sack gone and a list of duties. The Undercroft is always short of staff. It is months before you find the back stairs, and by then Mrs Oake has wiped you off the slate.
    ending: lost
