about: A try that the GM declines costs nothing. Saying done gives up actions, but not Protection (S8, S10, S31).
system: suits
cast:
  - {name: Pia, class: priest, hand: [Kc, 9d, 5s, 2d]}
steps:
  - refused: Pia done
  - gm fight
  - Pia try persuasion
  - expect: {Pia: {actions: 1}}
  - gm decline
  - expect: {Pia: {actions: 2}}
  - Pia done
  - refused: Pia discard Kc
  - Pia protect 9d
  - gm round
  - Pia discard Kc
