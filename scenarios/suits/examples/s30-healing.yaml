about: A heart is set against the higher of two flips and must be lower. The patient draws first (S29, S30).
system: suits
cast:
  - {name: Pia, class: priest, hand: [Kc, Jd, 10s, 8h]}
  - {name: Bran, class: warrior, hand: [Kh, 9c, 4d], damage: 1}
steps:
  - next 3c Qd Js 5c  # two GM flips, Bran's card, Pia's replacement
  - Pia heal Bran 8h
  - expect: {result: success, Bran: {hand: [Kh, 9c, 4d, Js], damage: 0}, Pia: {hand: [Kc, Jd, 10s, 5c]}}
