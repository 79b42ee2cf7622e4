system: suits
kind: tutorial
name: A Lesson
hero: {name: Bran, class: warrior}
scenes:
  - id: beam
    title: A beam
    hand: [8c, Qh, 3s, 5d]
    draws: [9h, 2d]
    coach: [{when: attack, text: Not now.}, {when: play, text: Play the club.}]
    check: {ability: might, difficulty: 16, pass: lifted, fail: stuck}
  - {id: lifted, title: Lifted, ending: won}
  - {id: stuck, title: Stuck, ending: lost}
