about: A shuffle ends a Duelist's memory, even if a card of that face comes back to the discards (W28).
system: showdown
trump: s
packs: 1
discards: [2c, 3c, 7c, 8c, 9c, 10c, Jc, Qc, Kc, Ac, 2s, 3s, 4s, 5s, 6s, 7s, 8s, 9s, 10s, Js, Qs, Ks, As,
           2d, 3d, 4d, 5d, 6d, 7d, 8d, 9d, 10d, Jd, Qd, Kd, 2h, 3h, 4h, 5h, 6h, 7h, 8h, 9h, 10h, Jh, Qh, Kh, Ah]
cast:
  - {name: Inigo, class: duelist, hand: [4c, 5c, 6c]}
  - {name: Ogre, hand: [Ad]}
steps:
  - gm fight
  - gm contest Inigo Ogre
  - Inigo play 4c
  - Ogre play Ad
  - next Ad
  - gm test Ogre 8
  - refused: Inigo riposte 5c
  - expect: {discards: 1}
