package suits

import (
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// namedBonus is a named bonus or penalty.
type namedBonus struct {
	label  string
	amount int
}

func (b namedBonus) op() string { return either(b.amount < 0, "−", "+") }

func (b namedBonus) size() int { return max(b.amount, -b.amount) }

func (t *Total) bonuses() []namedBonus {
	var bonuses []namedBonus
	for _, b := range []namedBonus{{"items", t.Items}, {"magic", t.Magic}, {"Protection", t.Protection}, {"modifier", t.Modifier}, {t.ConditionName, t.Condition}} {
		if b.amount != 0 {
			bonuses = append(bonuses, b)
		}
	}
	return bonuses
}

// termRow is a row of terms being built.
type termRow []engine.Term

func (row *termRow) add(term engine.Term) {
	if term.Op == "" && len(*row) > 0 {
		term.Op = "+"
	}
	*row = append(*row, term)
}

// addCard shows a card, or with None one that is still to come.
func (row *termRow) addCard(c card.Card, trump bool, label string) {
	look := either(c == card.None, engine.LookUnflipped, either(trump, engine.LookTrump, ""))
	row.add(engine.Term{Card: &engine.ShownCard{Card: c, Look: look}, Label: label})
}

func (row *termRow) addBonuses(t *Total) {
	for _, b := range t.bonuses() {
		row.add(engine.Term{Op: either(len(*row) == 0 && b.amount > 0, "", b.op()), Value: strconv.Itoa(b.size()), Label: text.Capital(b.label)})
	}
}

func (s *State) terms(t *Total) termRow {
	var row termRow
	for _, c := range t.Cards {
		row.addCard(c, t.isTrump(c), either(s.countsAs(t, c) < s.value(c), "Counts 5", "Played"))
	}
	if t.Trump != card.None || t.awaitsTrump() {
		row.addCard(t.Trump, false, "Trump flip")
	}
	if t.Doubled && len(row) > 0 {
		row.add(engine.Term{Op: "×", Value: "2", Label: "Backstab"})
	}
	if t.Berserk != card.None {
		row.addCard(t.Berserk, false, "Berserk")
	}
	row.addBonuses(t)
	return row
}

func numberBadge(label string, value int) *engine.NumberBadge {
	return &engine.NumberBadge{Label: label, Value: strconv.Itoa(value)}
}

func (c *Character) side(viewer engine.Viewer) engine.Side {
	alone := len(viewer.Runs) == 1 && viewer.CanRun(c.ID)
	return engine.Side{Who: c.ID, Label: either(alone, "You", c.name()), Face: c.profile().Face}
}

// totalSide has a total once every card is known.
func (s *State) totalSide(c *Character, t *Total, label string, awaitsCard bool, viewer engine.Viewer) engine.Side {
	side := c.side(viewer)
	if awaitsCard {
		var row termRow
		row.addCard(card.None, false, "To choose")
		row.addBonuses(t)
		side.Terms = row
		return side
	}
	if side.Terms = s.terms(t); len(side.Terms) == 0 {
		side.Terms = []engine.Term{{Value: "0", Label: "No card"}}
	}
	if !t.awaitsTrump() {
		side.Total = numberBadge(label, s.totalOf(t))
	}
	return side
}

func (s *State) comparison(viewer engine.Viewer) *engine.Comparison {
	a := &s.Action
	switch a.Kind {
	case "", kindCheck:
		return nil
	case kindContest:
		open := len(a.Asked) > 0
		return &engine.Comparison{Sides: []engine.Side{
			s.totalSide(s.actor(), &a.Offence, "Total", open, viewer), s.totalSide(s.target(), &a.Defence, "Total", open, viewer),
		}}
	case kindAttackOnMonster:
		monster := s.target().side(viewer)
		monster.Terms = append([]engine.Term{toughnessTerm(s.target())}, engine.Added(s.target().Bonus(toDefences), s.target().BonusName(toDefences))...)
		return &engine.Comparison{Sides: []engine.Side{s.attackerSide(viewer), monster}}
	case kindAttackOnCharacter, kindMonsterAttack:
		return s.defenceComparison(viewer)
	}
	return s.flipComparison(viewer)
}

func toughnessTerm(monster *Character) engine.Term {
	return engine.Term{Value: monster.visibleNumber(monster.toughness()), Shield: true, Label: "Toughness"}
}

func (s *State) attackerSide(viewer engine.Viewer) engine.Side {
	a, c := &s.Action, s.actor()
	if !c.isMonster() {
		return s.totalSide(c, &a.Offence, "Attack", a.Asking == askAttack, viewer)
	}
	var row termRow
	for i, flip := range a.Flips {
		row.addCard(flip.Card, i == 0 && flip.Card.Suit() == c.trump(), flip.label(either(i == 0, "GM flip", "Extra flip")))
	}
	pending := len(a.Flips) == 0 || s.awaitsMonsterTrump()
	if pending {
		row.addCard(card.None, false, either(len(a.Flips) == 0, "GM flip", "Extra flip"))
	}
	row.add(toughnessTerm(c))
	if a.Offence.Magic != 0 {
		row.add(engine.Term{Value: strconv.Itoa(a.Offence.Magic), Label: "Bonus"})
	}
	row = append(row, engine.Added(a.Offence.Condition, a.Offence.ConditionName)...)
	side := c.side(viewer)
	side.Terms, side.Total = row, either(pending, nil, c.badge("Attack", s.attackTotal()))
	return side
}

func (f Flip) label(plain string) string { return either(f.Was == card.None, plain, "Altered") }

func (s *State) defenceComparison(viewer engine.Viewer) *engine.Comparison {
	a, defender := &s.Action, s.target()
	defence := a.Defence
	if a.Asking == askAttack || a.Asking == askProtect {
		defence = s.baseDefence(defender)
	}
	unchosen := len(defence.Cards) == 0 && len(defender.Hand) > 0
	clash := &engine.Comparison{Sides: []engine.Side{s.attackerSide(viewer), s.totalSide(defender, &defence, "Defence", unchosen, viewer)}}
	if a.Blow > 0 {
		clash.Sides[0].Won = true
		clash.Note = either(viewer.CanRun(defender.ID), "Your defence card is back in your hand.", "The defence card is back in "+defender.name()+"’s hand.")
	}
	return clash
}

// flipComparison is a character's card against the GM's flip.
func (s *State) flipComparison(viewer engine.Viewer) *engine.Comparison {
	a, c := &s.Action, s.actor()
	own, note := a.Offence, "The total must be higher than the GM’s flip."
	switch a.Kind {
	case kindHeal, kindPray:
		own.Suit, note = card.NoSuit, "The card must be lower than the GM’s "+either(len(a.Flips) > 1, "higher flip.", "flip.")
	case kindCast:
		note = engine.Say("The spell needs more than %v. A GM flip above %v burns the card.", c.spell(a.Power).Difficulty, s.sum(own.Cards)).String()
	}
	gm := engine.Side{Who: engine.GM, Label: "The GM", Face: "gm", Total: numberBadge("Flip", s.gmValue())}
	for _, flip := range a.Flips {
		gm.Terms = append(gm.Terms, engine.Term{Card: &engine.ShownCard{Card: flip.Card}, Label: flip.label("GM flip")})
	}
	if len(gm.Terms) > 1 {
		gm.Terms[1].Op = "or"
	}
	return &engine.Comparison{Sides: []engine.Side{s.totalSide(c, &own, "Total", false, viewer), gm}, Note: note}
}
