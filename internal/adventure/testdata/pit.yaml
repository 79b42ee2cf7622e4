system: suits
kind: delve
name: The Pit
rooms: {clubs: [ledge], diamonds: [ledge], hearts: [ledge], spades: [ledge]}
turn-back: home
scenes:
  - {id: mouth, title: The mouth, next: onward}
  - id: ledge
    title: A ledge
    choices:
      - {text: Walk, to: onward}
      - {text: Leap, check: {ability: might, difficulty: 19, pass: onward, fail: fall}}
      - {text: Fall, to: fall}
  - {id: fall, title: Down, ending: lost}
  - {id: home, title: Home, ending: won}
