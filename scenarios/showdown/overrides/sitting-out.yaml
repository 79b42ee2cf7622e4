about: The GM sits a hero out in mid-fight. They hold no cards and no turn, and return with as many cards, as hurt as before.
system: showdown
trump: s
seed: 1
cast:
  - {name: Nix, class: thief, hand: [9c], health: [Kc], face-up: [5c], wounds: [4c]}
  - {name: Bandit, hand: [10d], health: [6c]}
steps:
  - gm fight
  - refused: Nix sit-out
  - refused: Nix retire
  - gm sit-out Nix
  - expect: {turn: Bandit, discards: 4, Nix: {absent: true, hand: [], wounds: []}}
  - next Jh
  - Bandit draw
  - refused: Bandit attack Nix 10d
  - refused: gm deal-card Nix
  - refused: Nix return
  - next 2h 7h 8h 9h
  - gm return Nix
  - expect: {Nix: {absent: false, hand: [2h], wounds: [7h], face-up: [8h], face-down: 1}}
  - Bandit pass
  - expect: {turn: Nix}
  - gm end
  - Nix retire
  - refused: Nix return
  - gm return Nix
  - gm edit Nix name=Vex face=rogue
  - expect: {Vex: {absent: false, face-down: 2}}
