about: A fall sets off a power, whatever its cause, and the cards lost are spent (S40).
system: suits
with: [../../packs/suits-powers.yaml]
cast:
  - {name: Bran, class: warden, hand: [9s, 8d, 2c]}
  - {name: Mira, class: mage, hand: [4h, 5h]}
  - {name: Spore Sac}
  - {name: Other Sac, monster: Spore Sac}
steps:
  - gm fight
  - next 8d 4h
  - Bran attack Spore Sac 9s
  - expect: {Bran: {hand: [2c], spent: 2, damage: 0}, Mira: {hand: [5h], spent: 1}}
  - next 2c 5h
  - gm kill Other Sac
  - expect: {Bran: {hand: [], spent: 3}, Mira: {hand: [], spent: 2}}
