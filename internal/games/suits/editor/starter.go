package editor

// Starter is the lists of a pack for a newcomer to edit.
func (Editor) Starter() string { return starter }

const starter = `classes:
  - name: Ranger
    tagline: Finds the way, and shoots first
    face: rogue
    trump: spades # clubs, diamonds, hearts or spades
    # Up to six, of your own naming. Spells need wizardry, and miracles need miracles.
    abilities: [ranged, stealth, survival, tracking]
    # Specials and powers are at most two together. The specials are tactics, berserk, filch, backstab, scrying,
    # alter, healing and protection.
    specials: [tactics]
    powers:
      - name: Pinning Shot
        when: action # or always, fight, round, attacks, hits, attacked, hurt, falls, ally-attacked and so on
        per: encounter # optional: or round, day or session
        cost: {cards: 2, match: suit} # optional: or rank, run, face, trump or a suit
        target: foe # or self, ally, any, allies, foes, attacker or defender
        # Up to four of attack, damage, heal, boost, weaken, hold, special, draw, discard, swap, peek, recall, guard,
        # cancel, summon, flee, push and pull, and text for the GM to rule on.
        effects: [hold, {kind: damage, amount: 2}]

monsters:
  - name: Mire Hound
    face: wolf
    toughness: 6 # 2 to 99. A Goblin has 4, and a Bog Ogre 9
    hits: 3 # 1 to 999
    undead: false
    trump: clubs # optional: clubs, or diamonds or hearts if it uses magic
    text: Wet to the shoulder, and never barks. # what players see
    notes: Hunts by the sound of splashing. # for the GM alone
    powers:
      - {name: Drag Under, when: hits, target: defender, effect: {kind: weaken, amount: 1, rounds: 1}}

spells:
  - name: Thorn Volley
    difficulty: 8 # 2 to 20
    target: foe # foes would make it hit them all
    effect: {kind: attack, amount: 2}
    text: The nearest hedge takes your side.

items:
  - name: Yew Bow
    attack: 2 # -20 to 20, and so is defence
    text: Taller than its owner.
`
