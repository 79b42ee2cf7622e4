about: The GM hurts, heals, kills and revives. An attack on someone who dies is called off.
system: showdown
trump: s
cast:
  - {name: Brand, class: fighter, hand: [9c], health: [Kc, 4c]}
  - {name: Bandit, hand: [3d], health: [6c]}
steps:
  - gm hurt Brand 3
  - expect: {Brand: {face-down: 0, face-up: [Kc], wounds: [4c]}}
  - next 2h 5h
  - gm cure Brand 2
  - expect: {Brand: {face-down: 1, face-up: [4c], wounds: []}}
  - gm fight
  - Brand draw
  - Brand attack Bandit 9c
  - gm kill Bandit
  - expect: {turn: Brand, Brand: {hand: [9c, 5h]}, Bandit: {dead: true}}
  - next Jd 7d
  - gm revive Bandit
  - expect: {Bandit: {dead: false, hand: [Jd], face-down: 1}}
  - gm hurt Bandit 3
  - expect: {Bandit: {dead: true}}
