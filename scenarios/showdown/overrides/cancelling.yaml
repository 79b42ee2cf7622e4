about: A cancelled attack gives both cards back, and a prayer made in it leaves no debt.
system: showdown
trump: s
cast:
  - {name: Bandit, hand: [Ad], health: [6c]}
  - {name: Pia, class: priest, hand: [4c, 5c], health: [Kc]}
  - {name: Odo, class: priest, hand: [7c], health: [Qc]}
steps:
  - gm fight Bandit Pia Odo
  - next 8d 6d 9d
  - Bandit draw
  - Bandit attack Pia Ad
  - Pia defend 4c
  - Pia pray Pia
  - gm cancel
  - expect: {discards: 1, Pia: {hand: [4c, 5c]}, Bandit: {hand: [Ad, 8d]}}
  - Bandit pass
  - Pia draw
