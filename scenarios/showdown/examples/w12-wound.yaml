about: A wound blocks its rank in every suit, and resting replaces the blocked card (W11, W12).
system: showdown
trump: s
cast:
  - {name: Ogre, hand: [Ah], health: []}
  - {name: Brand, class: fighter, hand: [4d, 9h, Jd], health: [Kc, 2c, 3c], face-up: [9c]}
steps:
  - gm fight
  - next 4s
  - Ogre draw
  - Ogre attack Brand Ah
  - Brand defend 4d
  - Brand wound 9c
  - next 5d
  - Brand draw
  - refused: Brand attack Ogre 9h
  - next 6d 7d 8d
  - Brand rest
  - expect: {Brand: {hand: [Jd, 5d, 6d, 7d, 8d], wounds: [9c]}}
