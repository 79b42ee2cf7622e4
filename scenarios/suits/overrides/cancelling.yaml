about: A cancelled Filch, Healing or prayer gives back its card, its action and its use, and an Alter Probability spent on it.
system: suits
cast:
  - {name: Wren, class: rogue, hand: [Kh, 4d]}
  - {name: Odo, class: priest, hand: [2c, 9d], damage: 1, miracles: [{name: Bless, effect: boost}]}
  - {name: Ilyra, class: mage, hand: [5c]}
steps:
  - gm fight
  - next Ks
  - Wren filch Kh
  - next 2d 7d
  - Ilyra alter Ks
  - gm cancel
  - expect: {discards: 3, Wren: {hand: [Kh, 4d], actions: 2}}
  - next 8s
  - Odo pray Bless 2c
  - gm cancel
  - expect: {discards: 4, Odo: {hand: [2c, 9d], actions: 2}}
  - next 9s
  - Odo heal Odo 2c
  - gm cancel
  - expect: {Odo: {hand: [2c, 9d], damage: 1}}
  - next 10s
  - Odo pray Bless 2c
  - gm cancel
  - next Js
  - Wren filch 4d
  - next Qd 6h
  - Ilyra alter Js
  - expect: {result: failure}
