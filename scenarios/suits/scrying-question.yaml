about: A successful Scrying wins one question, which holds nobody up (S27).
system: suits
cast:
  - {name: Mira, class: mage, hand: [Kh, 6d, 4s, 2c]}
steps:
  - refused: Mira ask Is the door trapped?
  - next 3c 5c
  - Mira scry Kh
  - gm check Mira lore 5
  - Mira ask Is the door trapped?
  - refused: Mira ask And the chest?
  - gm reply Mira Yes, with a needle.
  - refused: gm reply Mira Really.
  - Mira give-up
