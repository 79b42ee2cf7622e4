about: A hero sits out in mid-fight, holds no cards and no turn, and returns as hurt as before.
system: showdown
trump: s
seed: 1
cast:
  - {name: Nix, class: thief, hand: [9c], health: [Kc], face-up: [5c], wounds: [4c]}
  - {name: Bandit, hand: [10d], health: [6c]}
steps:
  - gm fight
  - Nix sit-out
  - expect: {turn: Bandit, discards: 4, Nix: {absent: true, hand: [], wounds: []}}
  - Bandit draw
  - refused: Bandit attack Nix 10d
  - refused: gm deal-card Nix
  - next Jh 2h 3h 7h 8h 9h
  - Nix return
  - expect: {Nix: {absent: false, hand: [2h, 3h], wounds: [7h], face-up: [8h], face-down: 1}}
  - Bandit pass
  - expect: {turn: Nix}
  - Nix retire
  - refused: Nix return
  - gm return Nix
  - gm edit Nix name=Vex face=rogue
  - expect: {Vex: {absent: false, face-down: 1}}
