about: Leaving a fight dodges no attack, no Poison and no prayer's debt, and refills no hand.
system: showdown
trump: s
seed: 1
cast:
  - {name: Bandit, hand: [Ad, Kd], health: [6c]}
  - {name: Pia, class: priest, hand: [4c, 5c], health: [Kc, Qc]}
steps:
  - gm fight Bandit Pia
  - gm add-effect Pia poison threshold=14 rounds=2
  - next 8d
  - Bandit draw
  - Bandit attack Pia Kd
  - gm sit-out Pia
  - expect: {turn: Bandit, Pia: {absent: true}, Bandit: {hand: [Ad, 8d]}}
  - next 9h 10h Jh
  - gm return Pia
  - expect: {Pia: {hand: [9h], face-up: [10h], face-down: 1}}
  - next 7d
  - Bandit draw
  - Bandit attack Pia Ad
  - Pia defend 9h
  - next 3d
  - Pia pray Pia
  - gm sit-out Pia
  - gm return Pia
  - expect: {Pia: {hand: [], poisoned: 2}}
  - Bandit draw
  - Bandit pass
  - expect: {turn: Pia}
  - refused: Pia draw
  - Pia rest
