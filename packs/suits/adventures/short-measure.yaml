system: suits
name: Short Measure
about: |-
  A girl has sanctuary for four more days, and the abbey has bread for three. The cellarer kept the accounts.
kind: adventure
length: "30–45 minutes"
preset: tuned

items:
  - name: Owner’s Letter
    text: "Stiff with salt. “The price falls on Monday. Sail regardless. Mother.”"
  - {name: Account Book, text: "Thirty years of it, in one small upright hand."}

counters:
  - {name: Bread, text: "Baskets. There are a hundred and four mouths, besides yours.", start: 4}
  - {name: Oil, text: "Jars. The light burns one a night, and it has other uses.", start: 2}
  - name: Gate
    text: "Sound bars across the gate. You will want three on the last day."
    start: 2
    max: 5
  - {name: Hours, text: "Daylight to spare, on the first afternoon.", secret: true}

scenes:
  - id: account
    title: The thirty-seventh day
    picture: "art:abbey"
    text: |
      You asked for a receipt. I am Sister Tace, cellarer of Saint Orla’s-in-the-Sea, and I have never written a short one.

      On the ninth of November our light went out, and the Good Intent struck the Combs with thirty-four aboard. Wenna Carne, aged fifteen, had the lamp that night. She said that she fell asleep. Then she took hold of our altar rail, and by law, if she could keep inside our walls for forty days, the King’s ship would carry her off alive.

      Dame Garrow owned the Good Intent, and had three sons in her. She hired a company and sat down on the sands. I hired you.
    truth: "Wenna did not fall asleep. The woman who is telling you this knows why the light went out."
    notes: |-
      Tace sold the lamp oil to feed the village, and topped up the jars with brine. Wenna knows, and is shielding her. Dame Garrow ordered the ship out in a gale. Read it all in Tace’s voice. Bread, oil and the gate each count on the last day, and there is not enough to keep all three.
    people:
      - name: Sister Tace
        face: priestess
        voice: "Exact and dry. She counts things when she is frightened."
        notes: "She wants to be found out and cannot bring herself to say it."
      - name: Wenna Carne
        face: ranger
        voice: "Short answers, with her hands behind her back."
        notes: "Her three small brothers lived on the abbey’s bread."
      - name: Dame Garrow
        face: shieldmaiden
        voice: "Quiet. She has not slept since November."
        notes: "If it was not the girl, it was her own letter."
    next: causeway

  - id: causeway
    title: What you could carry
    picture: "art:causeway"
    text: |
      I watched you from the wall. You were halfway over the causeway with my cart when the wheel came off. The tide was making on both sides, at about the pace of a trotting dog, and the pickets had put down their dice.

      In the cart were three baskets of bread, two jars of oil and two oak beams. I had paid for all of it. I remember thinking that you might save a third.
    truth: "The house will be short of all three before the end."
    choices:
      - class: [warrior, guardian]
        text: "Get under the axle, and bring the bread and the oil"
        check: {ability: might, difficulty: 10, pass: saved-both, fail: saved-little}
      - {text: Save the bread, to: saved-bread}
      - {text: Save the oil, to: saved-oil}
      - {text: Save the beams, to: saved-beams}

  - id: saved-both
    text: |-
      {hero} did the office of a wheel for two hundred yards. The beams floated off, and I am told that they are now part of a pigsty.
    change: {Bread: 3, Oil: 2}
    next: pickets

  - id: saved-little
    text: "{hero} lifted it, and the other wheel came off. Item, one basket, damp. Item, one jar."
    change: {Bread: 1, Oil: 1}
    next: pickets

  - id: saved-bread
    text: "You took the bread. So would I have. So, in a manner of speaking, I did."
    change: {Bread: 3}
    next: pickets

  - id: saved-oil
    text: |-
      You took the oil, and the gulls had the bread. There were children on the wall beside me, and I sent them in.
    change: {Oil: 2}
    next: pickets

  - id: saved-beams
    text: "You took the beams. It was a soldier’s choice, and I tried to think of them as nourishing."
    change: {Gate: 2}
    next: pickets

  - id: pickets
    text: "By then the pickets were between you and the gate, and had slipped the dog."
    fight:
      foes:
        - foe: Picket’s Mastiff
          count: [1, 1, 2, 2, 3]
          size: {hits: [9, 7, 6, 7, 7], toughness: [4, 6, 7, 8, 8]}
        - {foe: Crossbowman, count: [1, 2, 2, 4, 4], size: {hits: [5, 4, 5, 5, 5], toughness: [3, 5, 6, 6, 6]}}
      win: pickets-beaten
      lose: pickets-win
      stand-off: stores
      guard: [4, 1, 0, 0, 0]

  - id: pickets-beaten
    text: |-
      They went home along the causeway with the sea at their knees. One had taken off his jack to run the better. I have entered it as a donation.
    give: [Leather Jack]
    heal: 2
    next: stores

  - id: pickets-win
    text: "We got you in with a boathook. They kept a basket for their trouble, and ate it where we could see."
    change: {Bread: -1}
    rest: full
    next: stores

  - id: stores
    title: Stock in hand
    picture: "art:storeroom"
    text: |
      I showed you my cellar. Bread, {Bread}. Oil, {Oil}. Bars to the gate, {Gate}. Sisters, fourteen. Also ninety people from Polwithy, who are Dame Garrow’s tenants, and would not tell her that they hoped the girl would hang.

      You asked about the twelve sealed jars along the back wall. I said that those were not for use, and that you had two hours until supper.
    truth: "The twelve jars hold brine, with an inch of oil on top."
    set: {Hours: 2}
    next: cloister

  - id: cloister
    title: Until supper
    picture: "art:cloister"
    text: |-
      There were goats in the cloister, and washing on Saint Orla. Everybody that you passed had something for you to do. Hours in hand: {Hours}.
    truth: "The girl’s hands and the cellarer’s book tell the same story."
    choices:
      - {class: [priest, skald], at-least: {Hours: 1}, text: Sit with the old abbess, to: abbess, once: true}
      - spell: Witchlight
        at-least: {Hours: 1}
        text: Look over the accounts by Witchlight
        to: book-read
        once: true
      - class: [rogue, hunter]
        at-least: {Hours: 1}
        text: "Drop over the wall, and visit the enemy’s kitchen"
        check: {ability: stealth, difficulty: 8, pass: raided, fail: raid-seen}
        once: true
      - {at-least: {Hours: 1}, text: Find the girl, to: wenna, once: true}
      - at-least: {Hours: 1}
        text: Cut a new bar for the gate from the choir stalls
        check: {ability: might, difficulty: 8, pass: barred, fail: barred-badly}
        once: true
      - at-least: {Hours: 1}
        text: Go down the rocks for limpets
        check: {ability: survival, difficulty: 4, pass: limpets, fail: ducked}
        once: true
      - {text: Go in to supper, to: supper}

  - id: abbess
    text: |-
      Mother Clement is ninety, and deaf when it is useful. She told you that the harvest failed last year, and that not one child in Polwithy died of it, and that she had been careful never to ask me how. Then she gave you the saint’s knuckle out of her sleeve, like a peppermint.
    change: {Hours: -1}
    give: [Saint’s Knuckle]
    next: cloister

  - id: book-read
    text: |-
      I scrape a page very well. But your nasty little light showed what had been under “candles, sundry”, and it was twelve jars out and sixty sacks in. You shut the book and said nothing. I dropped a cheese.
    change: {Hours: -1}
    deeds: [suspects]
    next: cloister

  - id: raided
    text: |-
      {hero} came back with two baskets and a piece of news. Captain Sallis was paid by the day, had not been paid since the twentieth, and would take it in kind from anybody.
    change: {Bread: 2, Hours: -1}
    deeds: [sallis-unpaid]
    next: cloister

  - id: raid-seen
    text: |-
      {hero} came back with one basket, and a crossbow bolt through it and partly through {hero}. I cut round the hole.
    change: {Bread: 1, Hours: -1}
    hurt: 1
    next: cloister

  - id: wenna
    text: |
      She was behind the chapel, making her brothers say their letters. “I fell asleep,” she said, before you had asked. Her hair was an inch long, and she kept her hands behind her.

      One of the boys wanted lifting, and she forgot. They were burnt to the wrist. You wondered how a person does that in her sleep.
    change: {Hours: -1}
    deeds: [saw-hands]
    next: cloister

  - id: barred
    text: "It was four hundred years old, and had the Seven Virtues on it. It made an excellent bar."
    change: {Gate: 1, Hours: -1}
    next: cloister

  - id: barred-badly
    text: "It went into its place in the end, after Fortitude had come down on {hero}’s foot."
    change: {Gate: 1, Hours: -1}
    hurt: 1
    next: cloister

  - id: limpets
    text: "Item, limpets, one basket. I have entered them as bread, since they were no harder."
    change: {Bread: 1, Hours: -1}
    next: cloister

  - id: ducked
    text: |-
      A wave took the basket, and brought {hero} back without it. You said that something under the water had handed you up. I said that it would be a seal.
    change: {Hours: -1}
    next: cloister

  - id: supper
    title: Mouths
    picture: "art:kitchen"
    text: |
      I put it to you behind the serving hatch. To feed Polwithy properly until the end would take four baskets, and I had {Bread}. Whatever they did not eat, you could, and it was you who must hold the gate.

      Or they might go home. Dame Garrow had promised them safe passage, and only to pull down every third house.
    truth: |-
      People who have been fed will stand up when it matters. So will you, with two baskets left on the last night.
    set: {Hours: 0}
    choices:
      - class: [priest]
        at-least: {Bread: 2}
        text: "Say grace over half as much (2 bread)"
        check: {ability: miracles, difficulty: 10, pass: supper-blessed, fail: supper-half}
      - {at-least: {Bread: 4}, text: "Feed them properly (4 bread)", to: supper-full}
      - {at-least: {Bread: 2}, text: "Feed the children only (2 bread)", to: supper-half}
      - {text: Send them home, to: supper-none}

  - id: supper-blessed
    text: |-
      Two baskets did the work of four. I weighed them before and after. I was as angry as I have ever been, for I had asked for that very thing all last winter, on my knees.
    change: {Bread: -2}
    deeds: [fed]
    next: lamp

  - id: supper-full
    text: |-
      They ate without talking. Old Nan Trevail, the net-mender, looked at your plate and then at hers, and I saw her put it by to think about.
    change: {Bread: -4}
    deeds: [fed]
    next: lamp

  - id: supper-half
    text: |-
      The parents said that they had had something earlier. They sat along the wall and watched each spoon go up.
    change: {Bread: -2}
    next: lamp

  - id: supper-none
    text: |-
      They went at the evening ebb, and were civil about it. The men stayed long enough to make a bar for the gate out of their own handcarts. By dark we could hear the first roof coming off.
    change: {Gate: 1}
    deeds: [sent-home]
    next: lamp

  - id: lamp
    title: A sail in the fog
    picture: "art:lighthouse"
    text: |
      At midnight Wenna called us up the hundred and six steps. There was a barge outside the Combs, feeling for the channel and ringing her bell. We knew what she was. She was bringing Dame Garrow a battering ram, and nine men to swing it.

      “They’ll strike in ten minutes,” Wenna said, “if we don’t show them the way in.” She had the taper ready. She did not light it, because you had been put in charge.
    truth: |-
      In the dark the barge will strike, and not all nine can swim. If she lands, the ram will cost the gate a bar.
    choices:
      - class: [mage, hexer]
        text: Make the lamp burn without oil
        check: {ability: wizardry, difficulty: 9, pass: lamp-magic, fail: lamp-flash}
      - {at-least: {Oil: 1}, text: "Light the lamp (1 oil)", to: lamp-lit}
      - text: "Row out in the dark, and take off the men but not the ram"
        check: {ability: survival, difficulty: 9, pass: rowed, fail: rowed-late}
      - {text: Leave it dark, to: lamp-dark}

  - id: lamp-magic
    text: |-
      It burned green, on nothing, until dawn. I asked whether the thing could be taught, and how long it would have taken me to learn. You said a month or so. I had to sit down on the stairs.
    next: ram-lands

  - id: lamp-flash
    text: |-
      There was one flash, which was seen in the next county and took off {hero}’s eyebrows. It was enough to steer by.
    hurt: 1
    next: ram-lands

  - id: lamp-lit
    text: "It is a beautiful light, when it has oil. It went out over the water like an arm."
    change: {Oil: -1}
    next: ram-lands

  - id: ram-lands
    text: |-
      The barge came sweetly up the channel, and her men gave us a cheer. In the morning they broke one of our bars with what they had brought, but they did it looking at their feet.
    change: {Gate: -1}
    deeds: [showed-light]
    next: parley

  - id: rowed
    text: |-
      You had all nine off her before she broke up. They could hardly be put back, so I found them blankets. Item, one basket, to the enemy.
    change: {Bread: -1}
    deeds: [showed-light]
    next: parley

  - id: rowed-late
    text: "You got five. {hero} went in after a sixth, and came up with a sleeve."
    deeds: [drowned-more]
    hurt: 1
    next: parley

  - id: lamp-dark
    text: |-
      It took nearer twenty minutes. Five got ashore. Wenna stood the whole time with her face to the glass, and afterwards she said, “So that’s what it’s like if you mean it.” Some of the barge washed up, and made a bar.
    change: {Gate: 1}
    deeds: [drowned-more]
    next: parley

  - id: parley
    title: The thirty-eighth day
    picture: "art:siege-camp"
    text: |
      She asked to see you, on the sands. I came to carry the flag, which was a dishcloth.

      Dame Garrow is a small woman. Behind her chair stood three blue coats, with nobody in them. She had brushed them every night since November, and about the twentieth night they had begun to follow her about.

      “I do not want your abbey,” she said. “Somebody shut her eyes, and I have no children. I want it to have been somebody. Give her to me, and I will feed Polwithy for ten years.”
    truth: "She would keep her word. She wrote something to her eldest son, and thinks of it every hour."
    choices:
      - text: Ask her to tell you about them
        check: {ability: persuasion, difficulty: 4, pass: sons, fail: dismissed}
      - text: Watch the coats while she talks
        check: {ability: observation, difficulty: 4, pass: coats-watched, fail: dismissed}
      - text: "Ask the captain, aside, how he likes the work"
        check: {ability: streetwise, difficulty: 4, pass: captain-aside, fail: dismissed}
      - {text: Say that you will put it to the girl, to: offer}

  - id: sons
    text: |-
      Aldous was careful, Hew was funny, and Perrin was seventeen. She talked until the tide wet her shoes. “Aldous never in his life put out with the glass falling,” she said, and then stopped as if she had trodden on something.
    deeds: [knows-sons]
    next: assault

  - id: coats-watched
    text: |-
      Whenever a man came near her, one of them slid between. But each did it only the once, and then hung there, spent. And when the wind knocked the smallest over, she bent the arm of her chair. I saw you put both things by.
    deeds: [knows-coats]
    next: assault

  - id: captain-aside
    text: |-
      Captain Sallis said that it was a privilege to serve in such a cause, and that he had not been paid since the twentieth. He understood that lamp oil was fetching a good price.
    deeds: [sallis-unpaid]
    next: assault

  - id: dismissed
    text: |-
      “You are hired people,” she said. “I have some of my own.” She nodded to the captain, and we did not so much walk back as arrive.
    next: assault

  - id: offer
    text: |-
      I had hoped that you were lying. But you put it to her fairly, and Wenna asked whether ten years was in writing, and worked out on her fingers how old the smallest would be. “I’d go,” she said. “If you think I should.”
    choices:
      - {text: Tell her that she is staying, to: offer-refused}
      - {text: Open the gate for her, to: end-ten-years}

  - id: offer-refused
    text: |-
      She said “Oh,” and then was sick in the font. She had thought that you would say the other thing.
    deeds: [wenna-trusts]
    next: assault

  - id: assault
    title: Low water
    picture: "art:gatehouse"
    text: |-
      They came at three, behind shields, with Captain Sallis walking at the back like a man following a hearse that he has hired out. Bars to the gate, {Gate}. Sister Joan had lit a fire under the big jam pan, and was looking at my oil.
    truth: |-
      Sallis will leave as soon as he is hurt and has lost a man. Left alone, his men will break two bars before the tide turns.
    choices:
      - {text: Go out and meet them, to: sally-out}
      - deed: [sallis-unpaid]
        at-least: {Oil: 2}
        text: "Pay the captain to attack badly (2 oil)"
        to: bribed
      - {at-least: {Oil: 1}, text: "Let Sister Joan pour first (1 oil)", to: scalded}
      - {at-least: {Gate: 2}, text: "Stay in, and let the gate take it (2 bars)", to: battered}

  - id: bribed
    text: |-
      It was the finest assault that I ever saw. There were trumpets. The ladders were a foot too short, and several men died twice.
    change: {Oil: -2}
    next: sea-door

  - id: scalded
    text: |-
      I had not known that it would make that noise, or that they would. Sister Joan has not made jam since.
    change: {Oil: -1}
    deeds: [scalded]
    boon: {name: Scalded foes, bonus: 3, to: attacks}
    next: sally

  - id: battered
    text: |-
      We sang the office to the beat of it. Two bars had gone by the Magnificat, and then the sea came in and sent them home.
    change: {Gate: -2}
    next: sea-door

  - id: sally-out
    text: "I let you out by the wicket, and, as we had agreed, locked it behind you."
    next: sally

  - id: sally
    title: Outside the wicket
    picture: "art:gatehouse"
    text: "“No hard feelings,” the captain called. “I get the same either way.”"
    truth: "Wound the captain, then fell any of his men, and he will go."
    fight:
      foes:
        - foe: Hired Captain
          name: Captain Sallis
          size: {hits: [9, 9, 11, 11, 12], toughness: [5, 8, 9, 11, 12]}
        - foe: Shield-bearer
          count: [1, 2, 3, 4, 5]
          size: {hits: [6, 5, 5, 5, 5], toughness: [3, 5, 6, 7, 7]}
      win: sally-won
      lose: sally-lost
      stand-off: sea-door
      guard: [6, 2, 0, 0, 0]

  - id: sally-won
    text: |-
      They left us a shield the size of a barn door, which we nailed up. It says PROMPT AND REASONABLE, and has puzzled pilgrims ever since.
    change: {Gate: 1}
    heal: 2
    next: sea-door

  - id: sally-lost
    text: |-
      They used you to knock with. We hauled you up in the laundry basket. Item, one bar. Item, lint, all that we had.
    change: {Gate: -1}
    rest: full
    next: sea-door

  - id: sea-door
    title: The sea door
    picture: "art:sea-door"
    text: |
      Under my cellar there is a stair, and at the bottom a door where boats used to come. That night somebody knocked on it, from the side that was under water.

      They stood on the steps in order of rank, with the weed hanging off them. The one in front was about seventeen, and had no coat. “We were making for this light,” he said. “We have been rather a long time. Is there anything to eat?”
    also:
      - deed: [drowned-more]
        text: |-
          At the back were four fresh ones, from the barge. They were not asking for anything. They were looking at you.
    truth: |-
      They want to be received like any other crew. Perrin Garrow has a letter, and saw who was at the lamp.
    choices:
      - class: [priest]
        text: Read them the service for those lost at sea
        check: {ability: turn-undead, difficulty: 9, pass: perrin, fail: drowned}
      - unless: [drowned-more]
        at-least: {Bread: 2}
        text: "Lay a table for them (2 bread)"
        to: drowned-fed
      - {text: Say that the living come first, to: drowned}

  - id: drowned-fed
    text: |-
      It went straight through them, and lay on the floor in the wet. Two baskets. But they passed it to one another so politely.
    change: {Bread: -2}
    next: perrin

  - id: drowned
    text: "The boy said that he quite understood. It was the men behind him who came up the stairs."
    fight:
      foes:
        - {foe: Drowned Hand, count: [2, 3, 4, 5, 6], size: {hits: [8, 5, 4, 4, 5], toughness: [3, 5, 6, 7, 7]}}
      ambush: true
      win: perrin
      lose: drowned-win
      stand-off: perrin
      guard: [3, 2, 0, 0, 0]

  - id: drowned-win
    text: "They walked over you and helped themselves. Only the boy stayed behind, to turn you face upward."
    change: {Bread: -2}
    next: perrin

  - id: perrin
    text: |
      “She wasn’t asleep, you know,” he said, when the rest had gone down. “We could see her. The lamp spat and went out, and she burned the stool, and her blanket, and then she cut off her hair and burned that. She held it up in her hands.”

      He took a paper out of his shirt. “Aldous didn’t want to sail. This is why we did. I can’t think whether Mother ought to have it or not. You decide.”

      I was holding the candle. You remarked that I had let it run all over my fingers.
    give: [Owner’s Letter]
    next: confession

  - id: confession
    title: The thirty-ninth day
    picture: "art:storeroom"
    text: |
      I have been putting off this page.

      Item, twelve jars of lamp oil, sold to Jago Pender in the hungry winter. Item, sixty sacks of flour, bought. Item, brine, to fill the jars, with an inch of oil on top. I meant to make it good before we got so far along the shelf. I miscounted by one. It is the only time that I ever have.

      Forty-one children lived, and thirty-four men drowned. I have worked it every way, and it will not come out. I told you this at six in the morning, and asked what I should do.
    also:
      - deed: [suspects]
        text: |-
          You said that you had known since Tuesday. I had known that you knew. It had been almost like company.
      - deed: [saw-hands]
        text: |-
          You asked about the girl’s hands. Yes. She tasted the jar, that night. She has three brothers who ate my bread, and she came down the stairs and said that she had been asleep.
    truth: |-
      If Tace confesses she will hang, and the abbey will lose its right to give alms. If she does not, Wenna is the girl who slept for the rest of her life.
    rest: full
    advance: true
    choices:
      - {text: Tell her to be ready to say it aloud, to: told-speak}
      - {text: "Tell her to keep quiet, and keep feeding people", to: told-quiet}
      - {deed: [saw-hands], text: Say that it is for Wenna to decide, to: told-wenna}

  - id: told-speak
    text: |-
      I said that I would. I gave you the book to hold, in case I should be tempted to improve it, and spent the morning showing Sister Joan where everything is.
    deeds: [tace-ready]
    give: [Account Book]
    next: jago

  - id: told-quiet
    text: |-
      It was what I had wanted to hear, and I did not like you for it. But I got out the two baskets that I keep behind the vinegar, which are in no account at all.
    change: {Bread: 2}
    next: jago

  - id: told-wenna
    text: |-
      Nobody had asked her. She thought for a long time. “I don’t want her hanged,” she said. “I only want one person to know that I stayed awake. That one. The mother.” I gave you the book, and my hand would hardly let go of it.
    deeds: [wenna-trusts]
    give: [Account Book]
    next: jago

  - id: jago
    title: A boat for one
    picture: "art:sea-door"
    text: |
      Jago Pender came to the sea door at dusk, smelling a market. He was sorry for our trouble. He could take the girl off that night for two jars, though she would be an outlaw, and Dame Garrow would have only us to be angry with.

      Failing that, he would buy or sell. He had some very good lamp oil. I knew the jars.
    truth: "He would land her safely. The abbey would burn for it. The King’s ship will need a light tonight."
    choices:
      - {text: Send him away, to: last-night}
      - {at-least: {Bread: 2}, at-most: {Oil: 0}, text: "Buy a jar (2 bread)", to: bought-oil}
      - {at-least: {Oil: 2}, text: Sell him a jar for 2 bread, to: sold-oil}
      - class: [rogue]
        text: "Help him with his mooring, and lighten his boat"
        check: {ability: sleight, difficulty: 9, pass: jago-robbed, fail: jago-oar}
      - at-least: {Oil: 2}
        text: "Talk Wenna into the boat (2 oil)"
        check: {ability: persuasion, difficulty: 7, pass: end-boat, fail: wenna-stays}

  - id: bought-oil
    text: "It was four times what he had given me. I dipped a finger to the bottom, and tasted it."
    change: {Bread: -2, Oil: 1}
    next: last-night

  - id: sold-oil
    text: "Oil for bread. You did it so easily, and for such good reasons. I did not say anything."
    change: {Bread: 2, Oil: -1}
    next: last-night

  - id: jago-robbed
    text: "He rowed away an inch higher in the water. I have entered it under Restitution."
    change: {Bread: 1, Oil: 1}
    next: last-night

  - id: jago-oar
    text: "He has been robbed by experts, and keeps an oar for it. {hero} came up on the third step."
    hurt: 1
    next: last-night

  - id: wenna-stays
    text: "She got one foot in. Then she asked who would do the lamp, and took it out again."
    next: last-night

  - id: last-night
    title: The last night
    picture: "art:lighthouse"
    text: |-
      It blew hard from the south-west, as it had in November. Somewhere out in it was the King’s ship. If she had a light she would be at our steps by noon. If not, she would stand off until it cleared, and you must hold the gate that much longer. Oil, {Oil}. Bars, {Gate}.
    truth: |-
      Without a light you will fight tired. The book would burn until dawn, and it is the only proof that Wenna was not to blame.
    choices:
      - {at-least: {Oil: 1}, text: "Light the lamp (1 oil)", to: night-oil}
      - {at-least: {Gate: 2}, text: "Burn bars from the gate (2 bars)", to: night-bars}
      - {item: [Account Book], text: "Burn the account book, a page at a time", to: night-book}
      - {text: "Leave it dark, and ring the bell all night", to: night-dark}

  - id: night-oil
    text: "Wenna trimmed it herself. About four, a long way out, somebody dipped a lantern twice."
    change: {Oil: -1}
    next: breakfast

  - id: night-bars
    text: |-
      We carried them up the hundred and six steps and split them at the top. Oak gives a good red light. Below us the gate rattled like a loose tooth.
    change: {Gate: -2}
    next: breakfast

  - id: night-book
    text: |-
      Thirty years, and a good deal of butter in the margins. It lasted until dawn. When we came to last winter I offered to do that page myself, but Wenna had already put it in.
    take: [Account Book]
    next: breakfast

  - id: night-dark
    text: |-
      You took the rope by turns. It kept her off the Combs, and it kept her out to sea, and by morning you could not close your hands.
    boon: {name: Up all night, bonus: -1, to: attacks}
    next: breakfast

  - id: breakfast
    text: |-
      At first light I took the mail shirt off our Saint Michael, and issued it to {hero}. Then I went down to see what there was for breakfast.
    give: [Mail Shirt]
    branch:
      - {at-least: {Bread: 2}, to: breakfast-good}
      - {to: breakfast-none}

  - id: breakfast-good
    text: "There was enough. I stood over you until you had finished it."
    change: {Bread: -2}
    boon: {name: Breakfast, bonus: 1, to: attacks}
    next: fortieth

  - id: breakfast-none
    text: "I brought you hot water, in the good cups."
    set: {Bread: 0}
    next: fortieth

  - id: fortieth
    title: The fortieth day
    picture: "art:causeway"
    text: |-
      Captain Sallis had marched off in the night, with the tents. At eleven Dame Garrow came over the causeway on foot, in her husband’s armour, with the three coats walking round her. She had an hour, and a ship’s axe.
    also:
      - deed: [showed-light]
        text: |-
          The nine from the barge were sitting along the sea wall, looking up at our tower. She had ordered them to fall in, and they had not heard.
      - deed: [scalded]
        text: |-
          He had left behind the men whom we scalded, under a sail. Sister Joan had gone out to them, and would not come in.
      - at-least: {Gate: 3}
        text: "The gate would hold, all but the wicket. She would have to come at you through that, stooping."
      - at-most: {Gate: 2}
        text: "The gate would not stand three blows, and we all knew it. You would have to meet her in the open."
    truth: |-
      Each coat will take one blow for her, and each that falls makes her stronger. She does not expect to feel better afterwards.
    notes: "The party gets one advantage. If they lose, a fed village or a ready Tace can still save Wenna."
    choices:
      - {at-least: {Gate: 3}, text: Make her come through the wicket, to: plan-gate}
      - {deed: [showed-light], text: Call to the bargemen for a hand, to: plan-barge}
      - {deed: [knows-sons], text: Greet each coat by its name, to: plan-names}
      - {deed: [knows-coats], text: Draw the coats out with feints, to: plan-feints}
      - {at-least: {Oil: 1}, text: "Oil the top step (1 oil)", to: plan-oil}
      - {text: Stand in the gateway, to: plan-none}

  - id: plan-gate
    text: "Every bar that you had saved, she had to go round."
    boon: {name: The wicket, bonus: 2, to: defences}
    next: noon

  - id: plan-barge
    text: |-
      They would not strike her. But they came and stood about, nine large men, wherever she wanted to swing.
    boon: {name: Bargemen in the way, bonus: 1, to: defences}
    next: noon

  - id: plan-names
    text: |-
      Aldous, you said, and Hew, and Perrin. Each one turned its collar to you. They fought after that like boys who have been recognised in an orchard.
    boon: {name: Known by name, bonus: 1, to: defences}
    next: noon

  - id: plan-feints
    text: "You stamped, and they flinched across her, and got in one another’s sleeves."
    boon: {name: Tangled coats, bonus: 2, to: attacks}
    next: noon

  - id: plan-oil
    text: "I poured it myself. It was the first full measure that I had given in a year."
    change: {Oil: -1}
    boon: {name: The oiled step, bonus: 2, to: attacks}
    next: noon

  - id: plan-none
    text: "You stood where the gate would have been, if we had had more of one."
    next: noon

  - id: noon
    title: An hour to noon
    picture: "art:gatehouse"
    text: "“Stand up straight,” she said, and it was not to you."
    truth: "Each coat will take one blow for her, and each that falls makes her stronger."
    notes: "She is fiercer against a Priest, since a party with one lasts much longer."
    branch:
      - {class: [priest], to: battle-priest}
      - {to: battle}

  - id: battle-priest
    text: |-
      Then she saw that you had a priest with you. “I prayed,” she said, “all that night,” and she took the axe in both hands.
    fight:
      foes:
        - foe: Mother in Mourning
          name: Dame Garrow
          size: {hits: [11, 11, 10, 11, 12], toughness: [9, 11, 12, 13, 14]}
        - {foe: Empty Coat, count: [3], size: {hits: [2, 3, 4, 5, 6], toughness: [3, 6, 7, 8, 10]}}
      win: reckoning
      lose: overrun
      guard: [8, 4, 0, 0, 0]
      boss: true

  - id: battle
    text: "I had the hourglass, and I have never known sand so slow."
    fight:
      foes:
        - foe: Mother in Mourning
          name: Dame Garrow
          size: {hits: [10, 10, 12, 12, 14], toughness: [8, 9, 10, 12, 13]}
        - {foe: Empty Coat, count: [3], size: {hits: [2, 3, 4, 5, 6], toughness: [2, 4, 5, 7, 9]}}
      win: reckoning
      lose: overrun
      guard: [9, 6, 1, 0, 0]
      boss: true

  - id: overrun
    text: |-
      She stepped over you with ten minutes in hand. It is forty paces from our gate to the altar rail. I have often had to order matting for it.
    branch:
      - {deed: [tace-ready], to: end-cellarer}
      - {deed: [fed, wenna-trusts], to: end-polwithy}
      - {to: end-sands}

  - id: reckoning
    title: The reckoning
    picture: "art:cloister"
    text: |
      The bell went for noon. She was sitting on our step with three coats in her lap, and they were only coats. There was a sail in the channel.

      “Then it was nobody,” she said. “Is that what I am to go home with? That it was nobody?”

      You had a paper in your pocket, and you had me. Everyone was looking at you, and I was counting the flagstones. There are two hundred and twelve.
    truth: |-
      Whatever she is told, somebody will pay for it. She could bear her own share if she were not the only one.
    advance: true
    choices:
      - item: [Account Book]
        unless: [knows-sons]
        text: "Take her aside, and show her both the book and the letter"
        check: {ability: persuasion, difficulty: 10, pass: end-full-measure, fail: aside-fails}
      - item: [Account Book]
        deed: [knows-sons]
        text: "Speak of her sons, and then show her both the book and the letter"
        check: {ability: persuasion, difficulty: 4, pass: end-full-measure, fail: aside-fails}
      - {text: Tell her about the oil, to: end-oil}
      - {text: Read out her letter, to: end-letter}
      - {text: Let it be the girl who slept, to: end-asleep}

  - id: aside-fails
    text: |-
      She read the book first, and would not take the other thing from your hand. She had what she came for. She stood up and read my page aloud.
    next: end-oil

  - id: end-full-measure
    title: Full measure
    picture: "art:lighthouse"
    text: |
      She read mine, and I read hers. Neither of us forgave the other, and we have kept that up. Then she went and looked at Wenna’s hands, and said, “You were awake,” and the girl howled like a child of three.

      The law still wanted its exile, and Wenna sailed. Thirty-four families have never been told, and I do not say that it is right. Dame Garrow buys the oil now. I carry it up. Every night she climbs the hundred and six steps behind me, and puts her finger to the bottom of the jar.

      Received of you, more than was ordered.
    also:
      - deed: [sent-home]
        text: "She has put the roofs back on Polwithy. It took two winters, and not everyone had waited."
    ending: won

  - id: end-oil
    title: Brought to account
    picture: "art:cell"
    text: |
      Wenna did not have to sail. She has the lamp for life, and people take off their caps to her, which she hates.

      I am writing this in the county gaol, where the assize sits on Thursday. The bishop has shut our almonry, and I do not know what Polwithy will do in the next bad year. Dame Garrow sleeps, they tell me. I find that I do too. The bread here is two ounces under, and I have spoken to them about it.

      Received of you, the truth. I do not dispute the charge.
    ending: won

  - id: end-letter
    title: Sail regardless
    picture: "art:causeway"
    text: |
      It is only eight words, and you have a carrying voice. There were widows of the Good Intent on the beach. She did not deny it. She folded the coats, and walked home through them, and has not been seen out of doors since. Her ships rot at the quay, and sixty men are out of work.

      Wenna sailed, pitied by everybody. Nobody has ever asked about the oil. I fed eleven more children this winter, and each time that I cut a loaf I think, well, that was true too, what was in the letter. It was perfectly true.

      Received of you, my neck.
    ending: won

  - id: end-asleep
    title: The girl who slept
    picture: "art:abbey"
    text: |
      You said that she was very young, and that it had been a long night. Wenna nodded. She walked down to the boat through all those people with her hands behind her, and you let the letter go off the end of the quay.

      So Dame Garrow has someone to hate, at a safe distance, and Polwithy has its cellarer. They say “a Wenna” hereabouts for anyone who nods off. She keeps a light somewhere in the south, and sends her brothers money. It is what she chose, and she was fifteen.

      Received of you, one girl, alive. It is all that I ordered. Burn this.
    ending: won

  - id: end-boat
    title: Goods removed by night
    picture: "art:abbey"
    text: |
      Jago landed her safe; I will say that for him. She is called something else now, and can never come home.

      We opened the gate in the morning and let Dame Garrow look. She was most thorough. Then she had everyone carried out, even the goats, and burned Saint Orla’s to the rock. We are lodging over a chandler’s. There is no light on the Combs now, and I keep a list of the ships.

      Received of you, one life. The cost is still coming in.
    ending: won

  - id: end-polwithy
    title: Forty paces
    picture: "art:chapel"
    text: |
      Polwithy was standing in them. Nan Trevail was in front, with her arms folded. “I was asleep that night too,” she said. “So was I,” said the man behind her. They all had been. Dame Garrow had to move each one by hand, and they had been fed, and were heavy. She had got through sixty when the bell rang.

      Wenna sailed. Nothing was explained, and every rent in the village has been doubled.

      Received of you, some baskets of bread, which I had thought at the time were an extravagance.
    ending: won

  - id: end-cellarer
    title: Paid by another hand
    picture: "art:cell"
    text: |
      I had thought that I should not be able to. But it is only a matter of standing in a doorway and reading out some figures. She heard me to the end, and asked one question, about the date. Then she let go of the girl’s arm and took mine.

      It is not to be the assize. She has her own cellar, and her own ideas, and has allowed me until the spring tide and as much paper as I like. You are not to reproach yourselves. Wenna is alive, and the flour is behind the vinegar.

      This account is now closed.
    ending: lost

  - id: end-sands
    title: Ten minutes short
    picture: "art:causeway"
    text: |
      I opened my mouth. I want that entered. I had it open the whole time that she was being taken down the nave, and across the yard, and out along the causeway, and she looked back once to see whether anything was going to come out of it.

      The King’s ship waited an hour and went away. Dame Garrow does not sleep any better. I do the lamp myself now, and the coats come and stand at the bottom of the stairs. There is a fourth, quite small.

      Nothing is owing to you. It is all owing from me.
    ending: lost

  - id: end-ten-years
    title: Ten years’ bread
    picture: "art:siege-camp"
    text: |
      She went out at the evening ebb, in a borrowed shawl. I had something to say, and I was still getting it into order when it was over.

      Dame Garrow has kept her word to the ounce. The cart comes on the first of the month, and no child in Polwithy has been hungry since. The three Carne boys are getting tall. I have worked it every way, and I am afraid that it comes out.

      I enclose your fee. You will find it exact.
    ending: lost

lone-guard: {mage: 5, rogue: 5, warrior: 3, guardian: 3, skald: 3, hunter: 5, hexer: 5}
