package editor

// Starter is the lists of a pack for a newcomer to edit.
func (Editor) Starter() string {
	return `classes:
  - name: Drifter
    tagline: Owns nothing for long, least of all a bad hand.
    face: gunslinger
    hand: 4 # 1 to 12 cards
    health: 3 # 0 to 12 cards
    # Optional: one of steal, pray, reload, study, riposte and foresee (which needs predictions: 6, or so).
    draw-action: reload
    # Any of poison, shield, two-hands and desperate.
    abilities: [poison]
    powers: # optional, and up to six
      - name: Fan the Hammer
        when: action # or draw, always, fight, round, attacks, hits, attacked, hurt, falls, ally-attacked and so on
        per: encounter # optional: or round, day or session
        cost: {cards: 2, match: rank} # optional: or suit, run, face, trump or a suit's name
        target: foe # or self, ally, any, allies, foes, attacker or defender
        # Up to four of attack, damage, heal, boost, weaken, hold, draw, discard, swap, peek, recall, guard, cancel,
        # summon, flee, push, pull and trump.
        effects: [{kind: damage, amount: 2}]
      # With no effects, Deckhand takes the cost and the GM says what happens.
      - {name: Dust Cloud, cost: 2, text: Nobody can follow you until the wind drops.}

monsters:
  - name: Mire Hound
    face: wolf
    hand: 2
    health: 1
    text: Wet to the shoulder, and never barks. # what players see
    notes: Hunts by the sound of splashing. # for the GM alone
    powers:
      - {name: Drag Under, when: hits, target: defender, effect: discard}

  # One with a class has its powers, and its sizes unless you give others.
  - name: Claim Jumper
    class: drifter
    health: 2
`
}
