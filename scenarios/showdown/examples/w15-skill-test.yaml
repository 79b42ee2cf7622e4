about: The trump 2 adds 15 in a test, and the sum must be above the target (W1, W15).
system: showdown
trump: h
cast:
  - {name: Nix, class: thief, hand: [2h, 10c], health: [4s, 5s, 6s]}
steps:
  - gm test Nix 18
  - next 4d 7c  # the flip, then the replacement
  - Nix play 2h  # 15 + 4 = 19
  - expect: {result: success, Nix: {hand: [10c, 7c]}}
  - gm test Nix 18
  - next 8d 9c
  - Nix play 10c  # 10 + 8 = 18
  - expect: {result: failure}
