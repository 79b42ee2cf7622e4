about: A tied opposed test fails, even with a trump, and nobody draws for it (W17).
system: showdown
trump: s
cast:
  - {name: Nix, class: thief, hand: [10s, Qc], health: [4c, 5c, 6c]}
  - {name: Guard, hand: [8d, 4h], health: []}
steps:
  - gm oppose Nix Guard
  - Nix play 10s
  - next 5h 7c 2d 3d  # two flips, then two replacements
  - Guard play 8d  # 10 + 5 against 8 + 7
  - expect: {result: failure, trump: s, discards: 4, Nix: {hand: [Qc, 2d]}, Guard: {hand: [4h, 3d]}}
