system: showdown
name: The Saloon
preset: tuned
scenes:
  - id: door
    title: The door
    text: Somebody is playing the piano badly.
    choices:
      - {text: Say so, to: brawl}
      - {text: Slip past, check: {difficulty: 18, pass: upstairs, fail: brawl}}
  - id: brawl
    title: A music lover
    hurt: 1
    fight: {foes: [{foe: Rattler, count: [1, 1, 2, 2, 3]}], ambush: true, win: upstairs, lose: street}
  - {id: street, title: The street, heal: 2, rest: day, next: door}
  - {id: upstairs, title: Upstairs, advance: true, ending: won}
