about: An actor whose cards are all blocked fails before anyone plays. One who has a card need not be first to play it (W3, W5).
system: showdown
trump: s
cast:
  - {name: Nix, class: thief, hand: [4c], wounds: [4h]}
  - {name: Ogre, hand: [Kd, 5d, 9d], wounds: [9h]}
  - {name: Merel, class: wizard, hand: [], health: [2h]}
steps:
  - gm contest Nix Ogre
  - refused: Ogre play Kd
  - expect: {result: failure, discards: 0}
  - gm contest Merel Ogre
  - refused: Ogre play Kd
  - expect: {result: failure, discards: 0, Merel: {face-down: 1}}
  - gm contest Ogre Merel
  - next 6c 7c 8c Qc 10d
  - Merel desperate
  - Merel play 6c
  - Merel change Qc
  - refused: Ogre change Kd
  - Ogre play 5d
  - refused: Merel change 6c
  - expect: {result: failure, discards: 2, Merel: {hand: [6c, 7c, 8c]}, Ogre: {hand: [Kd, 9d, 10d]}}
