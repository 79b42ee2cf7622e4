about: Both of piety's flips may be altered, each only once, and by a Mage of either side (S28, S29).
system: suits
cast:
  - {name: Pia, class: priest, hand: [8h, 2s], damage: 1}
  - {name: Mira, class: mage, hand: [9c]}
  - {name: Vex, class: mage, side: opponents, hand: [9d]}
steps:
  - next 3c 4c Kc 5c 6c 7c
  - Pia heal Pia 8h
  - Mira alter 3c
  - Vex alter 4c
  - expect: {result: success, Pia: {hand: [2s, 6c, 7c], damage: 0}, discards: 5}
