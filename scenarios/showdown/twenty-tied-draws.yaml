about: After twenty tied draws the actor loses and trump stays (W4).
system: showdown
trump: s
packs: 2
cast:
  - {name: Brand, class: fighter, hand: [Ac]}
  - {name: Bandit, hand: [Ad]}
steps:
  - gm fight
  - gm contest Brand Bandit
  - Brand play Ac
  - next 2c 2d 3c 3d 4c 4d 5c 5d 6c 6d 7c 7d 8c 8d 9c 9d 10c 10d Jc Jd
  - next 2c 2d 3c 3d 4c 4d 5c 5d 6c 6d 7c 7d 8c 8d 9c 9d 10c 10d Jc Jd
  - Bandit play Ad
  - expect: {result: failure, trump: s, discards: 42}
