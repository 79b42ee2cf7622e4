about: A caster keeps two or three powers, plus those won, and cannot swap their way round the day's prayer (S33, S34, S39).
system: suits
cast:
  - {name: Mira, class: mage, hand: [Kh, 9c, 4d, 2s]}
  - {name: Pia, class: priest, hand: [Kc, 9d, 5s, 2d]}
steps:
  - refused: Mira choose miracles chosen=smite,mercy
  - refused: Mira choose spells chosen=witchlight
  - Mira choose spells chosen=witchlight,ember-dart,keen-edge
  - refused: gm invent Mira Frost effect=attack difficulty=6
  - next Ks 3h
  - gm advance Mira learn
  - gm invent Mira Frost effect=attack difficulty=6
  - gm invent Mira Glow effect=text difficulty=4 replaces=witchlight
  - expect: {Mira: {spells: [Glow, Ember Dart, Keen Edge, Frost]}}
  - Pia choose miracles chosen=smite,mercy
  - next 4c 6c
  - Pia pray smite Kc
  - refused: Pia choose miracles chosen=blessing,mercy
  - gm fight
  - next 5c
  - Mira cast Glow Kh
  - refused: Mira choose spells chosen=witchlight,ember-dart
