about: The Study cards left over are discarded when the last enemy dies, though an ally could be attacked (W26).
system: showdown
trump: s
cast:
  - {name: Merel, class: wizard, hand: [], health: [4h]}
  - {name: Brand, class: fighter, hand: []}
  - {name: Rat, hand: []}
steps:
  - gm fight
  - next 2c 2d 5c 9c Kc
  - Merel study
  - Merel pass
  - Brand draw
  - Brand pass
  - Rat draw
  - Rat pass
  - Merel unleash
  - Merel attack Rat 5c
  - Rat defend 2d
  - expect: {turn: Brand, discards: 4, Merel: {study: []}, Rat: {dead: true}}
