about: A foe’s cards go by chance, and a recall takes any of the discards (S35).
system: suits
discards: [Qh, 5c]
cast:
  - name: Vesper
    class: {trump: c, abilities: [melee]}
    hand: [2s, 3s]
    powers:
      - {name: Read, target: foe, effects: [peek, swap]}
      - {name: Palm, per: round, effect: recall}
  - {name: Thug, class: warrior, side: opponents, hand: [Kd, 4d]}
steps:
  - gm fight
  - next 4d Kd
  - Vesper use Read Thug
  - Vesper swap 2s
  - expect: {Vesper: {hand: [Kd, 3s]}, Thug: {hand: [2s, 4d]}}
  - Vesper use Palm
  - Vesper swap Qh
  - Vesper swap 3s
  - expect: {Vesper: {hand: [Kd, Qh]}}
