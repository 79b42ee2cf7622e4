about: The GM can approve a mixed class, within the limits of S4.
system: suits
cast:
  - {name: Bran, class: warrior, hand: [Kh, 9d, 4d, 2s]}
steps:
  - refused: gm class Bran Paragon trump=d specials=tactics,berserk,filch
  - refused: gm class Bran Paragon trump=d abilities=melee,ranged,riding,might,lore,locks others=cooking
  - gm class Bran Spellsword trump=d abilities=melee,wizardry others=cooking specials=scrying
  - gm check Bran cooking 12
  - next 4c 5c
  - Bran play 9d
  - expect: {result: success, Bran: {spells: [Ember Dart, Cobweb Snare, Witchlight]}}
