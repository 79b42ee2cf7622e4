system: suits
name: The River in Pawn
about: The reeve pawned the town’s river to get through the winter, and the ticket runs out in two days.
length: 30–45 minutes
preset: tuned
lone-guard: {rogue: 5, mage: 6}

items:
  - {name: Pawn Ticket, text: "No. 4,112. One river, used. Most of the back is small print."}
  - {name: The Alderman, text: "A very old pike, in a slightly shorter trough."}
  - {name: Margrave’s Draft, text: "Pay the bearer nine hundred crowns. It does not say which bearer."}
  - {name: Ticket No. 1, text: "Soft as cloth with age. One name, a girl’s, hardly worn."}
  - {name: Brown Jug, text: "It holds two pints, and forty miles of river."}

scenes:
  # The town.
  - id: ticket
    title: One river, used
    picture: art:pantry
    text: |
      The river Ample left the town of Sallow one night in February, and took the ducks with it. It is now August. The reeve, Maud Tolliver, has asked you into her pantry and shut the door.

      “I pawned it,” she says. “Four hundred sacks of barley. Nobody starved, and they all think it was good management.” She slides a ticket across the shelf. “Mrs Lacking’s, up on the moor. Nine hundred crowns by sunrise the day after tomorrow, or it’s sold. I have eleven.”

      Something is scratching in the barley bin. Since the drains dried, the rats have been coming indoors, and they have stopped being shy.
    truth: Maud pawned her wedding ring and her father’s sword first. The river was the last thing that she had.
    notes: Three things get the river back without a fight (the small print, the Margrave’s draft, Ticket No. 1). The pike, the bargemen, the tanners and a promise to the river all pay off at the weir.
    give: [Pawn Ticket]
    choices:
      - {text: Lift the lid and deal with them, to: rats}
      - {text: Sit on the lid and keep talking, to: lid}

  - id: rats
    text: They come out like a pot boiling over.
    fight:
      foes:
        - {foe: Giant Rat, count: [2, 3, 5, 6, 8], size: {toughness: [3, 5, 7, 7, 7], hits: [8, 5, 3, 4, 4]}}
      guard: [4, 0, 0, 0, 0]
      win: rats-beaten
      lose: rats-win
      stand-off: square

  - id: rats-beaten
    text: Maud looks at what is left of the seed barley, and then unhooks her late husband’s coat from the door. “It stopped a bull once,” she says. “Not the second time.”
    give: [Leather Jack]
    heal: 1
    next: square

  - id: rats-win
    text: Maud finishes it with a ladle, and patches you up. She does not say that you were the only help she could get for eleven crowns.
    rest: full
    next: square

  - id: lid
    text: You finish the interview rising and falling slightly. Maud pays you the eleven crowns, and asks for a receipt.
    next: square

  - id: square
    title: Sallow, dry
    picture: art:square
    text: The queue for the well goes twice round the square. There is time to ask about a little, before you go. The dry riverbed leads straight up to the moor, and the Margrave’s road gets there by way of an inn.
    truth: The pawnbroker has broken her own terms, and the back of the ticket says how. A knight is on the road ahead, with the money to buy the river.
    choices:
      - text: Read the back of the ticket
        once: true
        unless: small-print
        check: {ability: literacy, difficulty: 4, pass: print-read, fail: print-blurs}
      - {text: Hold the ticket up to Witchlight, spell: Witchlight, once: true, to: print-glows}
      - text: Find out who has been asking about the river
        class: rogue
        once: true
        check: {ability: streetwise, difficulty: 8, pass: gossip, fail: gossip-costs}
      - text: Help Maud to tell the town the truth
        class: priest
        once: true
        check: {ability: persuasion, difficulty: 8, pass: confession, fail: turnips}
      - text: Free the well’s jammed windlass
        class: warrior
        once: true
        check: {ability: might, difficulty: 9, pass: windlass, fail: windlass-kicks}
      - {text: Set off up the riverbed, to: pool}
      - {text: Set off by the Margrave’s road, to: tanners}

  - id: print-read
    text: "Clause nineteen is the size of a flea’s footprint: if the broker makes any use of a pledge, the debt is void. You wonder who could keep a river for six months and never once rinse a cup."
    deeds: [small-print]
    next: square

  - id: print-blurs
    text: You get as far as “hereinafter the Wet Party” before your eyes water.
    next: square

  - id: print-glows
    text: "In the cold light, clause nineteen stands out: if the broker uses a pledge, the debt is void. Under it is a line in secret ink, the same on every ticket that she has ever written. Please ask about No. 1. Top shelf, behind the owl."
    deeds: [small-print, behind-the-owl]
    next: square

  - id: gossip
    text: The ostler talks, for a share of your water. Sir Osric Pell came through yesterday, off to buy a river for the Margrave’s new fountains. He keeps the money in his left boot, and his left knee is not what it was.
    deeds: [bad-knee]
    next: square

  - id: gossip-costs
    text: The ostler knows nothing, at length. Afterwards you find that he has your eleven crowns. It was nicely done, and you feel almost at home.
    next: square

  - id: confession
    text: She says it from the steps of the well, with you beside her. There is a long quiet. “I had seconds,” says the baker at last. “All winter, I had seconds.” Somebody fetches Maud a chair, and the sexton presses the town’s one relic on you.
    deeds: [town-knows]
    give: [Pilgrim’s Bell]
    next: square

  - id: turnips
    text: She gets as far as “About the barley”, and they give her three cheers for it. She goes indoors and lies down.
    next: square

  - id: windlass
    text: It comes free with a shriek, and up comes what was jamming it, left there in some war or other. The queue agrees that you should keep it, if you will only get out of the way.
    give: [Mail Shirt]
    next: square

  - id: windlass-kicks
    text: It comes free all at once, and the handle catches {hero} under the chin. The queue moves up.
    hurt: 1
    next: square

  # By the riverbed.
  - id: pool
    title: The last pool
    picture: art:last-pool
    text: |
      You walk up the middle of the Ample, past everything that Sallow ever threw in it. Below the tannery even the stones are purple.

      At noon you find the last pool, the size of a tablecloth. In it lies the Alderman, the pike that three generations have failed to catch. His back is out of the water. He looks at you as if you were late. There is a horse trough on the bank, and something gleams in the mud beneath him.
    truth: The river is fonder of this fish than of anyone in Sallow. The gleam is a good dagger.
    choices:
      - text: Get him into the trough, and bring him along
        check: {ability: survival, difficulty: 4, pass: pike-carried, fail: pike-bites}
      - {text: Ask for water enough to carry him in, spell: Loaves and Water, to: pike-blessed}
      - {text: Take what gleams, to: pike-robbed}

  - id: pike-carried
    text: He allows it. You put the trough on a pair of old pram wheels, and he rides in front.
    give: [The Alderman]
    next: barge

  - id: pike-bites
    text: He goes into the trough, and takes a piece of {hero} with him. It seems to settle his stomach.
    hurt: 1
    give: [The Alderman]
    next: barge

  - id: pike-blessed
    text: The trough fills from the bottom, cold and clear. There is also a loaf, which he eats. You drink your fill, and wheel him along with you.
    heal: 1
    give: [The Alderman]
    next: barge

  - id: pike-robbed
    text: It is a dagger, and a good one. You wipe it and walk on. You can feel him watching as far as the bend.
    give: [Bone Dagger]
    deeds: [left-the-pike]
    next: barge

  - id: barge
    title: The crew of the Patience
    picture: art:barge
    text: |
      A coal barge lies across the gorge, where she sank sixty years ago. Her crew sit along the rail in the sun, coming apart like old rope.

      “We were asleep,” says the skipper. “Three fathoms down, lovely and dark. Now it’s larks, from four in the morning.” He picks up a boathook. “Somebody from Sallow did this. Are you from Sallow?”
    truth: They want nothing but to be under water again, and would follow anyone who swore to see to it.
    choices:
      - text: Swear to put the river back over them
        check: {ability: persuasion, difficulty: 4, pass: crew-sworn, fail: crew-fight}
      - text: Say the evening office, and send them below
        class: priest
        check: {ability: turn-undead, difficulty: 7, pass: crew-sworn, fail: crew-fight}
      - {text: Spin them an awning of cobweb, spell: Cobweb Snare, to: crew-shaded}
      - {text: "Say that you are, and what of it", to: crew-fight}

  - id: crew-shaded
    text: Grey shade spreads from rail to rail. There is a sigh like a boot coming out of mud.
    next: crew-sworn

  - id: crew-sworn
    text: The skipper lowers the boathook. “We’ll be along behind you,” he says. “We’re not quick. If there’s trouble at the weir, keep it going until we get there.”
    deeds: [bargemen]
    next: falls

  - id: crew-fight
    text: “Thought so,” says the skipper, and they come over the side.
    fight:
      foes:
        - {foe: Drowned Sailor, name: Bargeman, count: [1, 2, 4, 5, 6], size: {toughness: [4, 6, 5, 6, 6], hits: [14, 7, 5, 5, 4]}}
      guard: [4, 2, 0, 0, 0]
      win: crew-beaten
      lose: crew-wins
      stand-off: falls

  - id: crew-beaten
    text: They crawl under the hull, grumbling. In the cabin you find what the Patience was really carrying, under the coal and without troubling the customs.
    give: [Ring of Brambles]
    next: falls

  - id: crew-wins
    text: They hold you under for ten minutes before anyone remembers that there is no water. Embarrassed, they let you go.
    heal: 1
    next: falls

  - id: falls
    title: Where the waterfall was
    picture: art:dry-falls
    text: Above the weir is Maiden’s Leap, which is now just a cliff. Halfway up, in a cave that the water used to hide, something has hung a great deal of grey washing. A goat track goes round, but it would take half the night.
    truth: It is not washing. The spiders have a dead pedlar in there, and his cloak is worth having.
    choices:
      - text: Climb past the cave, quietly
        check: {ability: climbing, difficulty: 4, pass: cliff-top, fail: spiders}
      - {text: Climb into the cave, to: spiders}
      - {text: Take the goat track, to: goat-track}

  - id: cliff-top
    text: You go up by the holes that the water wore, and haul the baggage after you. The washing twitches, but does not come out.
    next: camp

  - id: spiders
    text: The washing is sticky. Its owner would like a word.
    fight:
      foes:
        - {foe: Giant Spider, count: [1, 2, 3, 4, 5], size: {toughness: [4, 7, 7, 7, 7], hits: [4, 5, 6, 8, 8]}}
      win: pedlar
      lose: dropped
      stand-off: camp

  - id: pedlar
    text: At the back hangs a pedlar, long past helping. You walk into his cloak twice before you manage to see it.
    give: [Moth-wing Cloak]
    next: camp

  - id: dropped
    text: You are wrapped, hoisted to the clifftop, and hung up for later. A goat eats you free.
    heal: 1
    next: camp

  - id: goat-track
    text: It was laid out by goats, for goats. {hero} finds the quick way down one part of it, and has to do that part again.
    hurt: 1
    next: camp

  # By the road.
  - id: tanners
    title: A toll, of sorts
    picture: art:toll-road
    text: |
      Five miles out there is a rope across the road. The robbers behind it are masked, but their arms are purple to the elbow, and you have known some of them for years. A tannery cannot run without water.

      “Your food or your life,” says Dilys Hyde, the forewoman. “Food for preference.”
    truth: They have robbed nobody yet, and last ate on Tuesday. They would do nearly anything to get their work back.
    choices:
      - {text: Hand over your supper, to: tanners-fed}
      - {text: Say grace over one loaf, spell: Loaves and Water, to: tanners-feast}
      - text: Show them how a cudgel is really held
        class: warrior
        check: {ability: melee, difficulty: 8, pass: tanners-drilled, fail: tanners-fight}
      - {text: Cut the rope, to: tanners-fight}

  - id: tanners-fed
    text: They eat it through the masks. You walk on hollow, and {hero} feels it most.
    hurt: 1
    next: tanners-join

  - id: tanners-feast
    text: The loaf goes round eleven times, and is if anything larger. One of the robbers asks whether there is any butter, and is hit.
    next: tanners-join

  - id: tanners-drilled
    text: You take Dilys’s cudgel away, give it back, and take it away again more slowly. In half an hour they are very nearly dangerous.
    next: tanners-join

  - id: tanners-join
    text: When she hears where you are going, Dilys pulls off her mask. “You’ll have to bring it home by the weir,” she says. “We’ll be there.”
    deeds: [tanners]
    next: inn

  - id: tanners-fight
    text: They are sorry about this, and say so. But they have been beating hides all their lives.
    fight:
      foes:
        - {foe: Bandit, name: Tanner, count: [1, 2, 4, 5, 7], size: {toughness: [6, 8, 7, 8, 7], hits: [8, 5, 5, 5, 5]}}
      guard: [4, 0, 0, 0, 0]
      win: tanners-beaten
      lose: tanners-win
      stand-off: inn

  - id: tanners-beaten
    text: They scatter into the gorse. Dilys drops the last thing that the tannery made, a pair of gloves cut down from a fencing master’s coat.
    give: [Duelling Gloves]
    next: inn

  - id: tanners-win
    text: They take your supper, bandage you carefully, and point you the right way.
    heal: 1
    next: inn

  - id: inn
    title: The other buyer
    picture: art:inn
    text: |
      At the Halfway House a knight is soaking his feet, with his boots beside the basin. This is Sir Osric Pell. He has held two fortresses, and now he does the Margrave’s shopping.

      “Ninety fountains,” he says, “and he built them on a hill. If I bring him a river, I may retire and keep bees. If not, there is a post in the salt marshes. I am sorry about your town. I shall be sorrier if you get in my way.”
    truth: A draft for nine hundred crowns is in his left boot. He hates this errand, and he favours his left knee.
    choices:
      - text: Admire his boots, closely
        class: rogue
        check: {ability: sleight, difficulty: 9, pass: draft-taken, fail: thrown-out}
      - {text: Come back in wearing the Margrave’s face, spell: False Face, to: draft-given}
      - text: Ask about the bees
        check: {ability: persuasion, difficulty: 4, pass: bees, fail: early-night}
      - text: Watch how he moves
        check: {ability: observation, difficulty: 4, pass: knee, fail: early-night}
      - {text: Kick over the basin, to: thrown-out}

  - id: draft-taken
    text: You leave him the bill of fare, folded to the same thickness, and remember an appointment on the moor.
    give: [Margrave’s Draft]
    deeds: [robbed-pell]
    next: camp

  - id: draft-given
    text: You have only seen the Margrave on coins, so you keep side on. Sir Osric stands to attention in the basin and hands over the money. He is used to changes of plan.
    give: [Margrave’s Draft]
    deeds: [robbed-pell]
    next: camp

  - id: bees
    text: He talks for an hour, and looks ten years younger. He has picked out the spot, a south bank with lime trees. It is, he realises as he says it, on the Ample. He goes up to bed very quiet.
    deeds: [bees]
    next: camp

  - id: knee
    text: When he gets up for the towel, he turns his whole body sooner than trust his left knee. You put that by for later, and push on to the moor.
    deeds: [bad-knee]
    next: camp

  - id: early-night
    text: “I think not,” he says pleasantly, and takes every bed in the house for his men. You push on to the moor.
    next: camp

  - id: thrown-out
    text: Sir Osric sighs, and lifts one finger. Benches scrape behind you.
    fight:
      foes:
        - {foe: Bandit, name: Man-at-arms, face: captain, count: [1, 2, 4, 5, 7], size: {toughness: [4, 6, 6, 6, 6], hits: [9, 7, 5, 7, 7]}}
      guard: [4, 2, 0, 0, 0]
      win: brawl-won
      lose: brawl-lost
      stand-off: camp

  - id: brawl-won
    text: “Instructive,” says Sir Osric, who has not left his chair. You leave with a sword whose owner is under the table, and will not be needing it this week.
    give: [Longsword]
    next: camp

  - id: brawl-lost
    text: You leave by the door, which is opened just in time.
    heal: 1
    next: camp

  # The moor and the shop.
  - id: camp
    title: A fire on the moor
    picture: art:moor
    text: |
      You camp in a sheepfold. An old man is there before you, with no shadow. He pawned it at twenty, to impress a girl with a horse, and he walks up every summer to look at it through the window.

      “She’s not wicked,” he says. “She’s stuck. Came in as a child to pawn something, and the last broker handed her the keys and ran. Ask her what her name is. She’ll change the subject.”

      You sleep well, and wake knowing a little more than you did.
    also:
      - {item: The Alderman, text: "In the night the old man tells the pike all about the girl. The pike has heard worse."}
    truth: Mrs Lacking pawned her own name, and cannot leave until a customer hands her the ticket. It is on the top shelf, behind the owl.
    rest: full
    advance: true
    next: shop

  - id: shop
    title: Mrs Lacking’s
    picture: art:pawnshop
    text: |
      It takes all day to cross the moor. The shop stands by itself at the top, under three brass balls, with sheets drying on a line. They are the only clean sheets in the county.

      The sign says CLOSED UNTIL THE SALE. In front of the door stands eight feet of granite in a porter’s cap.
    truth: The porter must admit anyone who shows a ticket and asks for nothing else. The sheets were washed in your river.
    choices:
      - {text: Show the porter your ticket, to: queue}
      - text: Go in by the skylight
        class: rogue
        check: {ability: climbing, difficulty: 8, pass: shelves, fail: porter}
      - text: Read the word cut in the porter’s forehead
        class: mage
        check: {ability: lore, difficulty: 8, pass: porter-lunch, fail: porter}
      - {text: Walk up wearing Sir Osric’s face, spell: False Face, to: porter-bows}
      - {text: Move the porter, to: porter}

  - id: queue
    text: The porter reads it, both sides, and points to a bench. You sit there in the wind until well past midnight, when it lets you in. You are too stiff to be at your best.
    boon: {name: Stiff with waiting, bonus: -1, to: attacks}
    next: shelves

  - id: porter-lunch
    text: It is the old word for WORK. With a bit of chalk and one stroke, you make it the old word for LUNCH. The porter sits down in the heather and gazes at the view. In its cap is an icicle, confiscated from some other wizard.
    give: [Frost Wand]
    next: shelves

  - id: porter-bows
    text: The porter bows, with a noise like a millstone, and shows you in to view the lots.
    next: shelves

  - id: porter
    text: The porter takes off its cap, and hangs it on a nail.
    fight:
      foes:
        - {foe: Stone Golem, name: The Porter, size: {toughness: [6, 12, 16, 16, 16], hits: [12, 11, 11, 22, 23]}}
      guard: [4, 0, 0, 0, 0]
      win: porter-broken
      lose: porter-wins
      stand-off: shelves

  - id: porter-broken
    text: It comes apart into the makings of a good rockery. Behind the door is the thing that it kept for difficult customers.
    give: [Giant’s Cleaver]
    heal: 1
    next: shelves

  - id: porter-wins
    text: It carries you indoors and puts you in Lost Property. After some hours you feel well enough to climb out.
    heal: 2
    next: shelves

  - id: shelves
    title: Unredeemed
    picture: art:pledges
    text: |
      The shop is a good deal longer inside. You pass wedding rings by the bucket, a tenor voice, somebody’s good opinion of his brother, and a young man’s shadow, folded. Everything is labelled and dusted. A stuffed owl looks down from the top shelf.

      Far off there is a lamp, and the scratch of a pen. You have time to look for one thing before she looks up.
    truth: Ticket No. 1 is behind the owl. Whoever hands it to her can have anything in the shop.
    choices:
      - {text: Look behind the owl, deed: behind-the-owl, to: first-ticket}
      - {text: Send a Witchlight along the labels, spell: Witchlight, to: first-ticket}
      - text: Feel for the oldest magic in the room
        class: mage
        check: {ability: detect-magic, difficulty: 9, pass: first-ticket, fail: avalanche}
      - text: Follow the numbers back to the first
        check: {ability: observation, difficulty: 4, pass: first-ticket, fail: avalanche}
      - {text: Find Maud’s pledges, to: mauds-things}
      - {text: Open the drawer marked Good Nights’ Sleep, to: sleep}

  - id: first-ticket
    text: Behind the owl, where no broker may reach, is a ticket gone soft with age. No. 1. One name, a girl’s, hardly worn. Lent on it, one penny. The penny is there too. Someone has been trying to knock them down with a broom for a very long time.
    give: [Ticket No. 1]
    next: counter

  - id: avalanche
    text: You pull at the wrong thing, and eleven accordions come down on {hero}. The pen stops scratching.
    hurt: 1
    next: counter

  - id: mauds-things
    text: No. 4,110 is a thin gold ring, and No. 4,111 is her father’s sword. So the river was not the first thing that she thought of. It was the last. You pocket the one and borrow the other.
    give: [Longsword]
    deeds: [mauds-ring]
    next: counter

  - id: sleep
    text: You take a small one, pawned by a new father. It lasts a second and a half, and it is wonderful.
    heal: 2
    next: counter

  - id: counter
    title: The counter
    picture: art:pledges
    text: |
      Mrs Lacking is small and grey-green, and wears her spectacles on a chain of other people’s keys. By her elbow stands a brown jug with a saucer on top. From inside, very faintly, comes the sound of ducks.

      “Nine hundred crowns,” she says. “It is ten minutes to sunrise. I have heard about the children, the crops and the poor dumb beasts, so you may leave those out.”
    truth: She has done her laundry in the river every Monday, which voids the debt. She would give the whole shop to be able to walk out of it.
    choices:
      - {text: Lay Ticket No. 1 on the counter, item: Ticket No. 1, to: named}
      - {text: Pay with the Margrave’s money, item: Margrave’s Draft, to: paid}
      - {text: "Mention clause nineteen, and those lovely sheets", deed: small-print, to: clause}
      - text: Swap the jug for one off the shelf
        class: rogue
        check: {ability: sleight, difficulty: 11, pass: swapped, fail: broker}
      - {text: "Offer to mind the shop for seven years, in payment", to: pledged}
      - {text: Take the jug, to: broker}

  - id: named
    text: |
      She counts the penny into the till. Then she unlocks a very small drawer, and listens. “Tansy,” she says. “Oh, that’s not bad at all.”

      She is out from behind the counter before the keys hit the floor. “Take the jug. Take anything. Take this, you’ll need it, there’s a knight outside.” It tastes of pond, and you feel splendid.
    take: [Ticket No. 1]
    deeds: [tansy]
    heal: 2
    next: jug

  - id: paid
    text: She holds the draft up to the lamp. “This smells of foot,” she says, “and I do not ask whose.” She stamps your ticket. She has to blow the dust off the stamp.
    take: [Margrave’s Draft]
    next: jug

  - id: clause
    text: There is a long silence. “It was only Mondays,” she says. And then, with something like hunger, “Three hundred years, and you are the first to read the back. Did you like clause thirty?” You say that you did. She pushes the jug across.
    next: jug

  - id: swapped
    text: You ask to see a trombone from the top shelf. When she turns round again there is still a brown jug at her elbow, and you have decided against music.
    next: jug

  - id: pledged
    text: She has the paper out before you finish speaking. It has been ready for some time. {hero} signs, and feels something go out through the pen. “Take your river home,” she says. “You start on Monday.”
    deeds: [pledged]
    hurt: 1
    next: jug

  - id: broker
    text: “Shop,” says Mrs Lacking, not loudly. All along the shelves, people who once pawned their own bones begin climbing down.
    fight:
      foes:
        - {foe: Fen Hag, name: Mrs Lacking, size: {toughness: [6, 10, 11, 16, 16], hits: [9, 9, 14, 16, 17]}}
        - {foe: Skeleton, name: Old Customer, count: [0, 2, 4, 6, 8], size: {toughness: [5, 5, 5, 9, 9], hits: [3, 4, 4, 4, 4]}}
      guard: [4, 3, 0, 0, 0]
      win: broker-beaten
      lose: shelved

  - id: broker-beaten
    text: “Shop-soiled anyway,” she says from under the counter, and you hear her writing it off. On the way out you help yourself from a jar marked Second Wind.
    heal: 2
    next: jug

  - id: shelved
    title: On the shelf
    picture: art:pledges
    text: You wake between a harp and a set of fire irons, with a label on your toe. It is tied with a broker’s knot, and while it stays on you cannot so much as sit up. She has gone to unbar the door for the sale. The jug is still on the counter.
    truth: The knot holds only what is worth something. It can be picked, or argued with.
    heal: 2
    choices:
      - text: Pick the knot with your other foot
        check: {ability: locks, difficulty: 4, pass: unshelved, fail: end-shelf}
      - text: Convince the label that you are worthless
        check: {ability: persuasion, difficulty: 4, pass: unshelved, fail: end-shelf}

  - id: unshelved
    text: The label drops off. You take the jug and leave by the coal hole.
    next: jug

  # The way home.
  - id: jug
    title: What the river wants
    picture: art:moor-road
    text: |
      It must be poured back at the weir, where it was drawn off. Halfway down the moor, the saucer rattles.

      “I’m not going,” says the Ample. “It’s clean in here. Six hundred years I turned their wheels, and do you know what I got? Dye. Dead cats. A bedstead. Nobody has put a bedstead in me since February.”
    truth: It is homesick, and wants to be asked nicely. It worries most about the old pike.
    take: [Pawn Ticket]
    give: [Brown Jug]
    choices:
      - {text: Show it who is in the trough, item: The Alderman, to: reunion}
      - {text: Tell it that the whole town knows what it owes, deed: town-knows, to: willing}
      - {text: Give it the tanners’ word on the dye, deed: tanners, to: willing}
      - text: Promise that things will be different
        check: {ability: persuasion, difficulty: 4, pass: willing, fail: sulking}
      - {text: Hold the saucer down and keep walking, to: sulking}

  - id: reunion
    text: “Is that my Alderman? In a trough?” The jug slops over, a little. “Look at the state of his fins. Well, don’t stand there. Take us home.”
    next: willing

  - id: willing
    text: The river thinks it over. “No more bedsteads,” it says, and lets you have a mouthful. It is like being eight years old on the first day of summer.
    deeds: [willing]
    heal: 1
    next: weir

  - id: sulking
    text: “I’ve heard it all before,” says the river, and makes itself as heavy as it can.
    also:
      - {deed: left-the-pike, text: "A mile later it says, “That dagger was under my pike.” You have no good answer."}
    next: weir

  - id: weir
    title: The weir
    picture: art:weir
    text: |
      A knight in black armour has got there first, by having a horse. The Margrave’s men are drawn up along the top of the weir.

      “Osric Pell,” he says, for the record. “I was sent to buy that at sunrise, and I find that it is not for sale. I am not permitted to come home without it. I should be obliged if you would put it down somewhere safe before we begin.”
    also:
      - {deed: robbed-pell, text: "“I should also like to discuss my boot.”"}
      - {deed: tanners, text: "In the gorse behind him, a purple hand gives you a small wave."}
      - {deed: bargemen, text: "From far down the gorge comes a slow, dry shuffling. They did say that they were not quick."}
    truth: He will stop the moment that he can honestly report that he was beaten. His left knee is bad, and his men have not been paid.
    notes: This fight decides the story. The party gets one advantage, so let them see what their earlier deeds have bought. With the bargemen or the pike, even a defeat is not the end.
    choices:
      - {text: Whistle for the tanners, deed: tanners, to: plan-tanners}
      - {text: Ask where the bees will drink, deed: bees, to: plan-bees}
      - {text: Keep to his left, deed: bad-knee, to: plan-knee}
      - {text: Take the saucer off for one second, deed: willing, to: plan-river}
      - {text: Hold the narrow end of the footbridge, class: warrior, to: plan-bridge}
      - {text: Put the jug down and begin, to: battle}

  - id: plan-tanners
    text: They rise out of the gorse and throw what tanners keep in buckets. The Margrave’s men will be fighting with their eyes shut.
    boon: {name: Tanners’ buckets, bonus: 2, to: defences}
    next: battle

  - id: plan-bees
    text: “That was low,” says Sir Osric. He draws his sword anyway, but like a man getting out of a warm bath.
    boon: {name: His heart is not in it, bonus: 2, to: defences}
    next: battle

  - id: plan-knee
    text: You drift round to his left. He has to turn like a hay cart, and his men have to turn with him.
    boon: {name: The bad knee, bonus: 3, to: attacks}
    next: battle

  - id: plan-river
    text: One second of the Ample is about nine tons. When it has gone by, the Margrave’s men are picking themselves up, and one has a duck.
    boon: {name: Wet footing, bonus: 3, to: attacks}
    next: battle

  - id: plan-bridge
    text: It is two planks wide, and they will have to come at you politely. Sir Osric nods. It is what he would have done.
    boon: {name: The footbridge, bonus: 1, to: defences}
    next: battle

  - id: battle
    text: Sir Osric salutes, and takes your measure.
    notes: He brings more against a Priest or a Warrior, who last much longer in a fight than the others.
    branch:
      - {class: priest, to: battle-priest}
      - {class: warrior, to: battle-warrior}
      - {class: rogue, to: battle-rogue}
      - {to: battle-mage}

  - id: battle-priest
    text: “Clergy,” he says. “Then this will take all morning.” He sends for his heavy shield and the rest of his men.
    fight:
      boss: true
      foes:
        - {foe: Black Knight, name: Sir Osric Pell, size: {toughness: [8, 13, 12, 12, 12], hits: [12, 6, 13, 20, 19]}}
        - {foe: Bandit, name: Man-at-arms, face: captain, count: [0, 2, 3, 4, 6], size: {toughness: [8, 8, 8, 9, 10]}}
      guard: [9, 4, 0, 0, 0]
      win: poured
      lose: beaten

  - id: battle-warrior
    text: He sees how you stand, and brightens. “Oh, a professional,” he says, and changes his sword for the good one.
    fight:
      boss: true
      foes:
        - {foe: Black Knight, name: Sir Osric Pell, size: {toughness: [8, 11, 11, 12, 14], hits: [12, 8, 9, 10, 12]}}
        - {foe: Bandit, name: Man-at-arms, face: captain, count: [0, 2, 3, 4, 5], size: {toughness: [8, 7, 7, 9, 10], hits: [4, 4, 5, 4, 4]}}
      guard: [9, 3, 0, 0, 0]
      win: poured
      lose: beaten

  - id: battle-rogue
    text: He counts your hands, and tells his men to button their pockets and watch each other’s backs.
    fight:
      boss: true
      foes:
        - {foe: Black Knight, name: Sir Osric Pell, size: {toughness: [8, 11, 9, 10, 12], hits: [15, 10, 14, 10, 9]}}
        - {foe: Bandit, name: Man-at-arms, face: captain, count: [0, 1, 3, 4, 5], size: {toughness: [7, 7, 6, 8, 9], hits: [4, 3, 5, 4, 4]}}
      guard: [10, 2, 0, 0, 0]
      win: poured
      lose: beaten

  - id: battle-mage
    text: He has never fought anyone so well read, and hardly likes to. But he shuts his visor.
    fight:
      boss: true
      foes:
        - {foe: Black Knight, name: Sir Osric Pell, size: {toughness: [8, 10, 11, 11, 10], hits: [11, 8, 11, 14, 18]}}
        - {foe: Bandit, name: Man-at-arms, face: captain, count: [0, 1, 2, 3, 5], size: {toughness: [7, 7, 8, 8, 8], hits: [4, 5, 4, 4, 4]}}
      guard: [7, 3, 0, 0, 0]
      win: poured
      lose: beaten

  - id: beaten
    text: You are lying on the stones, looking at the sky. Sir Osric picks up the jug in both hands. He does not look like a man who has won anything.
    branch:
      - {deed: [bargemen, willing], to: crew-arrive}
      - {to: end-fountains}

  - id: crew-arrive
    text: A boathook comes up over the edge of the weir, and takes him behind the left knee. “Said we’d be along,” says the skipper. The jug goes up, turns over once, and the river jumps for it.
    next: end-patience

  - id: poured
    text: “Beaten,” says Sir Osric, with deep relief. “You all saw.” You carry the jug to the middle of the weir, take off the saucer, and pour.
    take: [Brown Jug]
    advance: true
    branch:
      - {deed: pledged, to: end-counter}
      - {deed: [tansy, willing], to: end-redeemed}
      - {deed: willing, to: end-home}
      - {to: end-trickle}

  # Endings.
  - id: end-redeemed
    title: Everything must go
    picture: art:river
    text: |
      The Ample goes down the valley like a dog let off a lead, and it does not go alone. Tansy has left the shop door open. Rings bob in the current by the hundred, a tenor voice goes by in full song, and in a sheepfold on the moor an old man is joined by a slim young shadow.

      For years afterwards, people all over the county wake up with something that they had thought was gone for good. You get a postcard from the seaside, signed five times.
    also:
      - {item: The Alderman, text: "The Alderman goes over the weir without a backward look. He is never caught."}
      - {deed: bees, text: "Sir Osric’s honey is not very good, and you get a jar every year."}
    ending: won

  - id: end-home
    title: The Ample comes home
    picture: art:river
    text: |
      It takes three hours to pour, and the ducks come out last. By the time you have walked down to Sallow the wheel is turning, and the whole town is standing in the river with its clothes on.

      The promise is kept, more or less. The dye goes in a pit, and once a year the reeve wades out and asks the water whether everything is all right.
    also:
      - {item: The Alderman, text: "The Alderman is back under the bridge, refusing worms."}
      - {deed: bargemen, text: "Three fathoms down in the gorge, somebody turns over and begins to snore."}
      - {deed: mauds-ring, text: "You leave Maud’s ring on the pantry shelf. She never mentions it, and never takes it off."}
      - {deed: bees, text: "There are hives on the south bank now, under the limes."}
    ending: won

  - id: end-trickle
    title: The Adequate
    picture: art:weir
    text: |
      It comes out because it has to. It goes down to Sallow by the shortest way, knee deep and speaking to nobody, and turns the mill wheel exactly as fast as it must.

      The town is saved, and gives you a dinner. But the kingfishers do not come back, and in time the maps start calling it the Adequate. You sometimes think that it only wanted to be asked.
    also:
      - {deed: tansy, text: "A woman called Tansy stops on the bridge most days, and talks to it. She knows what it is to be kept. It may come round."}
      - {deed: mauds-ring, text: "Maud has her ring back, at least. She has started fishing out the bedsteads herself."}
    ending: won

  - id: end-counter
    title: Under new management
    picture: art:pawnshop
    text: |
      Sallow has its river, and rings the bells for two days. On Monday, {hero} walks up the moor. Mrs Lacking is waiting on the step in a travelling hat. She cannot go further than the gate, but she has a deckchair there, and seven years to sit in it.

      The work is not bad. The rates have come down, and the print has got bigger. In the first hard winter a reeve comes in from two valleys over, twisting her hat, to ask what you would give for a hill.
    ending: won

  - id: end-patience
    title: Salvage
    picture: art:river
    text: |
      You go home to Sallow at thirty miles an hour, on a hatch cover, and arrive through the window of the corn exchange. The river takes the bridge, the tannery and every bedstead that it was ever given, and leaves them in the square.

      Nobody is hurt, and nobody puts up a statue. But the wheel turns, and on still nights you can hear the crew of the Patience, three fathoms down, sleeping like the dead.
    ending: won

  - id: end-fountains
    title: Ninety fountains
    picture: art:fountains
    text: |
      They say that the Margrave’s gardens are a wonder. The Ample goes up through a marble dolphin, comes down, and goes up again. Visitors remark that it sounds almost as if it were shouting.

      Sallow moves away, a cart at a time. Maud goes last, and locks up. She has found out which night the gardeners have off, and she wonders whether you are busy in the spring.
    also:
      - {item: The Alderman, text: "You slip the Alderman into the Margrave’s goldfish pond. It is something."}
    ending: lost

  - id: end-shelf
    title: No. 4,113
    picture: art:pledges
    text: |
      You hear the sale from where you lie. It takes under a minute, and a knight carries the jug out past you without meeting your eye.

      It is not a hard life. You are dusted on Thursdays. And every quarter day Maud Tolliver walks up from what is left of Sallow, and puts another crown down towards you.
    ending: lost
