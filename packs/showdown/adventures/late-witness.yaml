system: showdown
name: The Late Witness
about: A woman hangs on Friday for murder. The victim could clear her, if you can get him to court before he spoils.
length: 30–45 minutes
preset: tuned

items:
  - {name: Block of Ice, text: "Fifty pounds, in sawdust. A cold witness is a clear witness."}
  - {name: Order Book, text: "Thirty-one boxes of cartridges, no powder, each sold the day before a duel."}
  - {name: Box of Specials, text: "Ansel’s best work. They look just like the kind that go off."}

scenes:
  # Tuesday: the town of Lull

  - id: graveside
    title: An honest tradesman
    picture: art:graveyard
    text: |
      That is what the headstone says. Sitting against it, with a hole in his back, is Ansel Tibbs, gunsmith, four days dead. Lupe Baca, who is eleven, dug him up by herself and shouted until he answered.

      “They’re hanging my mother for him on Friday, at Verdict,” she says. “He says it was Marshal Whitlow. He has to say it to the judge. I can pay nine sheep.”

      “I should like it noted,” says Ansel, “that I was comfortable.”
    truth: The Marshal did shoot him. Ansel is hoping that nobody will ask why.
    notes: Whitlow won thirty-one duels because Ansel sold the other man dud cartridges. Ansel wanted to stop. He cannot clear Josefa Baca without confessing, and he loves that headstone. The ice, the order book and Ansel’s conscience each help in court.
    give: [Block of Ice]
    next: street

  - id: street
    title: Lull, before breakfast
    picture: art:main-street
    text: You have a borrowed wagon, and Ansel is in the back of it with his arms round a block of ice. It is sixty miles to Verdict. The town is not up yet, except for the parts that could not sleep.
    choices:
      - {text: Look over the shop where he was shot, once: true, to: shop}
      - {text: Call on the widow, once: true, to: widow}
      - {text: Stop for the old man who is waving a crutch, once: true, to: veteran}
      - {text: Drive out of town, to: town-line}

  - id: shop
    title: Tibbs, Arms and Sundries
    picture: art:gun-shop
    text: Somebody has searched the place, and somebody else has mopped. “Nothing to see,” calls Ansel from the wagon. “Certainly not near the stove.”
    truth: The order book is up the stovepipe. The Marshal looked everywhere that would not dirty his cuffs.
    choices:
      - {text: "Stand on the stain, and look backward for once", class: seer, to: shop-seer}
      - text: Search near the stove
        check: {text: Find what the killer missed, difficulty: 18, pass: shop-book, fail: shop-trap}

  - id: shop-seer
    text: "{hero} stands there, and it is Friday night. “Thirty-one is enough, Gaines,” says a small man, and turns away to put the kettle on. He has just had his arm up the stovepipe. After the bang, so do you."
    next: shop-book

  - id: shop-book
    text: It is an order book, black with soot. Marshal Whitlow has won thirty-one duels, and on the day before each, the other man bought cartridges here. Ansel has noted what he saved on powder. The thirty-second box is still tied to the cover.
    give: [Order Book, Box of Specials]
    deeds: [knows-secret]
    next: street

  - id: shop-trap
    text: "{hero} finds the spring gun that Ansel kept for burglars. It wakes the street, and a minute later you hear the telegraph start up."
    hurt: 1
    deeds: [expected]
    next: street

  - id: widow
    title: Mrs Tibbs
    picture: art:homestead
    text: |
      Minerva Tibbs has already had the parlour repapered. She looks at her husband over the tailgate for some time. “You’ve got your good suit filthy,” she says.

      She would like to come. For twenty years he sat up nights over something and told her that it was indigestion, and she wants to hear what it was.
    truth: He never could lie to her with other people watching.
    choices:
      - {text: Make room on the seat, to: widow-comes}
      - {text: Tell her that it is too dangerous, to: widow-stays}

  - id: widow-comes
    text: She brings sandwiches and a hatpin. “Till death, we said,” Ansel protests. She tells him to sit up.
    deeds: [brought-widow]
    next: street

  - id: widow-stays
    text: She goes in, and comes back with a flat green box. “He kept these apart, and told me never to use them on a burglar. I tried one on a crow. It just went click.”
    give: [Box of Specials]
    next: street

  - id: veteran
    title: Number nineteen’s father
    picture: art:main-street
    text: |
      “My boy drew first,” says Isom Rudd. “I was there. He had that pistol out and level while Whitlow was still hunting for his holster. Then he just stood, pulling at it, looking surprised.”

      He bought the boy his cartridges himself, for a birthday. He nods civilly to Ansel. “Best in the shop, you said.” Ansel pretends to be dead.
    truth: The Marshal is one of the slowest shots in the territory, and Ansel knows why it has never mattered.
    deeds: [knows-secret]
    next: street

  - id: town-line
    title: The town line
    picture: art:town-line
    text: Deputy Odell Purdy has put a sawhorse across the road. He has orders that nothing dead is to leave town, and has already turned back a ham. He is nineteen, and has the Marshal’s picture inside his hat.
    truth: Odell believes in the law, and thinks that the Marshal is the same thing.
    choices:
      - {text: Show him what a fast draw really looks like, class: gunslinger, to: line-shot}
      - text: Say that Ansel is only poorly
        check: {text: Pass him off as living, difficulty: 18, pass: line-passed, fail: line-ear}
      - {text: Move the sawhorse, to: line-fight}

  - id: line-shot
    text: Odell hears one bang, and the sawhorse loses all four legs. {hero} appears not to have moved. “But the Marshal takes about a second,” he says slowly. “I’ve timed him.” He walks off to think, and then he saddles a horse.
    deeds: [odell-doubts]
    next: fork

  - id: line-passed
    text: “It’s my back,” says Ansel. Odell waves you on, then trots alongside. “Mr Tibbs, if you’re alive, who’s that lady being hanged for?” You leave him with it.
    deeds: [odell-doubts]
    next: fork

  - id: line-ear
    text: It is going well until Ansel’s ear drops in the road. Everybody looks at it.
    next: line-fight

  - id: line-fight
    text: Odell says the whole of the warning, as printed, and draws.
    fight:
      foes:
        - {foe: Deputy, name: Odell Purdy, size: {hand: [4, 2, 3, 3, 3], health: [1, 0, 1, 2, 2]}}
        - {foe: Bandit, name: Posse Man, count: [0, 3, 3, 3, 4], size: {health: [0, 0, 0, 1, 1]}}
      win: line-won
      lose: line-lost
      stand-off: fork

  - id: line-won
    text: You leave him sitting in the shade, with the ham.
    heal: 1
    next: fork

  - id: line-lost
    text: He locks you up and wires the Marshal. Lupe has you out by noon, using the same shovel, but the ice has been standing in the sun.
    take: [Block of Ice]
    deeds: [expected]
    rest: full
    next: fork

  # Wednesday: the road

  - id: fork
    title: Three roads to Verdict
    picture: art:crossroads
    text: The turnpike has a toll bridge. The stage road has a medicine show camped on it. The short way, through the Gullet, has nothing at all, because of the wolves. Overhead, a dozen buzzards wait to hear what you decide.
    also:
      - {deed: brought-widow, text: "Mrs Tibbs passes the sandwiches. She has made one for Ansel, out of habit, and he holds it."}
    truth: There is a friend to be made at the bridge, and a tonic to be had at the show. The Gullet saves half a day.
    choices:
      - {text: Take the turnpike, to: bridge}
      - {text: Take the stage road, to: show}
      - {text: Go through the Gullet, to: gullet}

  - id: bridge
    title: Passenger or freight
    picture: art:toll-bridge
    text: |
      The troll at Dry Fork has a cap, a tariff and a headache. Passengers are a dime, and freight is a penny a pound. He has been looking at Ansel for twenty minutes.

      “If I get it wrong, they stop it out of my wages,” he says. “Nobody crosses till I know.”
    truth: The tariff says nothing about luggage. He has never had a day off, and would love to see a trial.
    choices:
      - {text: "Carry Ansel over under one arm, wagon and all, as luggage", class: fighter, to: bridge-carried}
      - text: Argue that he is a legal document
        check: {text: Find the loophole, difficulty: 18, pass: bridge-friend, fail: bridge-ford}
      - {text: Try the ford instead, to: bridge-ford}

  - id: bridge-carried
    text: "{hero} gets under the axle and stands up. The troll walks alongside the whole way, watching the knees, as one craftsman watches another."
    next: bridge-friend

  - id: bridge-friend
    text: “No charge for that,” he says, running a finger down the tariff, and his whole face unclenches. He asks what time the trial starts. He might shut the bridge and come.
    deeds: [troll-coming]
    next: station

  - id: bridge-ford
    text: You go down by the ford, which has no water in it, and so has been let to snakes.
    fight:
      ambush: true
      foes:
        - {foe: Rattler, count: [1, 3, 5, 4, 5], size: {hand: [2, 3, 3, 2, 2], health: [1, 0, 0, 1, 1]}}
      win: ford-won
      lose: mauled
      stand-off: station

  - id: ford-won
    text: Ansel has been bitten nine times, and is insufferable about how little he minds.
    next: station

  - id: show
    title: Professor Lacey’s Restorative
    picture: art:medicine-show
    text: |
      The Professor has sold six thousand bottles of a cure for death without ever meeting a case. When Ansel wishes him good afternoon, he has to sit down on the step.

      He offers top billing, a velvet chair and a share of the gate. “Top billing,” says Ansel, and starts climbing out of the wagon.
    truth: The Restorative is creek water and pepper, and is one ingredient short of working.
    choices:
      - {text: "Taste the Restorative, and tell him what it lacks", class: wizard, to: show-wizard}
      - text: Appeal to Ansel’s better nature
        check: {text: Find Ansel’s better nature, difficulty: 18, pass: show-shamed, fail: show-fight}
      - {text: Put him back in the wagon, to: show-fight}

  - id: show-wizard
    text: "{hero} swills, spits, and adds a pinch of something from a coat lining. The stuffed owl on the counter coughs. The Professor forgets all about Ansel, who takes a spoonful and gets some colour back. It is green, but it is a start."
    deeds: [ansel-fresh]
    heal: 2
    next: station

  - id: show-shamed
    text: You say nothing, and turn him so that he is facing Lupe. She is mending his sleeve. After a while he tells the Professor that he has a prior engagement.
    deeds: [ansel-sorry]
    next: station

  - id: show-fight
    text: The Professor regrets it, and whistles for the rest of the bill.
    fight:
      foes:
        - {foe: Cutpurse, name: The Great Marvello, size: {hand: [4, 3, 2, 2, 2]}}
        - {foe: Bandit, name: Tumbler, count: [0, 3, 3, 5, 6], size: {hand: [2, 3, 2, 2, 2], health: 0}}
      win: show-won
      lose: mauled
      stand-off: station

  - id: show-won
    text: A family in a passing buggy applauds, and throws a nickel. Ansel sulks for six miles.
    next: station

  - id: gullet
    title: The Gullet
    picture: art:gulch
    text: The canyon is one wagon wide, and there is no wind in it. You had not realised how much you owed to the wind. Along both rims, noses are going up.
    truth: They want only Ansel, and would settle for a piece.
    choices:
      - text: Whip up the horses
        check: {text: Outrun the pack, difficulty: 18, pass: gullet-quick, fail: wolves}
      - {text: Stop where it is narrowest and face them, to: wolves}

  - id: wolves
    text: The first one lands on the tailgate and takes Ansel by the boot. “I have a subpoena!” he shouts.
    fight:
      foes:
        - {foe: Dust Wolf, count: [2, 2, 3, 3, 4], size: {health: [0, 1, 1, 1, 1]}}
        - {foe: Dust Wolf, name: Yearling, count: [0, 1, 0, 0, 1], size: {health: 0}}
      win: wolves-won
      lose: mauled
      stand-off: station

  - id: wolves-won
    text: “You bled,” says Ansel, afterwards. “For me.” It seems to bother him, like a stone in a shoe.
    deeds: [ansel-sorry]
    next: gullet-quick

  - id: gullet-quick
    text: You come out of the far end with half a day in hand. You will be in Verdict before anyone is looking for you.
    deeds: [early]
    next: station

  - id: mauled
    text: You wake in the wagon bed next to Ansel, who says that you get used to it. Lupe is driving. She got everybody away, and most of Ansel, but she had to throw the ice at them.
    take: [Block of Ice]
    rest: full
    next: station

  - id: station
    title: Nygaard’s Station
    picture: art:stage-station
    text: Nobody comes out to water the horses. Inside, a boy of six is burning up on a cot, and his father is fanning him with a timetable. The doctor has been, and said to keep him cold. It is a hundred and four in the shade.
    truth: With ice, the boy will live. The nearest other ice is in a cave, up a cliff.
    choices:
      - {text: Give them Ansel’s ice, item: Block of Ice, to: station-ice}
      - text: Climb to the cave on the bluff, where snow is said to last
        check: {text: Bring down snow, difficulty: 18, pass: station-snow, fail: station-fall}
      - {text: Water the horses yourselves and go, to: station-left}

  - id: station-ice
    text: Ansel holds on to it for a moment, and then carries it in himself. By dusk the boy is asking why that man is green. “I never gave anything away before,” Ansel says. “Is it always so draughty?”
    take: [Block of Ice]
    deeds: [saved-boy, ansel-sorry]
    next: camp

  - id: station-snow
    text: It is grey and full of bat, but it is snow, and you bring down a shirtful. The fever breaks at dusk. Mr Nygaard cannot speak, so he greases your axles.
    deeds: [saved-boy]
    next: camp

  - id: station-fall
    text: "{hero} comes down a good deal faster than planned, with a hatful. It may be enough. You cannot stay to find out."
    hurt: 1
    next: camp

  - id: station-left
    text: It is one life or another, and you were hired for the other. Lupe looks back until the station is out of sight.
    next: camp

  - id: camp
    title: The Drover
    picture: art:night-herd
    text: |
      After dark a herd goes by, heading west, and raises no dust. They are all people. A woman on a grey mule turns aside, gets down stiffly, and holds her hands to your fire, which leans away.

      “I’m one short,” she says. “I’ve counted twice. And there’s thirty-one at the back who won’t be driven, on account of some grievance. It’s been a long year.” Ansel has pulled the tarpaulin over his head.
    also:
      - {deed: saved-boy, text: "“I had a small one to pick up at Nygaard’s, too,” she says. “Wasted trip.” She does not look sorry."}
    truth: She may grant three days’ grace to anyone. Nobody ever asks; they only run.
    choices:
      - {text: "Offer to talk to the thirty-one, as one in the trade", class: priest, to: camp-priest}
      - {text: Ask her for the loan of him until Friday, deed: saved-boy, to: camp-loan}
      - text: Cut cards with her for him
        check: {text: Beat the Drover’s card, difficulty: 18, pass: camp-cut, fail: camp-strays}
      - {text: Say that you have not seen him, to: camp-strays}

  - id: camp-priest
    text: "{hero} walks out among them and, instead of preaching, asks. It is the same story thirty-one times, and it ends in a click. They agree to move along quietly, by way of Verdict. The Drover says that it is not far off her road."
    deeds: [knows-secret]
    next: camp-loan

  - id: camp-cut
    text: She draws the ace of spades, as she always does. It has been a long time since anyone reminded her about trumps.
    next: camp-loan

  - id: camp-loan
    text: “Friday noon,” she says. “I’ll bring the herd by for him. Holler if you want me sooner.” She sits up with the fire, and you have never slept so deeply, or been so glad to wake.
    deeds: [drover-coming]
    rest: full
    next: verdict

  - id: camp-strays
    text: “Well, I’ll not fight you for him,” she says, and rides on. But some of the thirty-one have smelled gun oil, and they drop behind the herd.
    fight:
      foes:
        - {foe: Restless Ghost, name: Stray, count: [1, 2, 2, 3, 3], size: {hand: [2, 2, 3, 3, 3]}}
        - {foe: Restless Ghost, name: Number Nineteen, count: [0, 1, 0, 0, 1], size: {hand: [4, 3, 4, 4, 4], health: 0}}
      win: strays-gone
      lose: strays-won
      stand-off: verdict

  - id: strays-won
    text: They stand round the tarpaulin until dawn, pointing their pistols at it and pulling the triggers.
    rest: full
    next: strays-gone

  - id: strays-gone
    text: Click, they say, as they fade. Click, click. In the quiet afterwards Ansel tells you about it. Thirty-one men were going to fight the Marshal, and he sold each of them cartridges with no powder in them. “It was steady work,” he says.
    deeds: [knows-secret]
    heal: 3
    next: verdict

  # Friday: the town of Verdict

  - id: verdict
    title: Verdict
    picture: art:main-street
    text: The county seat has bunting up. There is lemonade for sale by the gallows, and a statue of the Marshal, paid for by fines. Court sits at eleven and the hanging is at noon, so that people can make a day of it.
    also:
      - {deed: expected, text: "A new notice is nailed to the gate. It offers fifty dollars for Ansel Tibbs, DEAD OR OTHERWISE."}
    truth: The Marshal has men on every street but the one that the hearse uses.
    choices:
      - {text: Roll in with the milk carts, deed: early, unless: expected, to: gate-easy}
      - {text: Let Odell Purdy wave you through, deed: odell-doubts, to: gate-odell}
      - text: Go in as a funeral
        check: {text: Keep the corpse from talking, difficulty: 18, pass: gate-easy, fail: gate-fight}

  - id: gate-odell
    text: He has ridden all night, and the picture is gone from his hat. “Evidence,” he tells the guards, and they stand aside.
    next: hotel

  - id: gate-easy
    text: Nobody gives you a second look, and only a dog gives you a second sniff.
    next: hotel

  - id: gate-fight
    text: A guard takes off his hat and asks who it was. “Nobody much,” you say. “Well, really,” says the coffin.
    fight:
      foes:
        - {foe: Deputy, name: Gate Guard, count: [2, 4, 3, 4, 5], size: {hand: [2, 3, 2, 2, 2], health: [0, 0, 1, 1, 1]}}
      win: hotel
      lose: arrested

  - id: hotel
    title: An hour to spare
    picture: art:hotel
    text: |
      You put up behind the Whitlow House. Upstairs the Marshal is having his Friday bath, with his gun belt on a chair by the open window.

      Down here, Ansel has asked for a mirror and gone quiet. “They’ll ask me why he did it,” he says. “And then they’ll change my stone.” There is time to see to one of them.
    truth: Ansel would tell the truth for anyone who seemed to think that he might.
    choices:
      - {text: Go up the drainpipe and see to the Marshal’s cartridges, class: thief, to: swap-thief}
      - text: Slip Ansel’s specials into the Marshal’s gun
        item: Box of Specials
        check: {text: Reload it while he sings, difficulty: 16, pass: swap-done, fail: swap-seen}
      - text: Sit down with Ansel
        check: {text: Put some spine in him, difficulty: 18, pass: ansel-resolves, fail: ansel-wavers}
      - {text: Take Lupe to the jail window instead, to: jail}

  - id: swap-thief
    text: "{hero} draws six bullets, tips the powder in the shaving mug, and has them all back in before the second chorus. It seems a waste of the climb not to take the prosecutor’s list of questions, which is in his coat."
    deeds: [gun-spiked]
    boon: {name: Forewarned, bonus: 1, to: checks}
    next: steps

  - id: swap-done
    text: Six out, six in. They are beautifully made. He is a baritone, and notices nothing.
    take: [Box of Specials]
    deeds: [gun-spiked]
    next: steps

  - id: swap-seen
    text: He reaches for the soap and gets {hero}’s wrist. You leave by the window, without using the drainpipe.
    take: [Box of Specials]
    hurt: 1
    next: steps

  - id: ansel-resolves
    text: You point out that the stone is not true yet, but that he has until noon. He thinks about that, and asks someone to do up his collar.
    deeds: [ansel-sorry]
    next: steps

  - id: ansel-wavers
    text: He agrees with everything that you say, in the voice that he used for customers.
    next: steps

  - id: jail
    text: Josefa Baca does not cry. She asks who is watching the sheep, and whether Lupe has been wearing a hat. Then she tells you that the hangman bought his rope from the lowest bidder, and that she has had a week to look at the beam. It is cracked at the left end.
    deeds: [knows-beam]
    next: steps

  - id: steps
    title: The courthouse steps
    picture: art:courthouse
    text: Mr Dufresne is waiting on the top step, with a sword. He was a fencing master in New Orleans, and now he keeps people out of rooms for the Marshal. Nobody out here has ever known what he was doing well enough to admire it.
    truth: He despises his employer, and would trade the job for one good bout.
    choices:
      - {text: "Salute him, properly", class: duelist, to: steps-duel}
      - {text: Let Mrs Tibbs go first, deed: brought-widow, to: steps-widow}
      - text: Get Ansel in by the coal chute
        check: {text: Post the witness, difficulty: 18, pass: steps-chute, fail: steps-fight}
      - {text: Go up the steps, to: steps-fight}

  - id: steps-duel
    text: He scores with a thing that he has not been able to use in nine years. {hero} bows, and on the next pass gives it back to him, improved. His eyes fill. He holds the door, and murmurs that the Marshal drops his shoulder well before he draws.
    deeds: [knows-shoulder]
    next: court

  - id: steps-widow
    text: He has an answer to every attack in the Italian and French schools. He has none to a widow in full black who does not slow down.
    next: court

  - id: steps-chute
    text: Ansel arrives in the halls of justice head first, and is dusted.
    next: court

  - id: steps-fight
    text: “Ah,” says Mr Dufresne, without much hope, and comes on guard.
    fight:
      foes:
        - {foe: Pale Count, name: Mr Dufresne, face: duelist, size: {hand: [2, 3, 3, 4, 4], health: [2, 3, 3, 3, 3]}}
        - {foe: Deputy, name: Bailiff, count: [0, 0, 1, 2, 3], size: {health: [0, 0, 1, 1, 1]}}
      win: steps-won
      lose: arrested
      stand-off: court

  - id: steps-won
    text: “That was not any kind of fencing,” he says, from the geraniums. But he lends you a clean handkerchief.
    heal: 3
    next: court

  - id: arrested
    text: You are arrested, stitched up, and brought straight before the judge, with Ansel as an exhibit. It is not the entrance that you had planned, but it is the right room.
    rest: full
    boon: {name: Rattled, bonus: -2}
    next: court

  - id: court
    title: The Territory against Baca
    picture: art:courtroom
    text: |
      Judge Quarles looks at Ansel, then through the statutes, and finds nothing to say that a witness must be breathing. “Quickly, though,” she says. “And somebody open a window.”

      Marshal Gaines Whitlow sits in the front row, pink from his bath. “I’ll not be slandered by meat,” he says pleasantly. “Whoever brought that in can withdraw it, or meet me in the street.”
    also:
      - {deed: troll-coming, text: "The daylight in the window is replaced by a large face in a cap."}
      - {deed: gun-spiked, text: "He pats his holster. You try not to look at it."}
    truth: The jury would like to believe Ansel. They have all paid fines. The Marshal is frightened, and has brought friends.
    notes: Every way out of this room can win. A party that fails gets one more chance at the gallows, and a better one if it made a friend on the road.
    choices:
      - {text: Call Ansel Tibbs to the stand, to: trial}
      - {text: Meet the Marshal in the street, to: noon}
      - {text: Let Mrs Tibbs ask the questions, deed: brought-widow, to: widow-asks}
      - {text: "Open the door, and holler for thirty-one more witnesses", deed: [drover-coming, knows-secret], to: herd}

  - id: trial
    title: The late witness
    picture: art:courtroom
    text: Ansel takes the oath. At “so help me God” he glances up, like a man who has an appointment.
    also:
      - {item: Block of Ice, text: "He sits on what is left of the ice, and every word comes out crisp."}
      - {deed: ansel-fresh, text: "Thanks to the Restorative, he looks better than several of the jury."}
      - {unless: [Block of Ice, ansel-fresh], text: "Two days without ice have told on him. His jaw has to be put back twice."}
    branch:
      - {item: Block of Ice, to: trial-clear}
      - {deed: ansel-fresh, to: trial-clear}
      - {to: trial-who}

  - id: trial-clear
    text: The jury leans forward, which is brave of them.
    boon: {name: A clear witness, bonus: 2, to: checks}
    next: trial-who

  - id: trial-who
    text: “He was shot from behind,” says the prosecutor. “How can he know who did it?”
    check: {text: Draw the story out of him, difficulty: 16, pass: trial-why, fail: trial-shaky}

  - id: trial-shaky
    text: Ansel says that he just had a feeling. A juror looks at his watch. You have one more question in you before the judge’s patience goes.
    check: {text: Win back the jury, difficulty: 20, pass: trial-why, fail: guilty}

  - id: trial-why
    title: Why
    picture: art:courtroom
    text: |
      “I saw him in the side of the kettle,” says Ansel, and the room roars. The judge hammers it quiet.

      “One thing more. Why would the Marshal shoot an honest tradesman?” Ansel opens his mouth, and nothing comes out but a fly.
    truth: He is one push from saying it.
    choices:
      - {text: "Say nothing, and trust him", deed: ansel-sorry, to: trial-trust}
      - text: Read the order book aloud
        item: Order Book
        check: {text: Make the figures speak, difficulty: 14, pass: end-book, fail: trial-brawl}
      - text: Badger it out of him
        check: {text: Break your own witness, difficulty: 20, pass: end-book, fail: guilty}

  - id: trial-trust
    text: It is the hardest thing that you have done all week. The clock ticks. He looks at you, to see if you really think that he will.
    check: {text: Look as if you do, difficulty: 14, pass: end-honest, fail: guilty}

  - id: trial-brawl
    text: You have got as far as number six when the Marshal takes the book out of your hands, puts it in the stove, and invites you outside.
    take: [Order Book]
    next: noon

  - id: widow-asks
    title: Indigestion
    picture: art:courtroom
    text: Mrs Tibbs does not approach the stand. She only puts down her bag, and says, “Ansel.” The prosecutor leaps up to object that a wife cannot examine her husband.
    check: {text: Argue that she is his widow, difficulty: 18, pass: end-honest, fail: widow-overruled}

  - id: widow-overruled
    text: Sustained. She is removed, by three men, one of whom will keep the mark of the hatpin. It is up to you.
    next: trial

  - id: herd
    title: Further witnesses
    picture: art:courtroom
    text: Frost runs up the aisle. They file in with their hats off, thirty-one of them, and every one has a pistol that he would like the court to examine. The Drover leans in the doorway. The judge says that this is most irregular, and that she has a good mind to clear the room.
    check: {text: Get them sworn, difficulty: 18, pass: end-herd, fail: herd-refused}

  - id: herd-refused
    text: One dead witness is a novelty, she rules, but thirty-two is a precedent. They file out again. The Marshal, grey as lard, says that he will have satisfaction for this, now.
    deeds: [knows-shoulder]
    next: noon

  - id: noon
    title: Ten to noon
    picture: art:main-street
    text: The street empties. The Marshal takes his usual spot, where the sun is behind him and there is a brass plate. For the first time in his career, he does not know where the other side bought its cartridges.
    truth: He is not fast, but he is big, and he has never once come alone.
    branch:
      - {deed: gun-spiked, to: noon-click}
      - {deed: knows-shoulder, to: noon-ready}
      - {class: gunslinger, to: noon-mirror}
      - {to: noon-fight}

  - id: noon-click
    text: He draws early, and his pistol says click. You watch him recognise the sound. He throws it down, and goes for the little one in his boot.
    fight:
      foes:
        - {foe: Crooked Sheriff, name: Marshal Whitlow, size: {hand: [2, 2, 1, 2, 2], health: 2}}
        - {foe: Deputy, count: [0, 2, 4, 5, 4], size: {hand: [3, 3, 2, 3, 3], health: 1}}
      win: end-noon
      lose: gunned-down
      stand-off: gallows

  - id: noon-ready
    text: He is rattled, and it shows in his shoulder. You will see every shot coming.
    boon: {name: Reading him, bonus: 1, to: defences}
    next: noon-fight

  - id: noon-mirror
    text: He has noticed the gunslinger’s two worn holsters, and paid them the compliment of a boy on the roof with a mirror.
    boon: {name: Dazzled, bonus: -1, to: attacks}
    next: noon-fight

  - id: noon-fight
    text: “On three,” he calls, and draws on one.
    fight:
      boss: true
      foes:
        - {foe: Crooked Sheriff, name: Marshal Whitlow, size: {hand: [5, 6, 4, 4, 6], health: [1, 3, 2, 5, 5]}}
        - {foe: Deputy, count: [0, 3, 6, 5, 7], size: {hand: [3, 5, 8, 7, 7], health: [1, 0, 0, 1, 1]}}
      win: end-noon
      lose: gunned-down
      stand-off: gallows

  - id: gunned-down
    text: You are lying in the street, and a grey mule is looking at you. “Not yet,” says its rider. “Get up. You’ve got about four minutes.”
    next: gallows

  - id: guilty
    text: Ansel says that, on reflection, it might have been anybody. The jury is out for as long as it takes to stand up and sit down.
    next: gallows

  - id: gallows
    title: Noon
    picture: art:gallows
    text: Josefa Baca climbs the steps by herself, and tells the hangman that he has tied it wrong. Lupe is beside you, holding the shovel. She is not shouting, for once. She is waiting to see what nine sheep will buy.
    truth: The gallows was built by the lowest bidder, and the wagon is still hitched.
    choices:
      - text: Tell the troll that this structure has paid no toll
        deed: troll-coming
        check: {text: Be heard over the band, difficulty: 15, pass: gallows-troll, fail: end-hanged}
      - text: Drive the wagon at the cracked end of the beam
        deed: knows-beam
        check: {text: Hit the left post, difficulty: 17, pass: gallows-down, fail: end-hanged}
      - text: Shoot the rope
        check: {text: "Hit an inch of hemp, at forty yards", difficulty: 22, pass: gallows-down, fail: end-hanged}
      - {text: Stand up and say that you killed Ansel Tibbs, to: end-confessed}

  - id: gallows-troll
    text: He considers it. It has two uprights and a span, and a person is about to cross over. He picks it up, prisoner and all, and impounds it.
    next: end-border

  - id: gallows-down
    text: Josefa drops six feet into a wagon, and Ansel breaks her fall, and a number of other things. Lupe already has the reins.
    next: end-border

  # Endings

  - id: end-honest
    title: An honest tradesman
    picture: art:graveyard
    text: |
      “Because I was not one,” says Ansel, and he tells them. It takes thirty-one names, and he knows them all, and what they said when they paid. The Marshal gets as far as the door, where he meets the town.

      The Drover comes by at noon, and Ansel goes out to her without being called. The county votes to have his stone recut. Lupe gets there first with a chisel, and all that she adds is EVENTUALLY.
    also:
      - {deed: brought-widow, text: "Mrs Tibbs walks with him as far as the edge of town. “You might have said,” she tells him, and straightens his tie."}
    ending: won

  - id: end-book
    title: The whole truth, by force
    picture: art:courtroom
    text: |
      It all comes out, box by box, with Ansel objecting. By the twelfth name the Marshal has taken off his star. By the twentieth he is asking to be locked up, and looking at the crowd.

      Josefa Baca goes home to her sheep, less nine. Ansel is sentenced to life, and released at once. He never speaks to you again, though for once he has an excuse.
    also:
      - {deed: odell-doubts, text: "Odell Purdy makes the arrest. He says the whole of the warning."}
    ending: won

  - id: end-herd
    title: The count comes right
    picture: art:courtroom
    text: |
      One after another they raise their pistols, point them at the Marshal, and pull. Thirty-one clicks. Nothing comes out of any of them, and at the thirty-first he falls down dead.

      “One over, now,” says the Drover. She looks at her tally, and at Ansel. “I suppose you could stay till the cold weather’s done.” He spends the winter calling on thirty-one families, with refunds.
    ending: won

  - id: end-noon
    title: Thirty-one and one
    picture: art:main-street
    text: |
      The Marshal sits down on his brass plate. “That’s not how it goes,” he says. He would like a doctor, and the judge says that he can have one as soon as he has dictated a few things.

      Josefa Baca is free by one o’clock. Ansel never has to testify, and goes west with his good name, looking less pleased about it than he expected. Young men start turning up to ask if you are as fast as people say. You buy your cartridges out of town.
    also:
      - {deed: saved-boy, text: "At Nygaard’s, on the way home, a small boy comes out to water the horses."}
    ending: won

  - id: end-border
    title: Over the line
    picture: art:crossroads
    text: |
      It is nineteen miles to the border, and the posse’s horses will not go within a hundred yards of Ansel. You cross at sundown, with Josefa asleep on her daughter’s shoulder.

      It is not justice. The Marshal keeps his statue, and you are on a poster. But he has no gunsmith now, and some day a boy with a birthday present is going to call him out. The sheep arrive in October, by themselves.
    ending: won

  - id: end-confessed
    title: Twenty years
    picture: art:cell
    text: |
      They have to let her go, and there is no more rope in the budget, so you get the territorial prison. Ansel says that he has never seen anything so fine, and that he really ought to speak up. He is still about to when the Drover comes.

      The Marshal is elected to the Senate. Every spring a parcel arrives, with a cheese in it, and in the cheese a slightly larger file.
    ending: lost

  - id: end-hanged
    title: Nine sheep
    picture: art:graveyard
    text: |
      You miss your moment by about a second. The Drover takes Josefa up behind her on the mule, which she does not do for everyone, and makes Ansel walk.

      Lupe pays you anyway. Then she goes and sits on the cemetery wall, with the shovel across her knees, waiting for dark. There is a court of appeal at Santa Rosa, she says. It is two hundred miles. You had better get some ice.
    ending: lost
