about: A cancelled attack fails, and its cards stay spent (S35).
system: suits
cast:
  - {name: Bran, class: rogue, hand: [5h, 4d]}
  - {name: Vesper, class: rogue, hand: [5d]}
  - name: Ghost
    toughness: 4
    hits: 3
    powers:
      - {name: Fade, when: attacked, per: encounter, effect: cancel}
steps:
  - gm fight
  - Bran attack Ghost 5h 4d
  - Ghost use Fade
  - expect: {Ghost: {hits: 3}, Bran: {spent: 2}}
  - Vesper attack Ghost 5d
  - expect: {Ghost: {hits: 2}}
