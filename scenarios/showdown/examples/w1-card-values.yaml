about: The trump 2 beats an ace, but the trump 4 loses to a 5 (W1).
system: showdown
trump: h
cast:
  - {name: Brand, class: fighter, hand: [2h, 4h], health: [6c, 7c, 8c, 9c]}
  - {name: Knight, hand: [As, 5c], health: [6d, 7d]}
steps:
  - gm contest Brand Knight
  - Brand play 2h
  - next 10c 10d  # both replace their cards (W18)
  - Knight play As
  - expect: {result: success}
  - gm contest Brand Knight
  - Brand play 4h
  - next Jc Jd
  - Knight play 5c
  - expect: {result: failure}
