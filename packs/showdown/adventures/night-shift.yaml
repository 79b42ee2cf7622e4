system: showdown
name: The Night Shift
about: "One night train, forty passengers who cannot stand daylight, and not quite enough coal."
kind: adventure
length: "30–45 minutes"
preset: tuned

items:
  - {name: Coupling Pin, text: "Nine pounds of iron. It is the only spare."}

counters:
  - name: Minutes
    text: "Your lead on the sunrise. With 15 left at the end, you fight in the dark."
    start: 30
  - {name: Coal, text: "Tons in the tender. The last hill takes three.", start: 4}
  - name: Thirst
    text: "How the passengers are feeling. At 4 the pledge will not hold."
    start: 2
    max: 5
  - {name: Passengers, text: "Souls aboard, or the next best thing.", start: 36}

scenes:
  - id: depot
    title: "Harmony, 11.40 p.m."
    picture: "art:depot"
    text: |
      **Rule 1. The train crew is answerable for the passengers, whoever they may be.**

      They are the night shift. For eleven years they have baked Harmony’s bread, sat up with its sick and lived on what the butcher saved them. They all took the pledge. On Sunday a calf was found dry, and tonight their street is on fire.

      Mrs Orlo counts them aboard, in her temperance ribbon. She has bought a canyon, two hundred miles west, so deep that the sun has never found the bottom. The coaches are mostly window. You are the crew.

      “We get there {Minutes} minutes before sunup,” she says. “If nothing happens.”
    truth: "A coyote had the calf. The thing that matters on this train is in the baggage car."
    notes: |-
      Old Mr Vesey, in the baggage car, made every one of the passengers. If the sun takes him they are all mortal again, just as he found them. That frees twenty-two and kills the rest. Let the players grow fond of both Emmett and Clara before they learn it.
    people:
      - name: Mrs Orlo
        face: priestess
        voice: "A chairwoman’s. She never says the word blood."
        notes: "She was eighty when she was bitten, and will not say how she would vote."
      - name: Emmett Pike
        face: rogue
        voice: "A tired man of forty-two, in a treble."
        notes: "He means to uncouple the baggage car."
      - name: Clara Dunn
        face: seer
        voice: "Quick and greedy for everything."
        notes: "She had a week to live. She asked to be bitten."
      - name: Colonel Early
        face: captain
        voice: "Hearty. He has never been tired."
        notes: "He cannot stop the sun. He can only walk his horse."
    next: platform

  - id: platform
    title: Last call
    picture: "art:depot"
    text: |-
      Steam is up. Torches are turning the corner by the bank. Everything that you stop for comes out of the same pocket, and there are {Minutes} minutes in it.
    truth: "You will want coal on the last hill, and the butcher’s churns long before that."
    choices:
      - {text: "Hold the train for the four who are missing (5 minutes)", to: stragglers, once: true}
      - {text: "Take on two more tons of coal (5 minutes)", to: coaled, once: true}
      - text: Run for the butcher’s churns
        check: {difficulty: 17, text: There and back with a full churn, pass: churns, fail: churns-late}
        once: true
      - {text: Give the signal, to: committee}

  - id: stragglers
    text: |-
      They come through the stockyard, carrying a sewing machine. It is the Lindqvists. They went back to leave the morning’s loaves on people’s steps.
    change: {Minutes: -5, Passengers: 4}
    deeds: [waited]
    next: platform

  - id: coaled
    text: "The chute roars. The yardman chalks it up to the Committee."
    change: {Coal: 2, Minutes: -5}
    next: platform

  - id: churns
    text: |-
      He has left them on the back step, as always, with a note. It says that he is sorry, and that he will be in the mob.
    change: {Thirst: -1}
    next: platform

  - id: churns-late
    text: "{hero} gets one churn back, the long way, over several fences."
    change: {Minutes: -5, Thirst: -1}
    next: platform

  - id: committee
    text: |-
      The wheels slip, and bite. The Committee of Vigilance gets to the rear steps at the same time as you do.
    fight:
      foes:
        - foe: Committee Chairman
          name: Chairman Stroop
          size: {hand: [3, 3, 3, 3, 3], health: [0, 1, 2, 2, 2]}
        - {foe: Torchbearer, count: [1, 3, 5, 6, 8], size: {hand: [2]}}
      win: committee-off
      lose: committee-wins
      stand-off: cab

  - id: committee-off
    text: |-
      The last one lets go at the cattle guard. He stands in the track, getting smaller. It is coming to him that there will be nobody to sit up with his mother.
    heal: 2
    next: cab

  - id: committee-wins
    text: |-
      Mrs Orlo comes out on the step and smiles at them, with all of it. They fall off like ticks. She goes back in, shaking. It is a long time since she let herself look at a neck.
    change: {Thirst: 1}
    rest: full
    next: cab

  - id: cab
    title: Milepost 31
    picture: "art:night-train"
    text: |
      **Rule 27. A signal imperfectly seen must be taken to mean Stop.**

      Birdie Kowal was the only engineer who would take the job. Forty years, never late. She runs through a red lamp at fifty miles an hour, and asks you, too lightly, whether that was a star.

      “Since spring,” she says. “I know the road by the sound. If it gets in the log, I lose my pension. I just want to bring one more in.”
    truth: |-
      She really does know the road by ear, and will know a bad bridge the same way. She cannot hear a cow.
    choices:
      - {class: [seer], text: Call the signals for her before they come in sight, to: cab-seer}
      - text: "Ride the cowcatcher, and be her eyes"
        check: {difficulty: 18, text: See in the dark at fifty, pass: cab-eyes, fail: cab-cow}
      - {text: "Leave her the throttle, at half speed (5 minutes)", to: cab-slow}
      - {text: "Log it, and put the fireman in her seat", to: cab-logged}

  - id: cab-seer
    text: |-
      “Green,” says {hero}, eyes shut. “Green. Cow, but it thinks better of it.” Birdie opens her right up, and starts to sing.
    change: {Minutes: 3}
    deeds: [birdie]
    next: coach

  - id: cab-eyes
    text: |-
      One knock on the boiler for green, two for red. {hero} swallows a good many moths. You do not lose a second.
    deeds: [birdie]
    next: coach

  - id: cab-cow
    text: |-
      {hero} finds out what the cowcatcher is for. It takes a while to clear, but the passengers are glad of the cow.
    change: {Minutes: -5, Thirst: -1}
    deeds: [birdie]
    hurt: 1
    next: coach

  - id: cab-slow
    text: "She eases off. Neither of you mentions it again."
    change: {Minutes: -5}
    deeds: [birdie]
    next: coach

  - id: cab-logged
    text: |-
      It is the right thing, and takes one line. She wipes the handle before she gives it up. Then she sits on the coal, facing backward.
    next: coach

  - id: coach
    title: The day coach
    picture: "art:coach"
    text: |
      **Rule 40. Trainmen will pass through the cars hourly, and be agreeable.**

      Clara Dunn has her head out of the window. She is nineteen. Two years ago she had a week of lungs left, and now she is learning Portuguese. Across from her a boy in short pants is reading about bridges. That is Emmett Pike. He has been twelve for thirty years.

      “I’d have been good at it,” he says. “Being a man.” He asks how a coupling works.

      The talk dies as you go by. Nobody looks at you. They look about four inches below your ear.
    truth: "Emmett is not asking out of interest. The passengers will be thirstier yet before the night is out."
    change: {Thirst: 1}
    choices:
      - {class: [priest], text: Lead them in a temperance hymn, to: coach-hymn}
      - {class: [wizard], text: Brew something from rust and beet juice, to: coach-brew}
      - {text: Roll up a sleeve, to: coach-sleeve}
      - text: "Get up a card game, to take their minds off it"
        check: {difficulty: 18, text: Be more interesting than your neck, pass: coach-cards, fail: coach-cut}
      - {text: Lock them in, to: coach-locked}

  - id: coach-hymn
    text: |-
      {hero} gives them “Lips That Touch”, leaving out the holy names so that nobody blisters. By the last verse they are holding hands, quite hard.
    change: {Thirst: -1}
    next: tank

  - id: coach-brew
    text: |-
      It is warm, red and horrible. They say that it is just like the real thing, in the voice of people given a knitted tie.
    change: {Thirst: -1}
    next: tank

  - id: coach-sleeve
    text: |-
      Mrs Orlo does it with a lancet and a teaspoon. One each, and no seconds. They say thank you. {hero} sits down for a bit.
    change: {Thirst: -2}
    deeds: [gave-blood]
    hurt: 2
    next: tank

  - id: coach-cards
    text: |-
      Emmett takes you for four dollars. You deal him in as Mr Pike, and offer him a cigar. He does not light it. He keeps it in his hand all night.
    change: {Thirst: -1}
    deeds: [emmett-friend]
    next: tank

  - id: coach-cut
    text: "It is going well until {hero} gets a paper cut. You have never heard a car so quiet."
    change: {Thirst: 1}
    next: tank

  - id: coach-locked
    text: "“Very sensible,” says Mrs Orlo, through the door. She had hoped that you would not think of it."
    deeds: [locked]
    next: tank

  - id: tank
    title: Tank Nine
    picture: "art:water-tower"
    text: |
      **Rule 52. No engine shall pass a tank without taking water.**

      There is a padlock on the spout. Under it stands a farmer in his church suit, with some hired men and a bundle of sharpened fence.

      “Asa Dunn,” he says. “You have my daughter. I don’t want the rest, only the old one in the baggage car. I read that if he goes, she’s cured.” He has sold the farm to pay for this. He has brought her winter coat.
    truth: |-
      The book is right, as far as it goes. She would be just as she was, with a week to live. He has not thought of that.
    choices:
      - {class: [thief], text: Have the padlock off while he is talking, to: tank-picked}
      - text: "Ask him to come aboard alone, and hear it from her"
        check: {difficulty: 18, text: Get him to put down the stake, pass: tank-aboard, fail: tank-fight}
      - {at-least: {Coal: 2}, text: "Run on dry, and force the fire (2 coal)", to: tank-dry}
      - {text: Take the water, to: tank-fight}

  - id: tank-picked
    text: |-
      He has a speech, and it lasts just about a tankful. He is still giving it when the train starts. He runs alongside, and all that he can think to do is throw the coat.
    deeds: [coat]
    next: orchard

  - id: tank-aboard
    text: |-
      She tells him in the vestibule. Cured is what she was before, Pa. You remember. You held the basin. He is quiet for a mile or so, and then he says that she had better put the coat on anyway.
    change: {Minutes: -3}
    deeds: [asa-aboard]
    next: orchard

  - id: tank-dry
    text: "You go through with the whistle tied down. Clara sees who it is, and pulls her head in."
    change: {Coal: -2}
    next: orchard

  - id: tank-fight
    text: "Asa shuts his eyes and nods. The hired men spread out along the train."
    fight:
      foes:
        - {foe: Stake Man, count: [1, 3, 4, 5, 6], size: {hand: [4, 3, 3, 3, 3]}}
      win: tank-won
      lose: tank-lost
      stand-off: orchard

  - id: tank-won
    text: |-
      He unlocks the spout himself. He asks if you would give her the coat. It is a long walk back to where the farm was.
    change: {Minutes: -3}
    deeds: [coat]
    heal: 2
    next: orchard

  - id: tank-lost
    text: |-
      The hired men are paid by the head, and do not trouble to find the baggage car. Asa screams at them to stop. In the end he turns the spout on them. There are three empty seats, with dust on them.
    change: {Minutes: -5, Passengers: -3}
    rest: full
    next: orchard

  - id: orchard
    title: Flagged down
    picture: "art:orchard"
    text: |
      **Rule 9. Any object waved violently by any person is a signal to stop.**

      It is a petticoat. Behind it are Inez Amaya, five children, and nine hundred peach trees in full bloom. The air has gone still and bright. It will freeze by four.

      “Seven years to get a crop,” she says. “This is it. I have the smudge pots, and nothing to burn.” She is looking at your tender. There are {Coal} tons in it, and a mountain to come.
    truth: |-
      Without help she loses the place. Smoke from nine hundred pots would lie along the foot of the mountain until well after dawn.
    choices:
      - {at-least: {Coal: 2}, text: "Shovel it off (2 coal)", to: orchard-coal}
      - {text: "Ask the passengers to fan the trees (8 minutes, and thirsty work)", to: orchard-wings}
      - {class: [fighter], text: "Tear up the siding for her to burn (3 minutes)", to: orchard-ties}
      - {text: Tell her that you are sorry, to: orchard-left}

  - id: orchard-coal
    text: |-
      The children run it down the rows in their nightshirts. Looking back, you see the lights come on one by one, and a great flat roof of smoke begin to spread.
    change: {Coal: -2}
    deeds: [peaches, smoke]
    next: junction

  - id: orchard-wings
    text: |-
      They are shy about changing in company. Then the whole night shift goes up together, and beats the warm air down through the blossom. The smallest Amaya will be called a liar all her life. They come back panting.
    change: {Minutes: -8, Thirst: 1}
    deeds: [peaches]
    next: junction

  - id: orchard-ties
    text: |-
      {hero} pulls sixty railroad ties like carrots, and something in the back goes twang. They are solid tar. The smoke is tremendous.
    change: {Minutes: -3}
    deeds: [peaches, smoke]
    hurt: 1
    next: junction

  - id: orchard-left
    text: "She nods, and steps off the track. She is putting the petticoat round the nearest tree."
    deeds: [frost]
    next: junction

  - id: junction
    title: Widow’s Trestle
    picture: "art:trestle"
    text: |
      **Rule 66. In case of doubt, the safe course must be taken.**

      The safe course goes round by the river, and costs ten minutes. You have {Minutes}. The other is four hundred feet of condemned timber, with the moon showing through it.

      It would bear you more easily without the freight. That is a box of earth for each passenger, dug from wherever was home. They can live without it. They just never sleep well again.
    truth: "The trestle will bear the train at one exact speed. An engineer with good ears could find it."
    choices:
      - deed: [birdie]
        text: Let Birdie feel her way over by ear
        check: {difficulty: 15, text: Keep everyone dead quiet, pass: trestle-over, fail: trestle-breaks}
      - text: Take it at a run
        check: {difficulty: 21, text: Get over before it notices, pass: trestle-over, fail: trestle-breaks}
      - {text: "Throw out the earth, and cross light", to: trestle-light}
      - {text: "Go round (10 minutes)", to: trestle-round}

  - id: trestle-over
    text: |-
      Every timber has its own note. The last car comes off the end, and behind you the whole tune sits down in the river.
    next: thirst

  - id: trestle-breaks
    text: |-
      The tender drops a wheel through. You hang there, looking at a ton of coal getting smaller, until {hero} goes underneath with a jack.
    change: {Coal: -1, Minutes: -5}
    hurt: 1
    next: thirst

  - id: trestle-light
    text: |-
      They do it themselves. Ohio goes over the side, and Sweden, and a bit of Sonora. One old man keeps back a pinch in his hat.
    deeds: [no-earth]
    next: thirst

  - id: trestle-round
    text: "It is a pretty line, along the water. Everybody has a watch out."
    change: {Minutes: -10}
    next: thirst

  - id: thirst
    text: "Three o’clock. It is the hour when they used to have their dinner."
    change: {Thirst: 1}
    branch:
      - {at-most: {Thirst: 3}, to: pledge-holds}
      - {deed: [locked], to: pledge-locked}
      - {to: pledge-breaks}

  - id: pledge-holds
    text: |-
      Mrs Orlo calls the roll, and each one answers with the number of days. It is over four thousand, for most. Nobody has to start again.
    next: baggage

  - id: pledge-locked
    text: |-
      The lock holds. You listen to it holding for twenty minutes. When you open up, four have gone out of the window after a sheep camp, and Mrs Orlo is crossing off their names. You never hear how the shepherds got on.
    set: {Thirst: 2}
    change: {Passengers: -4}
    deeds: [shepherds]
    next: baggage

  - id: pledge-breaks
    title: Off the wagon
    picture: "art:coach"
    text: |-
      Mr Abbott, who taught Sunday school by correspondence, unpins his ribbon and lays it on the seat. “I am so very sorry,” he says, from the ceiling.
    truth: "They heal whenever they bite. Knocked down, they will come to themselves."
    fight:
      foes:
        - {foe: Backslider, count: [1, 2, 3, 4, 5], size: {hand: [3, 2, 2, 2, 2], health: [1, 1, 1, 1, 1]}}
      ambush: true
      win: pledge-mended
      lose: pledge-drunk
      stand-off: baggage

  - id: pledge-mended
    text: |-
      You sit on them until it passes. Mrs Orlo pins the ribbons back on. “One,” she says, and they say it after her.
    set: {Thirst: 2}
    next: baggage

  - id: pledge-drunk
    text: |-
      They stop in time. It takes Mrs Orlo, the fire axe and the emergency brake. You wake with a neat bandage, and a signed apology.
    set: {Thirst: 0}
    change: {Minutes: -5}
    next: baggage

  - id: baggage
    title: The baggage car
    picture: "art:baggage-car"
    text: |
      **Rule 73. Trainmen will not converse with the freight.**

      The box has six chains on it. “Do sit,” it says. Mr Vesey never took the pledge. He made every one of them, and he asked only Clara.

      “They keep me like a bad tooth. If the sun has me, you see, they all go back to where I found them. Twenty-two would get up and have breakfast. The rest I found on deathbeds, or very long ago.” The chains shift. “That child has been at my coupling with a ruler. And you are hurt, and there are horses behind us. I could make you very quick, for an hour. I ask one link.”
    truth: "All of it is true. With one link gone he will be out within the year."
    rest: full
    choices:
      - {text: "Take the spare pin, and go and find Emmett", to: emmett}
      - {text: File through one link, to: vesey-deal}
      - text: Make him tell you about the horses for nothing
        check: {difficulty: 18, text: Flatter a very old man, pass: vesey-talks, fail: vesey-laughs}

  - id: emmett
    text: |-
      He is on the step, with the ruler. “I never got asked,” he says. “I was fetching the cow. I know about Clara. I like Clara. I have done it as a sum, and I have done it as a story, and I am still twelve.” You sit with him a while. It is all that you have.
    deeds: [emmett-friend]
    give: [Coupling Pin]
    next: roof

  - id: vesey-deal
    text: |-
      It parts like cheese. Something cold comes through the keyhole and gets in behind your eyes, and all your aches go out like lamps. The night is as plain as noon.
    deeds: [link-cut]
    boon: {name: Mr Vesey’s compliments, bonus: 2}
    next: roof

  - id: vesey-talks
    text: |-
      He has been dodging Colonel Early for four hundred years, and is dying to tell someone how. The Colonel cannot look behind him. He has never once seen a shadow.
    deeds: [knows-shadow]
    next: roof

  - id: vesey-laughs
    text: |-
      He tells you a long story about Lisbon. It is only when it ends that you notice how long, and that {hero} has been leaning closer and closer to the keyhole.
    change: {Minutes: -3}
    next: roof

  - id: roof
    title: False dawn
    picture: "art:train-roof"
    text: |
      **Rule 81. Persons not holding tickets will be put off.**

      There is a grey line along the east, and pieces of it are coming loose. They are riders. They go ahead of the morning to put out the stars, and they come up level with the roof without touching the ground. One has a bugle, and is wetting his beak.
    truth: "The bugler can call one more rider. Their touch dazzles for a round."
    choices:
      - {class: [gunslinger], text: Put a bullet down the bugle, to: roof-shot}
      - {text: Meet them on the roof, to: outriders}
      - {at-least: {Coal: 1}, text: "Smother them in smoke first (1 coal)", to: roof-smoke}

  - id: roof-shot
    text: |-
      Ninety yards, from a moving train. It makes a noise like a trodden goose, and every horse in the troop shies.
    boon: {name: Shying horses, bonus: 1, to: attacks}
    next: outriders

  - id: roof-smoke
    text: "A ton of slack goes on all at once. For a little while it is midnight again, on the roof."
    change: {Coal: -1}
    boon: {name: Smoke, bonus: 2, to: defences}
    next: outriders

  - id: outriders
    text: "They step from the saddle to the roof. The tar begins to steam."
    fight:
      foes:
        - {foe: Bugler, size: {hand: [3, 4, 4, 4, 4], health: [0, 1, 2, 2, 2]}}
        - {foe: Outrider, count: [1, 3, 5, 7, 9], size: {hand: [2, 3, 4, 4, 4]}}
      win: roof-held
      lose: roof-lost
      stand-off: grade

  - id: roof-held
    text: |-
      The last one goes out like a match. All over the territory, roosters clear their throats and then think that they must have been mistaken.
    change: {Minutes: 3}
    next: grade

  - id: roof-lost
    text: |-
      They ride down the roof, prising up the lamp vents. It is only grey light, and it only gets two. Clara drags you in by the heels, with her sleeves smoking.
    change: {Minutes: -3, Passengers: -2}
    next: grade

  - id: grade
    title: The Stair
    picture: "art:night-train"
    text: |
      **Rule 90. An engine that cannot lift its train will leave part of it.**

      Six miles, straight up. Coal, {Coal} tons. Lead, {Minutes} minutes. The beat of the engine slows until you could count it on your fingers. Mrs Orlo has bound up your hurts, without breathing in.

      Ten of the oldest have moved to the second coach, and put on their hats. “We have talked it over,” says one. “We are the heavy end. We should quite like to see it, you know. We hear it’s pink.”
    truth: "They mean it. Each way up the hill costs something that you will miss at the top."
    rest: full
    choices:
      - {at-least: {Coal: 3}, text: "Pour on the coal (3 coal)", to: grade-coal}
      - text: "Break up the seats and the shutters, and burn those"
        check: {difficulty: 18, text: Feed a coach to an engine, pass: grade-seats, fail: grade-stall}
      - {text: "Keep everyone, and crawl (10 minutes)", to: grade-crawl}
      - {text: Let the second coach go, to: grade-cut}

  - id: grade-coal
    text: |-
      The stack throws sparks like a forge. The ten take off their hats again. One or two look a little put out.
    change: {Coal: -3}
    next: summit

  - id: grade-seats
    text: |-
      Plush, walnut and somebody’s cradle. She takes the hill on furniture. There is nothing left aboard to hide under.
    change: {Minutes: -3}
    next: summit

  - id: grade-stall
    text: "The company’s walnut turns out to be painted tin. You stall, and everyone gets out and pushes."
    change: {Minutes: -12}
    next: summit

  - id: grade-crawl
    text: |-
      You could walk faster, and some do, to save weight. Behind you the grey is turning the colour of a peach.
    change: {Minutes: -10}
    next: summit

  - id: grade-cut
    text: |-
      You switch it out at the spur, and it rolls away east, quite gently. They have all gone over to that side and let down the windows. The engine leaps.
    change: {Minutes: 5, Passengers: -10}
    deeds: [ten-gone]
    next: summit

  - id: summit
    title: Colonel Early
    picture: "art:tunnel"
    text: |
      **Rule 99. The company is not liable for acts of God, or of His officers.**

      The tunnel is in sight, and the canyon is through it. A horse the colour of a struck match is standing across the rails. Its rider has gold on every seam. It is hard to look at his buttons.

      “Morning,” he says. It is the name of his regiment. “I have no quarrel with these people. I want the box. Leave it on the track, and I will walk my horse, and those who can will see a very fine day. Otherwise I come through the train.”
    also:
      - at-least: {Minutes: 15}
        text: |-
          You are {Minutes} minutes ahead of his main force, and he keeps glancing at his watch. It is still good and dark.
      - at-most: {Minutes: 4}
        text: "The peaks above you are already alight. You will have it full in the face."
    truth: "He gets stronger every round. He will keep his word, and Clara will be dead in a week."
    notes: |-
      If the party loses, a lead of ten minutes still gets some of the train in, and with the orchard’s smoke all of it.
    choices:
      - {text: Tell him that the box has a ticket, to: refuse}
      - {deed: [knows-shadow], text: "Tell him so, and keep in his shadow", to: refuse-shadow}
      - {class: [duelist], text: Remind him that the challenged party picks the ground, to: refuse-duel}
      - {deed: [link-cut], text: Let Mr Vesey look out through your eyes, to: refuse-vesey}
      - {text: Leave the box on the track, to: end-morning}

  - id: refuse-shadow
    text: "He has one forty feet long, and no idea of it. You step in. He turns round and round like a dog."
    boon: {name: In his shadow, bonus: 1, to: defences}
    next: refuse

  - id: refuse-duel
    text: "He is a gentleman, and it is the code. {hero} picks the shady side of the tender."
    boon: {name: Choice of ground, bonus: 1, to: attacks}
    next: refuse

  - id: refuse-vesey
    text: |-
      “Hello, Early,” says {hero}, in a voice like a drawer opening. It knows every stroke that the Colonel has. It takes some getting rid of, afterwards.
    boon: {name: Four hundred years’ practice, bonus: 2, to: attacks}
    next: refuse

  - {id: refuse, text: "“Pity,” he says, and draws a sabre like the crack under a door.", next: sunup}

  - id: sunup
    title: Sunup
    picture: "art:tunnel"
    text: "The train creeps for the tunnel. You have to keep him off it for as long as that takes."
    truth: "He gets stronger every round, so he is the one to hit."
    branch:
      - {at-least: {Minutes: 15}, to: in-dark}
      - {at-most: {Minutes: 4}, to: in-glare}
      - {to: colonel}

  - id: in-dark
    text: "Every minute that you saved is standing at your back."
    boon: {name: Still dark, bonus: 1, to: defences}
    next: colonel

  - id: in-glare
    text: "You pull your hat down as far as it goes."
    boon: {name: Sun in your eyes, bonus: -1, to: attacks}
    next: colonel

  - id: colonel
    text: "He puts in his spurs. The frost goes off the rails ahead of him."
    fight:
      foes:
        - foe: Colonel of the Morning
          name: Colonel Early
          size: {hand: [5, 7, 6, 8, 9], health: [3, 5, 5, 5, 7]}
        - {foe: Outrider, count: [0, 3, 4, 6, 8], size: {hand: [2, 6, 5, 5, 5], health: [0, 0, 1, 1, 1]}}
      win: coupling
      lose: overtaken
      boss: true

  - id: overtaken
    text: |-
      You are on your back on the ballast. He steps over you, and raises his arm, and the whole east comes up at the gallop.
    branch:
      - {deed: [smoke], at-least: {Minutes: 10}, to: end-smoke}
      - {at-least: {Minutes: 10}, to: end-half}
      - {to: end-dust}

  - id: coupling
    title: The last coupling
    picture: "art:train-roof"
    text: |
      The Colonel sits down on the bank, and for the first time since the world began it is going to be late. The engine is in the tunnel. Then the coaches. The baggage car is still outside when you hear the chink.

      Emmett has the pin halfway out. Clara is in the doorway behind him. She is much stronger than he is, and she has not moved.

      “I won’t stop him,” she says. “I had two years that weren’t mine. But I won’t say that I don’t want more. I want all of it.” They both look at the crew. It is in the rule book, somewhere.
    also:
      - {deed: [asa-aboard], text: "Asa Dunn has hold of her coat, by the hem, where she will not notice."}
    truth: |-
      There is no way to give both of them what they want. Emmett would wait, for someone who has treated him as a man, but not for ever.
    advance: true
    choices:
      - deed: [emmett-friend]
        text: Ask Mr Pike to name a date instead
        check: {difficulty: 18, text: "Put it to him, man to man", pass: end-date, fail: pin-pulled}
      - {text: Put the pin back, to: end-canyon}
      - {text: Let him pull it, to: end-morning}

  - id: pin-pulled
    text: |-
      “People have been telling me to wait till I’m older,” he says, and pulls. The gap is a foot wide. Then it is two.
    choices:
      - {item: [Coupling Pin], text: Jump for it with the spare pin, to: pin-caught}
      - {text: Let it roll, to: end-morning}

  - id: pin-caught
    text: |-
      {hero} goes across with one arm through each link, and is for a moment the coupling. The spare drops home.
    take: [Coupling Pin]
    hurt: 2
    next: end-canyon

  - id: end-date
    title: Ten years from Tuesday
    picture: "art:canyon"
    text: |
      He says five. She says twenty. They shake on ten, and Mrs Orlo takes the minutes. On that day the box goes up to the rim, and everybody knows it, all {Passengers} of them.

      It is a strange town. Nobody puts anything off. Clara has been to Lisbon, in a trunk, and is starting on the cello. Emmett has the bridge all drawn, and a razor in a drawer. They have supper together on Sundays, and neither can look at the calendar while the other is in the room.
    also:
      - {deed: [link-cut], text: "That is if the chains last. You have not told anyone about the link."}
      - deed: [birdie]
        text: "The log shows that Engineer Kowal brought her last train in on time. It shows nothing else."
      - deed: [peaches]
        text: "Every August a crate of peaches comes. They cannot eat them. They pass them round and smell them."
    ending: won

  - id: end-canyon
    title: All passengers delivered
    picture: "art:canyon"
    text: |
      The dark closes over the last car like water. You count {Passengers} down the steps, and one box. Mrs Orlo signs for them.

      They have a bakery going in a month. Miners ride thirty miles for the bread. Clara writes to you, in several languages, about everything. Emmett does not write. He has built a small, perfect bridge over the creek, and he sits under it. He will be twelve in the spring.
    also:
      - deed: [asa-aboard]
        text: "Asa Dunn keeps cattle on the rim, and comes down every evening with the churns."
      - deed: [coat]
        text: "You gave her the coat. She does not feel the cold, and she is never seen without it."
      - {deed: [no-earth], text: "None of them sleeps well. You can hear them all day long, turning over."}
      - deed: [link-cut]
        text: |-
          In November the box is found open. You start reading the out-of-town papers, and wishing that you did not.
    ending: won

  - id: end-morning
    title: A very fine day
    picture: "art:sunrise"
    text: |
      Mr Vesey says something in Latin, and is a smell of old pennies. Then the coughing starts, and the crying, and somebody’s stomach rumbles. The ones who were very old go quietly, where they sit. Mrs Orlo has time to take off her ribbon.

      The rest climb down and stand in it, with their hands up. Emmett’s voice breaks in October. He builds the new trestle, and has four daughters, and the first is Clara.

      She had nine days, as it turned out. She spent them outdoors. She got a freckle, and showed it to everybody.
    also:
      - deed: [asa-aboard]
        text: "Her father held the basin. He never said that it was what he had asked for, and neither did she."
      - deed: [frost]
        text: "You go home by way of the orchard. It is black from end to end, and there is a sign on the gate."
    ending: won

  - id: end-smoke
    title: Overcast
    picture: "art:orchard"
    text: |
      And it cannot find you. Nine hundred smudge pots have been going since two, and the smoke has come up the mountain like a brown dog. The Colonel rides about in it, coughing, and shouting for his bugler.

      It buys four minutes. The train goes in with its paint bubbling, {Passengers} passengers and a box, and nothing settled among them. Clara comes back for you with a blanket over her head. The almanac gives that day as cloudy, and the peaches as exceptional.
    ending: won

  - id: end-half
    title: The front coach
    picture: "art:tunnel"
    text: |
      You had saved nearly enough. The engine gets in, and the first coach, and the box, which Mr Vesey has somehow had moved up. The light comes down across the train like a paper knife.

      Fourteen get down in the canyon. They had given the front seats to the children, so Emmett is one. He asks you to go through the other coach for him. You find a Portuguese grammar, with the place marked.
    ending: lost

  - id: end-dust
    title: Arrived empty
    picture: "art:sunrise"
    text: |
      It comes in at every window. There is no noise. Mrs Orlo had got them singing, and it just gets thinner, until it is the wheels.

      The train rolls into the canyon at six minutes past six. You go through the cars, as the rule requires, and collect {Passengers} ribbons. In the baggage car, in the dark, inside six chains, somebody clears his throat and asks if you would care for a job.
    ending: lost
