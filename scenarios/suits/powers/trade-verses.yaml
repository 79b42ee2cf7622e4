about: When an ally is hurt, each of the two picks a card to trade (S35, S40).
system: suits
with: [../../packs/suits-powers.yaml]
cast:
  - {name: Lute, class: bard, hand: [Kh, 3s]}
  - {name: Mira, class: mage, hand: [2h, 9s, 4c]}
  - {name: Ogre, toughness: 6, hits: 9}
steps:
  - gm fight ambush
  - next 5d
  - Ogre attack Mira
  - Mira defend 9s
  - Mira lose 2h
  - Lute use "Trade Verses"
  - refused: Lute swap 9s
  - Lute swap Kh
  - Mira swap 4c
  - expect: {Lute: {hand: [3s, 4c]}, Mira: {hand: [9s, Kh], damage: 1}}
