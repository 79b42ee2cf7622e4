system: showdown
name: Fen folk
author: The Deckhand project
opponents:
  - name: Mire Hound
    face: wolf
    hand: 4
    health: 4
    text: Wet to the shoulder.
    notes: It is the miller under a curse.
    powers:
      - {name: Howl, cost: 1, text: The reeds lie flat.}
  # Names that match each other, and one that nobody may take.
  - {name: Élémentaire, hand: 5, health: 3, text: A column of peat.}
  - {name: Elementaire, hand: 1, health: 1, text: A puddle.}
  - {name: G M, hand: 2, health: 1}
  - {name: Eel Catcher, class: thief, text: Smells of the river.}
