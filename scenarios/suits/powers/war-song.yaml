about: A test comes before the effects, and a failed one still counts as the use (S40).
system: suits
with: [../../packs/suits-powers.yaml]
cast:
  - {name: Lute, class: bard, hand: [8s, 4d]}
  - {name: Harp, class: bard, hand: [7s, 4c]}
  - {name: Ogre, toughness: 6, hits: 9}
steps:
  - gm fight
  - Harp use "War Song"
  - Harp play 7s
  - expect: {result: failure}
  - refused: Harp use "War Song"
  - Lute use "War Song"
  - Lute play 8s
  - expect: {result: success}
  - Harp attack Ogre 4c  # untrained, and 4 + 3 beats 6
  - expect: {Ogre: {hits: 8}}
  - next 5c 2c 3c 5d
  - gm round
  - Lute attack Ogre 4d
  - gm round
  - Harp attack Ogre 3c  # the song is over
  - Lute attack Ogre 5c
  - expect: {Ogre: {hits: 7}}
