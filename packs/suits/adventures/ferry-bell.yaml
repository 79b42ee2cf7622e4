system: suits
kind: tutorial
name: The Ferry Bell
about: Learn Four Suits one rule at a time, by getting your bell back. The cards are arranged for the lesson.
length: 5 minutes
preset: tuned
hero: {name: Bran, class: warrior}

scenes:
  - id: boat
    title: Beat the number
    picture: art:ferry
    text: |
      You were the ferryman here until the river dried up. Last night somebody stole your bell, and tipped your boat against your door to slow you down.

      To shift it, play one card higher than 6.
    hand: [9d, 4h, 6s, 2d]
    coach:
      - {when: play, cards: [9d], text: "Play {cards}. You must beat the number: a tie fails."}
      - {when: play, text: "Play {cards}. {outcome}"}
      - {when: any, text: "A good move now: {move}."}
    check: {text: Shove the boat aside, ability: might, difficulty: 6, pass: boat-moved, fail: boat-stuck}

  - id: boat-moved
    text: The boat rolls over with a boom. You have drawn a new card for the one that you played, as you always do outside a fight.
    next: gate

  - id: boat-stuck
    text: The boat stays put, since only a card higher than the number will do. You leave by the window. Failing never stops the story, though it may cost you some dignity.
    next: gate

  - id: gate
    title: Your suit
    picture: art:mill
    text: |
      Small muddy footprints lead to the old mill, where a beam has fallen across the gate. Lifting it is difficulty 13, and no card in your hand beats that.

      But you are a Warrior, and your suit is clubs. Play a club at something you are trained in, such as might, and the top card of the deck is added to it. This is called trump.
    hand: [8c, Qh, 3s, 5d]
    draws: [9h]
    coach:
      - {when: play, cards: [8c], text: "Play {cards}. Only a club earns the extra card. {outcome}"}
      - {when: play, text: "Play {cards}. {outcome}"}
      - {when: any, text: "A good move now: {move}."}
    check: {text: Lift the beam, ability: might, difficulty: 13, pass: gate-lifted, fail: gate-crawled}

  - id: gate-lifted
    text: Your club and the deck’s card were enough. Twenty years of rowing other people’s cattle have been good for something, and the beam goes into the nettles.
    next: lock

  - id: gate-crawled
    text: The beam does not notice. Only a club would have brought a card from the deck with it. You crawl underneath, through the nettles.
    next: lock

  - id: lock
    title: Out of your depth
    picture: art:mill
    text: |
      The mill door has a padlock, difficulty 4. Warriors are not trained in locks.

      When you are untrained, a card can do no more than a 5 does, and your suit adds nothing. So this is the place to use up a small card.
    hand: [Kh, 5d, 2s, 10c]
    coach:
      - {when: play, cards: [5d], text: "Play {cards}, and keep your high cards. {outcome}"}
      - {when: play, text: "Play {cards}. {outcome}"}
      - {when: any, text: "A good move now: {move}."}
    check: {text: Worry at the padlock with a fish hook, ability: locks, difficulty: 4, pass: lock-open, fail: lock-shut}

  - id: lock-open
    text: It clicks open. Nobody is more surprised than you, except the goblin on the other side.
    next: goblin

  - id: lock-shut
    text: The hook snaps, and you say what you think of it. A goblin opens the door to ask you to keep the noise down.
    next: goblin

  - id: goblin
    title: Attack
    picture: art:mill-floor
    text: |
      The goblin has your best frying pan, and means to use it.

      To attack, add up as many cards as you like. It has toughness 4 and two hits. Beat 4 and you take one hit. Beat 8, twice its toughness, and you take both.
    hand: [6d, 3s, Jh, 2h]
    coach:
      - {when: attack, round: 1, cards: [6d, 3s], text: "Attack with {cards}, and keep a high card to defend with. {outcome}"}
      - {when: attack, text: "Attack with {cards}. {outcome}"}
      - {when: berserk, text: "Go berserk. Once a fight, it adds the top card of the deck to your attack."}
      - {when: pass, text: "Let this chance go by. A power that works once a fight is best kept for when it counts."}
      - {when: defend, text: "It swings back. Show {cards}: defending does not use a card up."}
      - {when: lose, text: "Your cards are your health. Give up {cards}: what you lose stays lost until you are healed."}
      - {when: done, text: "Choose Done. Cards that you play are replaced when the round ends."}
      - {when: any, text: "A good move now: {move}."}
    fight:
      foes:
        - {foe: Goblin, size: {hits: 2}}
      win: goblin-beaten
      lose: goblin-wins

  - id: goblin-beaten
    text: The goblin sits down in the flour. “It wasn’t for me,” it says. “It’s for her. She can’t sleep.” Overhead, the floorboards bend.
    rest: full
    next: ogre

  - id: goblin-wins
    text: You come round with a flat place on your head. The goblin has run off, appalled at itself. Overhead, the floorboards bend.
    rest: full
    next: ogre

  - id: ogre
    title: Defend
    picture: art:mill-floor
    text: |
      An ogre comes down the stairs with your bell on a string round her neck. She has not slept for a month, and she swings first.

      Her attack is her toughness, 6, plus a card from the deck. One of your cards is shown against it, and kept. If it falls short, you must give up a card big enough to cover the gap. Your cards are your health: lose them all and you are down.
    hand: [Qd, 9h, 5s, 3d]
    draws: [10s, 8h]
    coach:
      - {when: defend, text: "Show {cards}. You get it straight back. {outcome}"}
      - {when: lose, text: "Your cards are your health. Give up {cards}: what you lose stays lost until you are healed."}
      - {when: attack, text: "Attack with {cards}. {outcome}"}
      - {when: berserk, text: "Go berserk. Once a fight, it adds the top card of the deck to your attack."}
      - {when: pass, text: "Let this chance go by. A power that works once a fight is best kept for when it counts."}
      - {when: done, text: "Choose Done. Cards that you play are replaced when the round ends."}
      - {when: any, text: "A good move now: {move}."}
    fight:
      ambush: true
      foes:
        - {foe: Bog Ogre, name: Big Marl, size: {toughness: 6, hits: 4}}
      win: ogre-beaten
      lose: ogre-wins

  - id: ogre-beaten
    text: She slides down the wall and begins to cry. “Forty years I dropped off to that river,” she says, “and your bell going, over the water. I thought the bell might do on its own.”
    next: bell

  - id: ogre-wins
    text: You wake on a heap of sacks, with the ogre fanning you. “Sorry,” she says. “Forty years I dropped off to that river, and your bell going. I thought the bell might do on its own.”
    next: bell

  - id: bell
    title: Your call
    picture: art:mill-floor
    text: She holds it out. Not everything takes a card. Sometimes you just choose, and the story remembers.
    coach:
      - {when: choose, text: "There is no wrong answer. With friends, this would be a quick vote."}
    choices:
      - {text: Take your bell home, to: home}
      - {text: Lend it to her until the river is back, to: lent}

  - id: home
    title: One bell, no river
    picture: art:ferry
    text: |
      You hang the bell on its post, and at dusk you ring it, loudly enough to carry to the mill. A night’s sleep heals one lost card.

      That is the game: beat the number, love your suit, and keep a good card back. As for where the water went, play The River in Pawn.
    rest: day
    ending: won

  - id: lent
    title: A loan between neighbours
    picture: art:ferry
    text: |
      You walk home with the frying pan. Behind you a bell clanks twice, and then the snoring starts. A night’s sleep heals one lost card.

      That is the game: beat the number, love your suit, and keep a good card back. As for where the water went, play The River in Pawn.
    rest: day
    ending: won
