system: suits
name: Four Suits magic
about: Spells for Mages, miracles for Priests, and things to find in chests.

spells:
  - {name: Ember Dart, difficulty: 5, effect: attack, text: "A spark leaps from your fingertip and grows on the way."}
  - {name: Cobweb Snare, difficulty: 8, effect: hold, text: "Grey strands drop from nowhere and pull tight."}
  - {name: Witchlight, difficulty: 3, effect: text, text: "A cold flame follows you about, and shows what is written in secret ink."}
  - {name: Thunderclap, difficulty: 11, effect: {kind: attack, amount: 6}, text: "You clap once, and a storm answers."}
  - {name: Rust and Rot, difficulty: 9, effect: {kind: weaken, amount: 2}, text: "Mail flakes, hide softens and claws go blunt."}
  - {name: Glass Skin, difficulty: 7, effect: {kind: boost, to: defences, amount: 3}, text: "Blows skid off a shell that nobody can quite see."}
  - {name: Keen Edge, difficulty: 6, effect: {kind: boost, to: attacks, amount: 4, rounds: 2}, text: "A weapon hums, and leans towards its mark."}
  - {name: Borrowed Fury, difficulty: 8, effect: {kind: special, special: berserk}, text: "You lend someone the temper of a long-dead champion."}
  - {name: Knit Flesh, difficulty: 10, effect: heal, text: "Unseen needles close a wound, none too gently."}
  - {name: False Face, difficulty: 9, effect: text, text: "For one conversation you look like someone you have met."}

miracles:
  - {name: Smite, effect: attack, text: "Light falls on your enemy like a hammer."}
  - {name: Blessing, effect: {kind: boost, to: attacks, amount: 2}, text: "A word and a touch steady a friend’s arm."}
  - {name: Rebuke, effect: {kind: weaken, amount: 2, rounds: 1}, text: "You name an enemy’s sins aloud, and it falters."}
  - {name: Sanctuary, effect: {kind: boost, to: defences, amount: 3, rounds: 2}, text: "Weapons swing a little wide of the one you point to."}
  - {name: Be Still, effect: hold, text: "One creature forgets, for a moment, why it was angry."}
  - {name: Mercy, effect: heal, text: "Pain drains away under your hands."}
  - {name: Guidance, effect: {kind: boost, to: checks, amount: 2}, text: "A quiet voice says where to put the next foot."}
  - {name: Loaves and Water, effect: text, text: "There turns out to be enough for everyone, and it is clean."}

items:
  - {name: Bone Dagger, attack: 1, text: "Small enough for a boot."}
  - {name: Longsword, attack: 2, text: "Plain, heavy and well kept."}
  - {name: Giant’s Cleaver, attack: 4, defence: -1, text: "It takes both hands and most of your attention."}
  - {name: Leather Jack, defence: 1, text: "Patched more often than it was washed."}
  - {name: Mail Shirt, defence: 2, text: "Ten thousand rings, and all of them cold."}
  - {name: Duelling Gloves, ability: melee, text: "They remember every fight their last owner won."}
  - {name: Moth-wing Cloak, ability: stealth, text: "The eye slides off it."}
  - {name: Loaded Die, special: alter, text: "It has seven sides if you count quickly."}
  - {name: Frost Wand, for: mages, spell: {difficulty: 7, effect: {kind: attack, amount: 3}}, text: "An icicle that never melts."}
  - {name: Ring of Brambles, spell: {difficulty: 9, effect: hold}, text: "Point it, and thorns come up through any floor."}
  - {name: Saint’s Knuckle, for: priests, miracle: {effect: {kind: heal, amount: 2}}, text: "One of the eleven that the saint is known to have had."}
  - {name: Pilgrim’s Bell, miracle: {effect: {kind: boost, to: defences, amount: 2}}, text: "It rings by itself just before trouble."}
