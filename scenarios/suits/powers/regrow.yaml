about: A monster heals as each round begins, up to its full hits (S35, S40).
system: suits
with: [../../packs/suits-powers.yaml]
cast:
  - {name: Bran, class: warden, hand: [9s, 8d]}
  - {name: Marsh Troll}
steps:
  - gm fight
  - expect: {Marsh Troll: {hits: 6}}
  - Bran attack Marsh Troll 9s 8d
  - expect: {Marsh Troll: {hits: 4}}
  - next 2d 3d
  - gm round
  - expect: {Marsh Troll: {hits: 5}}
