system: showdown
kind: tutorial
name: The Mail Goes Through
about: Learn Showdown by playing it. One letter, one mile, and one rule at a time.
length: 5 minutes
preset: tuned
hero: {name: Brand, class: fighter}

scenes:
  - id: mule
    title: The mule
    picture: art:mail-road
    text: |
      You have one letter left to deliver, and the post office’s mule has sat down in the road.

      To try something, **play a card**. The top card of the deck is added to it, and the total must beat the target.
    trump: s
    hand: [Qd, 9c, 8h, 4c]
    draws: [9h, 7d]
    coach:
      - {when: play, cards: [Qd], text: "Play {cards}. {outcome}"}
      - {when: play, text: "Play {cards}. {outcome}"}
      - {when: any, text: "A good move now: {move}."}
    check: {text: Get the mule up, difficulty: 15, pass: mule-up, fail: mule-down}

  - id: mule-up
    text: More than 15. The mule rises as though it had been about to anyway. That was a **test**, and anything short of a fight is settled the same way.
    next: snake

  - id: mule-down
    text: Not more than 15, so you walk, and the mule follows to see how you get on. That was a **test**. Failing one changes the story, but does not stop it.
    next: snake

  - id: snake
    title: The mailbox
    picture: art:mail-road
    text: |
      The letter is for Miss Adeline Crake. There is a rattlesnake in her mailbox, and it considers itself the occupant.

      In a fight, your turn is two steps: **draw**, then **attack**. You and your foe each put a card face down, and the higher one wins.
    trump: s
    hand: [Kh, 9c, 8h, 7d]
    draws: [10c]
    coach:
      - {when: draw, text: "Every turn starts with a card. Draw yours."}
      - {when: attack, round: 1, cards: [Kh], text: "Attack with a high card, such as {cards}. One hit will do for a snake."}
      - {when: attack, text: "Attack with {cards}. The higher card wins."}
      - {when: defend, text: "You are attacked. Defend with {cards}."}
      - {when: flip, text: "You are hit. Turn up a health card: each one soaks up two hits."}
      - {when: any, text: "A good move now: {move}."}
    fight:
      foes:
        - {foe: Rattler, name: The Occupant, size: {hand: 1}, cards: [4h]}
      win: snake-gone
      lose: carried-in

  - id: snake-gone
    text: The late occupant leaves no forwarding address. Under it is a note. “Gone to the creek. Bring it to me there, and do not let my brothers see.”
    next: gate

  - id: gate
    title: The first brother
    picture: art:creek
    text: |
      Virgil Crake is leaning on the creek gate with an ace in his hatband. “Nothing beats an ace,” he says. “Give me the letter.”

      Two cards do. One suit is **trump**, and just now it is spades. The trump 2 beats an ace, and the trump 3 beats everything. Other trumps only win ties.
    trump: s
    hand: [2s, Kd, 9d, 6h]
    draws: [8c]
    coach:
      - {when: draw, text: "Every turn starts with a card. Draw yours."}
      - {when: attack, round: 1, cards: [2s], foes-hold: [Ad], text: "He has an ace, whatever the odds say. Attack with {cards}: the trump 2 beats it."}
      - {when: attack, text: "Attack with {cards}. The higher card wins."}
      - {when: defend, text: "You are attacked. Defend with {cards}."}
      - {when: flip, text: "You are hit. Turn up a health card: each one soaks up two hits."}
      - {when: any, text: "A good move now: {move}."}
    fight:
      foes:
        - {foe: Bandit, name: Virgil Crake, size: {hand: 1, health: 0}, cards: [Ad]}
      win: gate-open
      lose: carried-in

  - id: gate-open
    text: Virgil goes down in the nettles like a dropped saddle. The table counts him as dead, which is how he will tell it at supper. From behind the cottonwood comes a sigh, at about the height of a hayloft.
    next: creek

  - id: creek
    title: The other brother
    picture: art:creek
    text: |
      Little Walter has two aces in his hand and another up his sleeve, and he swings first. This is going to hurt.

      But **every card that he plays is gone**, and he must defend with something. Attack with a low card, and he wastes an ace on it.
    trump: s
    hand: [Qh, 3h, Kc, 4d]
    draws: [Ah, 5h, 7c, 4c, 3d, 6c, 2c, Kd]
    coach:
      - {when: defend, foes-hold: [Ac, Ad, Ah, As], text: "He has nothing but aces, whatever the odds say, so this may hurt. Defend with {cards}."}
      - {when: attack, cards: [3h], foes-hold: [Ac, Ad, Ah, As], text: "All that he holds is aces. Bluff with {cards}, to draw one out."}
      - {when: attack, cards: [4d], foes-hold: [Ac, Ad, Ah, As], text: "All that he holds is aces. Bluff with {cards}, to draw one out."}
      - {when: attack, cards: [5h], foes-hold: [Ac, Ad, Ah, As], text: "All that he holds is aces. Bluff with {cards}, to draw one out."}
      - {when: attack, cards: [6c], foes-hold: [Ac, Ad, Ah, As], text: "All that he holds is aces. Bluff with {cards}, to draw one out."}
      - {when: draw, text: "Every turn starts with a card. Draw yours."}
      - {when: attack, text: "Attack with {cards}. The higher card wins."}
      - {when: defend, text: "You are attacked. Defend with {cards}."}
      - {when: flip, text: "You are hit. Turn up a health card: each one soaks up two hits."}
      - {when: wound, text: "Take {cards} as a wound. It lasts beyond the fight, and stops you playing that rank."}
      - {when: any, text: "A good move now: {move}."}
    fight:
      ambush: true
      foes:
        - {foe: Bandit, name: Little Walter, face: troll, size: {hand: 2, health: 0}, cards: [Ac, Ad]}
      win: walter-down
      lose: carried-in

  - id: walter-down
    text: Walter falls slowly, like a barn. Somebody on the bank says that it was about time.
    next: adeline

  - id: carried-in
    text: You come round on the creek bank with a wet handkerchief on your face. Somebody has dragged you the rest of the way by the mailbag.
    next: adeline

  - id: adeline
    title: Miss Crake
    picture: art:creek
    text: |
      Adeline Crake reads the letter standing up. Her brothers think that it is from a man. It is from a medical college, and term starts on Monday.

      She looks over your bruises with real interest. “May I?”
    coach:
      - {when: choose, text: "Between fights your hand refills, and the story is yours to steer. Pick either."}
    choices:
      - {text: Be her first patient, to: patient}
      - {text: Lend her the mule to catch the train, to: lend}

  - id: patient
    text: She has only ever done cattle, and it shows, but you feel a great deal better.
    rest: full
    next: delivered

  - id: lend
    text: The mule, which has never hurried for the government, leaves at a gallop.
    next: delivered

  - id: delivered
    title: Delivered
    picture: art:creek
    text: |
      That is Showdown: draw, put a card down, and make them spend their best on your worst. If your hand runs low, you can **rest** instead of attacking, and draw two more.

      You played a Fighter, who has no tricks. The other six classes have one or two each, and **The Late Witness** has work for them all.
    ending: won
