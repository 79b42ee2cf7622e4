about: A newcomer takes the last place in the order. An attack on someone who leaves is called off, and its card goes back (W6).
system: showdown
trump: s
cast:
  - {name: Brand, class: fighter, hand: [9c]}
  - {name: Bandit, hand: [10d]}
steps:
  - gm fight Bandit Brand
  - next 4d 2c 3c 5h
  - Bandit draw
  - gm add Wolf hand=1 health=1
  - Bandit pass
  - Brand draw
  - Brand attack Bandit 9c
  - gm leave Bandit
  - expect: {turn: Brand, discards: 2, Brand: {hand: [9c, 5h]}}
  - Brand pass
  - expect: {turn: Wolf, Wolf: {hand: [2c], face-down: 1}}
