about: The GM overrules a check, open or just made, and hiding and the flight of the undead follow the ruling (S8).
system: suits
cast:
  - {name: Wren, class: rogue, hand: [2h, 3d, 9c, Kd]}
  - {name: Pia, class: priest, hand: [Qs, 2d, 3c, 4d]}
  - {name: Ghoul, toughness: 8, hits: 4, undead: true}
steps:
  - gm fight
  - gm check Wren stealth 10
  - Wren play 2h
  - expect: {result: failure, Wren: {hidden: false}}
  - gm overrule success
  - expect: {result: success, Wren: {hidden: true}}
  - gm overrule failure
  - expect: {result: failure, Wren: {hidden: false}}

  # An open check is settled with no card played.
  - Wren try stealth
  - gm overrule success
  - expect: {result: success, Wren: {hidden: true, hand: [3d, 9c, Kd], actions: 1}}

  # So is a contest, which goes by its starter.
  - gm contest Pia observation Wren against=stealth
  - Wren play Kd
  - gm overrule success
  - expect: {result: success, Wren: {hidden: false, hand: [3d, 9c, Kd]}}

  # In a shared check, the others still answer.
  - gm check Wren might 4 Pia
  - gm overrule success Wren
  - Pia play 2d
  - expect: {result: failure}

  - Pia turn Qs
  - expect: {Ghoul: {fled: true}}
  - gm overrule failure
  - expect: {result: failure, Ghoul: {fled: false}}
  - gm overrule success
  - expect: {Ghoul: {fled: true}}
  - Pia discard 3c
  - refused: gm overrule failure  # something else has happened since
