about: A bonus counts in tests and in attacks, and a condition for the encounter ends with the fight.
system: showdown
trump: s
seed: 1
cast:
  - {name: Brand, class: fighter, hand: [9c, 8c], health: [Kc]}
  - {name: Bandit, hand: [10d, 2d], health: [6c]}
steps:
  - gm condition Brand Blessed bonus=2
  - gm condition Brand Limping bonus=-1 to=defences lasts=until-removed
  - gm test Brand 13
  - next 4h
  - Brand play 8c
  - expect: {result: success, Brand: {conditions: [Blessed, Limping]}}
  - gm fight
  - Brand draw
  - Brand attack Bandit 9c
  - Bandit defend 10d
  - expect: {result: success}
  - gm end
  - expect: {Brand: {conditions: [Limping]}}
  - gm end-condition Brand Limping
  - expect: {Brand: {conditions: []}}
