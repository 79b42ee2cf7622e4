system: suits
name: Fen folk
author: The Deckhand project
monsters:
  - name: Mire Hound
    face: wolf
    toughness: 6
    hits: 30
    text: Wet to the shoulder.
    notes: It is the miller under a curse.
    abilities:
      - {name: Howl, effect: hold, text: The reeds lie flat.}
  # Names that match each other, and one that nobody may take.
  - {name: Élémentaire, toughness: 9, hits: 5, text: A column of peat.}
  - {name: Elementaire, toughness: 4, hits: 2, text: A puddle.}
  - {name: G M, toughness: 5, hits: 3}
rivals:
  - {name: Eel Catcher, class: rogue, text: Smells of the river.}
spells:
  - {name: Reed Dart, difficulty: 8, effect: {kind: attack, amount: 2}, text: A reed flies.}
