about: A blocked Study card is discarded, and each of the others is an attack (W12, W26).
system: showdown
trump: s
cast:
  - {name: Merel, class: wizard, hand: [Ac], health: [4h], wounds: [9h]}
  - {name: Ogre, hand: [10d], health: [7h, 8h]}
steps:
  - gm fight
  - Merel study
  - Merel pass
  - next 6d
  - Ogre draw
  - Ogre pass
  - next 5c 9c Kc
  - Merel unleash
  - refused: Merel attack Ogre 9c
  - Merel attack Ogre Kc
  - Ogre defend 10d
  - expect: {result: success, turn: Merel, Ogre: {face-up: [7h]}}
  - Merel attack Ogre 5c
  - Ogre defend 6d
  - expect: {result: failure, turn: Ogre, discards: 5, Merel: {hand: [Ac]}}
