system: suits
name: The Gate
preset: tuned
items: [{name: Brass Key, text: It is warm.}]
scenes:
  - id: gate
    title: The gate
    text: |
      A gate, and
      a guard.

      It rains.
    truth: The guard is asleep.
    notes: Let them dither.
    choices:
      - {text: Fight, to: brawl}
      - {text: Search, once: true, to: search}
      - {text: Unlock it, item: Brass Key, to: inside}
      - {text: Preach, class: priest, to: inside}
      - {text: Read the wall, spell: Witchlight, to: inside}
      - {text: Climb, check: {ability: climbing, difficulty: 4, pass: inside, fail: brawl}}
      - {text: Sense it, check: {ability: detect-magic, difficulty: 4, pass: inside, fail: brawl}}
  - {id: search, text: "{hero} digs.", give: [Brass Key, Longsword], deeds: dug, hurt: 9, next: gate}
  - id: brawl
    title: The guard wakes
    text: Oh dear.
    fight:
      foes: [{foe: Goblin, count: [1, 2, 3, 4, 5], size: {hits: [1, 2, 3, 4, 5]}}]
      win: inside
      lose: cell
  - {id: cell, title: The cell, text: You wake., choices: [{text: Sleep, to: dawn}]}
  - {id: dawn, title: Dawn, rest: full, advance: true, boon: {name: Cross, bonus: 1, to: attacks}, next: gate}
  - {id: inside, title: Inside, text: Dry at last., also: [{deed: dug, text: Muddy too.}], ending: won}
