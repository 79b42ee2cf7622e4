about: The GM's own Shield stops an attack, a Poison ends in the middle of its question, and a prayer is given back.
system: showdown
trump: s
seed: 1
cast:
  - {name: Bandit, hand: [9d, Kd], health: [6c]}
  - {name: Alba, class: priest, hand: [4c], health: [Kc]}
steps:
  - gm fight
  - gm add-effect Alba shield threshold=10 rounds=2
  - gm add-effect Bandit poison threshold=12
  - refused: gm restore Alba pray
  - Bandit draw
  - Bandit attack Alba 9d
  - Alba defend 4c
  - Alba pray Alba
  - gm restore Alba pray
  - gm end-effect Bandit poison
  - expect: {result: failure, turn: Alba, Alba: {hand: [4c], shielded: 1}, Bandit: {poisoned: 0}}
  - Alba draw
