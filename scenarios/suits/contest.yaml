about: Two characters choose face down. The higher total wins, and a tie fails the one who started it (S8, S26).
system: suits
cast:
  - {name: Wren, class: rogue, hand: [Qh, 9d, 4s, 2c]}
  - {name: Vex, class: rogue, side: opponents, hand: [Kd, 9h, 5s, 3h]}
steps:
  - gm fight
  - refused: gm contest Wren stealth
  - gm contest Wren stealth Vex against=observation
  - Vex play 9h
  - Wren play 9d
  - expect: {result: failure, Wren: {spent: 1, hidden: false, actions: 2}, Vex: {spent: 1}}
  - gm contest Wren stealth Vex against=observation
  - Vex play 5s
  - next 10c 8c  # the starter flips first
  - Wren play 4s
  - expect: {result: success, Wren: {hidden: true}, Vex: {hidden: false}, discards: 2}
  - gm contest Wren climbing Vex modifier=-5
  - Vex give-up
  - Wren play 2c
  - expect: {result: success}
