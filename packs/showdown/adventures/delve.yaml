system: showdown
kind: delve
name: The Second Thoughts Mine
about: The miners left twelve years ago, and the mine has gone on getting deeper. Bring up what you can.
length: As long as you dare
preset: tuned

rooms:
  clubs: [rats, lunch-pail, claim-jumper, pit-ponies, sump, pickets, company-law, shift-boss]
  diamonds: [pay-window, boot, gold-tooth, assay-office, glitter, dead-hand, company-safe, mother-lode]
  hearts: [coffee, canary, hot-spring, bunkhouse, dentist, chapel, wedding, front-porch]
  spades: [low-beam, ladder, knocking, ore-cart, bad-air, old-powder, trestle, breathing]
turn-back: daylight

scenes:
  - id: headframe
    title: The Second Thoughts
    picture: art:headframe
    text: |
      The company dug four levels and went bust. At the last count there were sixty. Nobody knows who is doing it, but the spoil heap is fresh every morning.

      Mrs Yoakum works the hoist, for a tenth of what you bring up. “Clubs bite, spades fall on you, diamonds pay and hearts are mostly kind,” she says, cutting a deck. “High cards are worse. Ring when you’ve had enough. Folks always go one more than they meant to.”
    truth: The mine is looking for something, and does not mind company.
    next: onward

  # Clubs: things that bite

  - id: rats
    title: The tally room
    picture: art:mine-office
    text: The rats have eaten the company’s books, and picked up its attitude to trespassers.
    fight:
      foes:
        - {foe: Bilge Rat, name: Tally Rat, count: [2, 3, 3, 5, 7], size: {hand: [1, 1, 2, 2, 2], health: [0, 1, 1, 1, 1]}}
      win: onward
      lose: on-the-payroll

  - id: lunch-pail
    title: Somebody’s lunch
    picture: art:mine-camp
    text: A row of dinner pails stands along a bench, lids on. One of them is buzzing. Then it is the one next to it as well.
    fight:
      ambush: true
      foes:
        - {foe: Rattler, count: [1, 2, 2, 4, 6], size: {hand: 2, health: 1}}
      guard: [1, 0, 0, 0, 0]
      win: onward
      lose: on-the-payroll

  - id: claim-jumper
    title: A prior claim
    picture: art:claim
    text: Eustace Pruitt came down for an afternoon in the year of the comet. He has staked out six feet of bare rock, and he can see that you are after it.
    truth: He only wants somebody to say that it is a good claim.
    choices:
      - text: Admire the claim
        check: {text: Sound as if you mean it, difficulty: 18, pass: claim-admired, fail: claim-fight}
      - {text: Step over the string, to: claim-fight}
  - id: claim-admired
    text: He goes pink, and presses on you some yellow stuff that keeps getting in the way of his rock.
    score: 3
    next: onward
  - id: claim-fight
    text: “I knew it,” he says happily, and reaches for the shovel.
    fight:
      foes:
        - {foe: Bandit, name: Eustace Pruitt, size: {hand: [3, 2, 2, 2, 2], health: [1, 1, 2, 2, 2]}}
        - {foe: Grave Bat, count: [0, 3, 3, 4, 4], size: {health: [0, 0, 1, 1, 1]}}
      win: onward
      lose: on-the-payroll

  - id: pit-ponies
    title: The stables
    picture: art:stables
    text: The harness is on, the ore cart is hitched, and what stands in the traces has been doing a pony’s job for years. It has never been a pony. It would like its feed now.
    fight:
      foes:
        - {foe: Dust Wolf, name: Pit Wolf, count: [1, 3, 3, 5, 5], size: {hand: [3, 1, 3, 3, 5]}}
      win: onward
      lose: on-the-payroll

  - id: sump
    title: The sump
    picture: art:sump
    text: The pump crew stayed at their posts when the water came in, and they are touchy about anyone who still breathes. Helmets rise out of the black, one lamp at a time.
    truth: Nobody ever told them that the shift was over.
    choices:
      - {text: Tell them that they may go home, class: priest, to: sump-rest}
      - text: Edge round by the pipes
        check: {text: Keep out of the water, difficulty: 18, pass: onward, fail: sump-fight}
      - {text: Wade in, to: sump-fight}
  - id: sump-rest
    text: "{hero} says it twice, for the ones at the back. The lamps go out in order of seniority."
    next: onward
  - id: sump-fight
    text: The water is waist deep, and has hands in it.
    fight:
      foes:
        - {foe: Drowned Sailor, name: Pumpman, count: [1, 4, 5, 4, 4], size: {hand: [3, 1, 1, 1, 1], health: [1, 0, 0, 2, 2]}}
      win: onward
      lose: on-the-payroll

  - id: pickets
    title: The picket line
    picture: art:picket-line
    text: The dead of Number Nine level are on strike. They want shorter eternities. “Going to work, are you?” says one, through his placard.
    choices:
      - text: Join in the song
        check: {text: Guess the words, difficulty: 19, pass: pickets-song, fail: pickets-fight}
      - {text: Cross the line, to: pickets-fight}
  - id: pickets-song
    text: It has thirty verses. Afterwards they pass the hat for you, as the only members with expenses.
    score: 3
    next: onward
  - id: pickets-fight
    text: “Scab,” says the whole tunnel.
    fight:
      foes:
        - {foe: Restless Ghost, name: Striker, count: [1, 3, 4, 4, 6], size: {hand: [4, 3, 5, 4, 6], health: [1, 1, 1, 2, 1]}}
      win: onward
      lose: on-the-payroll

  - id: company-law
    title: Company law
    picture: art:mine-office
    text: Marshal Stroud searches everyone who leaves this level for stolen ore. In twelve years you are his first, and he has had time to think about how he would do it.
    choices:
      - {text: Suggest settling it on the count of three, class: [gunslinger, duelist], to: law-drawn}
      - {text: Decline to be searched, to: law-fight}
  - id: law-drawn
    text: He goes on two. {hero} had gone on one. He looks at the hole in his hat with deep professional satisfaction, and stamps your hand.
    next: onward
  - id: law-fight
    text: “Oh, good,” he says.
    fight:
      foes:
        - {foe: Crooked Sheriff, name: Marshal Stroud, size: {hand: [2, 4, 5, 4, 5], health: [1, 2, 2, 2, 3]}}
        - {foe: Deputy, count: [0, 1, 2, 4, 6], size: {hand: [3, 5, 5, 4, 4], health: 1}}
      win: law-won
      lose: on-the-payroll
  - id: law-won
    text: His evidence locker is open, and he has been confiscating from the walls.
    score: 5
    next: onward

  - id: shift-boss
    title: The shift boss
    picture: art:mine-gallery
    text: Here is one who has been doing the digging. He is nine feet tall, he has worn his pick down to the handle, and he is behind schedule. He looks at you, and sees spare hands.
    fight:
      boss: true
      foes:
        - {foe: Mine Troll, name: The Shift Boss, size: {hand: [5, 10, 7, 8, 12], health: [2, 3, 4, 4, 5]}}
        - {foe: Restless Ghost, name: Mucker, count: [0, 3, 3, 5, 6], size: {hand: [4, 6, 4, 7, 8], health: [1, 0, 1, 1, 1]}}
      guard: [2, 0, 0, 0, 0]
      win: boss-won
      lose: on-the-payroll
  - id: boss-won
    text: He sits down, for the first time ever, and is astonished by it. You help yourself to the day’s output, and to his flask.
    score: 8
    heal: 2
    next: onward

  # Diamonds: things that pay

  - id: pay-window
    title: The pay window
    picture: art:mine-office
    text: A shutter goes up, a grey hand counts out a day’s wage, and a voice says, “Next.” It seems rude to explain.
    score: 2
    next: onward

  - id: boot
    title: One boot
    picture: art:rockfall
    text: It is sticking out of a rockfall, and it is a good deal heavier than a boot should be. The owner had been taking his work home.
    check: {text: Ease it out, difficulty: 12, pass: boot-out, fail: boot-stuck}
  - id: boot-out
    text: Gold dust to the ankle, and no foot. You hope that he hopped to safety.
    score: 3
    next: onward
  - id: boot-stuck
    text: It kicks {hero}, and draws itself back in.
    hurt: 1
    next: onward

  - id: gold-tooth
    title: A dealer in futures
    picture: art:assay-office
    text: A skull on a shelf offers you its gold tooth. All that it asks is news of the surface, and it does not want to hear that things are going well.
    check: {text: Make it sound dreadful, difficulty: 15, pass: tooth-won, fail: tooth-lost}
  - id: tooth-won
    text: “And the price of eggs?” You tell it. It sighs with contentment, and spits.
    score: 4
    next: onward
  - id: tooth-lost
    text: You let slip that there was a nice sunset on Tuesday. It turns to face the wall.
    next: onward

  - id: assay-office
    title: The assay office
    picture: art:assay-office
    text: Twenty ingots lie on the bench. Nineteen are lead, painted for the shareholders, and the scales are wired to something in the ceiling.
    truth: The real one is propping the door.
    choices:
      - {text: Recall which one you are about to pick, class: seer, to: assay-right}
      - text: Judge by eye
        check: {text: Pick the real one, difficulty: 18, pass: assay-right, fail: assay-wrong}
      - {text: Leave them be, to: onward}
  - id: assay-right
    text: None of them. It is the one holding the door open.
    score: 6
    next: onward
  - id: assay-wrong
    text: The thing in the ceiling is a twenty-first ingot. Also lead.
    hurt: 1
    next: onward

  - id: glitter
    title: The pillar
    picture: art:gold-seam
    text: The miners took everything in this chamber except one column, as thick as a barrel and yellow all through. They had a reason. It is the only thing touching both the floor and the roof.
    choices:
      - {text: "Stand in for the pillar, briefly", class: fighter, to: pillar-won}
      - text: Shave a little off
        check: {text: Know when to stop, difficulty: 19, pass: pillar-won, fail: pillar-lost}
      - {text: Tiptoe by, to: onward}
  - id: pillar-won
    text: You leave it with a waist like an apple core, and do not slam anything on the way out.
    score: 8
    next: onward
  - id: pillar-lost
    text: One more shaving, thinks {hero}.
    hurt: 2
    next: onward

  - id: dead-hand
    title: An open seat
    picture: art:card-table
    text: Three skeletons sit round a powder keg, playing stud. The pot has been building since the cave-in, because none of them can be bluffed. One hooks out a stool with his foot.
    choices:
      - text: Sit in
        check: {text: Outface a skull, difficulty: 21, pass: stud-won, fail: stud-lost}
      - {text: Say that you are only watching, to: onward}
  - id: stud-won
    text: Three jaws drop, and have to be looked for.
    score: 10
    next: onward
  - id: stud-lost
    text: It turns out that they play for ribs.
    hurt: 2
    next: onward

  - id: company-safe
    title: The company safe
    picture: art:safe
    text: It holds the widows’ fund, which the company could never find the key to. The maker’s plate promises that it “answers back”.
    choices:
      - {text: Have a quiet word with it, class: thief, to: safe-open}
      - text: Try the dial
        check: {text: Crack the safe, difficulty: 21, pass: safe-open, fail: safe-shut}
      - {text: Walk on, to: onward}
  - id: safe-open
    text: There is a list of names on top. Mrs Yoakum’s is the third, and the finder’s share is generous.
    score: 10
    next: onward
  - id: safe-shut
    text: It answers with both barrels.
    hurt: 2
    next: onward

  - id: mother-lode
    title: The mother lode
    picture: art:gold-seam
    text: A wall of gold, forty feet high and faintly warm. Little nuggets are nestled all along the foot of it. You had always taken the name for a figure of speech.
    choices:
      - text: Lift one without waking her
        check: {text: Rob the nest, difficulty: 23, pass: lode-won, fail: lode-lost}
      - {text: Back out with your hat off, to: onward}
  - id: lode-won
    text: It stirs in your pocket, and settles. You resolve to find it a good bank.
    score: 15
    next: onward
  - id: lode-lost
    text: It squeaks. The wall rolls over on {hero}, and the nursemaids come running.
    hurt: 2
    fight:
      foes:
        - {foe: Rattler, name: Gilded Rattler, count: [2, 3, 4, 5, 7], size: {hand: [2, 3, 2, 2, 2], health: [0, 0, 1, 1, 1]}}
      guard: [1, 0, 0, 0, 0]
      win: onward
      lose: on-the-payroll

  # Hearts: mostly kind

  - id: coffee
    title: A pot on the boil
    picture: art:mine-camp
    text: Coffee, on a small fire, with exactly enough cups. You call out, and a long way off somebody stops walking until you have finished.
    heal: 2
    next: onward

  - id: canary
    title: The canary
    picture: art:canary
    text: It has outlived three hundred miners, and grown to the size of a turkey. It looks you over, sees nothing that will last, and decides to walk ahead of you for a while out of pity.
    heal: 1
    boon: {name: Canary, bonus: 2, to: checks}
    next: onward

  - id: hot-spring
    title: The bathhouse
    picture: art:bath
    text: A hot spring has broken into the superintendent’s private office, and filled it to the top of the desk. There is soap in the drawer marked Grievances.
    heal: 3
    next: onward

  - id: bunkhouse
    title: The bunkhouse
    picture: art:bunkhouse
    text: The bunks are made up, and your name is chalked on one. The chalk is old. Still, it is a good mattress.
    choices:
      - {text: Sleep in it, to: bunk-sleep}
      - {text: Rub the name out and move on, to: bunk-leave}
  - id: bunk-sleep
    text: You dream of digging, and wake rested, with blisters.
    rest: day
    next: onward
  - id: bunk-leave
    text: You go on with your back to the wall and your eyes very wide open.
    boon: {name: Wide awake, bonus: 2, to: defences}
    next: onward

  - id: dentist
    title: Doctor Loomis
    picture: art:surgery
    text: He lost his licence in four territories, and has come down to where there are no territories. He has a chair, a lamp and a bottle with a horse on the label. “No charge,” he says. “I need the practice.”
    choices:
      - {text: Read the label and correct the dose, class: wizard, to: doctor-good}
      - text: Get in the chair
        check: {text: Keep still, difficulty: 15, pass: doctor-good, fail: doctor-bad}
      - {text: Say that you never felt better, to: onward}
  - id: doctor-good
    text: It works, and he is as surprised as anyone. You feel that you could pull a plough.
    heal: 4
    next: onward
  - id: doctor-bad
    text: “Ah,” he says. “Your left.”
    hurt: 1
    next: onward

  - id: chapel
    title: Saint Barbara’s
    picture: art:mine-chapel
    text: The miners cut a chapel here, and made its saint out of what they had, which was dynamite. The candles are lit. One of them has burned down rather close.
    choices:
      - text: Move the candle, reverently
        check: {text: Keep a steady hand, difficulty: 17, pass: chapel-blessed, fail: chapel-singed}
      - {text: Pray from the next tunnel, to: onward}
  - id: chapel-blessed
    text: She is grateful, and she has only one kind of blessing to give.
    heal: 2
    boon: {name: Short fuse, bonus: 2, to: attacks}
    next: onward
  - id: chapel-singed
    text: It is only her little finger, but it carries {hero} some distance.
    hurt: 2
    next: onward

  - id: wedding
    title: The wedding
    picture: art:mine-chapel
    text: Two ghosts have been waiting at an ore-crate altar since the day of the fire, for want of a living witness. There is a cake. There will also be dancing, and they do not tire.
    check: {text: Last out the reel, difficulty: 19, pass: wedding-danced, fail: wedding-dropped}
  - id: wedding-danced
    text: They go up through the roof hand in hand, leaving you the presents and the cake.
    heal: 3
    score: 4
    next: onward
  - id: wedding-dropped
    text: The bride’s mother swings {hero} through a wall, forgetting that not everyone can.
    hurt: 2
    next: onward

  - id: front-porch
    title: Home
    picture: art:homestead
    text: Round the bend is the house where you grew up, with the lamp lit and supper on. The mine has gone to a lot of trouble. It has got everything right except the dog, which is made of slate.
    truth: The supper is real. The door opens more easily from outside.
    choices:
      - text: Stay for supper, and only supper
        check: {text: Get up from the table, difficulty: 21, pass: porch-left, fail: porch-kept}
      - {text: Keep walking, to: onward}
  - id: porch-left
    text: You fold your napkin and say that you must be going. The whole house sags a little, but it lets you.
    rest: full
    next: onward
  - id: porch-kept
    text: You are on your third helping when you notice that the chair has grown round your legs. The dog gets between you and the door.
    hurt: 1
    fight:
      foes:
        - {foe: Dust Wolf, name: Slate Dog, size: {hand: 4, health: [1, 1, 3, 3, 3]}}
        - {foe: Restless Ghost, name: Relative, count: [0, 2, 3, 4, 6], size: {health: [0, 0, 1, 1, 1]}}
      win: onward
      lose: on-the-payroll

  # Spades: things that fall on you

  - id: low-beam
    title: Mind your head
    picture: art:mine-gallery
    text: A sign says MIND YOUR HEAD. It is hung so that you have to look up and to the left to read it.
    check: {text: Mind your head, difficulty: 12, pass: onward, fail: beam-hit}
  - id: beam-hit
    text: On the beam, at the height of {hero}’s forehead, is a smaller sign, which says WELL.
    hurt: 1
    next: onward

  - id: ladder
    title: The ladder
    picture: art:shaft
    text: Ninety feet, straight down. The company saved money by ordering every other rung.
    check: {text: Climb down, difficulty: 14, pass: onward, fail: ladder-fall}
  - id: ladder-fall
    text: "{hero} saves time on the last twenty."
    hurt: 1
    next: onward

  - id: knocking
    title: Knocking
    picture: art:mine-gallery
    text: Something inside the wall knocks twice at the left-hand tunnel, and three times at the right. Old miners say that the knockers always warn you. They do not agree on which number is the warning.
    truth: Three is the warning.
    check: {text: Catch its meaning, difficulty: 16, pass: knock-right, fail: knock-wrong}
  - id: knock-right
    text: You go left, and the right-hand tunnel shuts like a book. You knock your thanks. It knocks that it was nothing.
    next: onward
  - id: knock-wrong
    text: As you dig {hero} out, there comes from the wall the slow, flat knock of someone using their forehead.
    hurt: 2
    next: onward

  - id: ore-cart
    title: The 4.15
    picture: art:ore-cart
    text: The rails begin to hum. The tunnel is exactly as wide as an ore cart, and the cart has never once been late.
    choices:
      - text: Run for the next alcove
        check: {text: Outrun it, difficulty: 16, pass: onward, fail: cart-hit}
      - text: Jump aboard
        check: {text: Catch the cart, difficulty: 20, pass: cart-ride, fail: cart-hit}
  - id: cart-ride
    text: You travel in style, on a seat of high-grade ore.
    score: 5
    next: onward
  - id: cart-hit
    text: It is on time. {hero} is not.
    hurt: 2
    next: onward

  - id: bad-air
    title: Bad air
    picture: art:bad-air
    text: Your lamp burns low and blue. It comes to you that this is a very comfortable floor, and that the people lying on it look as if they know what they are doing.
    check: {text: Keep walking, difficulty: 18, pass: onward, fail: air-bad}
  - id: air-bad
    text: You get out on your hands and knees, with a headache that has corners.
    hurt: 1
    boon: {name: Woozy, bonus: -2}
    next: onward

  - id: old-powder
    title: The magazine
    picture: art:magazine
    text: Two hundred cases of dynamite have been sweating here for twelve years, and the floor is glazed with it. The way on is at the far side. There is dust in the air, and your nose has noticed.
    check: {text: Do not sneeze, difficulty: 19, pass: onward, fail: powder-bang}
  - id: powder-bang
    text: Mrs Yoakum, far above, sees her tea jump, and says “Bless you.”
    hurt: 3
    next: onward

  - id: trestle
    title: The trestle
    picture: art:chasm
    text: It crosses a hole so deep that the stone you drop is still a topic of conversation some time later. The timbers have rotted away. The nails are staying up out of habit.
    check: {text: Cross before they think about it, difficulty: 21, pass: onward, fail: trestle-fall}
  - id: trestle-fall
    text: "{hero} looks down, and so do the nails. There is a ledge, luckily, and it is only partly occupied."
    hurt: 2
    fight:
      foes:
        - {foe: Grave Bat, count: [2, 4, 4, 5, 7], size: {hand: [1, 1, 2, 2, 2], health: [0, 0, 1, 1, 1]}}
      win: onward
      lose: on-the-payroll

  - id: breathing
    title: The working face
    picture: art:working-face
    text: The tunnel ends in wet new rock. As you watch, it goes a foot further, with a gulp. The props here are white and curved, and come in pairs, and the draught has just changed direction.
    check: {text: Get out before it swallows, difficulty: 23, pass: face-out, fail: face-swallowed}
  - id: face-out
    text: You dive into a side passage with a piece of the wall in your fist. It assays very well, if you do not say where it came from.
    score: 6
    next: onward
  - id: face-swallowed
    text: It is not the first time that the mine has swallowed something, and the others have got organised.
    hurt: 2
    fight:
      foes:
        - {foe: Drowned Sailor, name: Lost Miner, count: [1, 3, 5, 5, 7], size: {hand: [2, 2, 2, 4, 4], health: [2, 1, 1, 1, 1]}}
      win: onward
      lose: on-the-payroll

  # The ways out

  - id: daylight
    title: Daylight
    picture: art:headframe
    text: |
      You ring, and after long enough to make her point, Mrs Yoakum hauls you up. The sky is a great deal higher than you remember.

      She weighs out her tenth. “It’ll be deeper tomorrow,” she says, and under your boots, very faintly, it is.
    ending: won

  - id: on-the-payroll
    title: On the payroll
    picture: art:mine-gallery
    text: |
      You wake with empty pockets and a shovel in your hands. Somebody has chalked your name on a board, under Nights.

      It is five weeks before you find the hoist again. Mrs Yoakum takes a tenth of your nothing, and writes you a receipt.
    ending: lost
