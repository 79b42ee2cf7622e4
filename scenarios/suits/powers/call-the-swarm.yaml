about: Summoned monsters act at once, and shield a summoner in the back row (S35, S41).
system: suits
with: [../../packs/suits-powers.yaml]
options: {range: rows}
cast:
  - {name: Bran, class: warden, hand: [Ks, 8d]}
  - {name: Rat King}
steps:
  - gm fight ambush
  - Rat King use "Call the Swarm"
  - Rat King use "Call the Swarm"
  - expect: {Giant Rat 4: {hits: 2, row: front}}
  - next 2d
  - Giant Rat 1 attack Bran
  - Bran defend Ks
  - gm round
  - refused: Bran attack Rat King Ks
  - gm opponents
  - refused: Rat King use "Call the Swarm"
