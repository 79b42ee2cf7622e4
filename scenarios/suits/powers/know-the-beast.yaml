about: A power with no effects is for the GM to rule on, and its uses are counted (S40).
system: suits
with: [../../packs/suits-powers.yaml]
cast:
  - {name: Kit, class: slayer, hand: [3h]}
steps:
  - Kit use "Know the Beast"
  - refused: Kit use "Know the Beast"
  - gm end
  - refused: Kit use "Know the Beast"
  - gm day
  - Kit use "Know the Beast"
  - gm restore Kit "Know the Beast"
  - Kit use "Know the Beast"
