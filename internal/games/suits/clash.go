package suits

import (
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// addend is a named bonus or penalty.
type addend struct {
	label  string
	amount int
}

func (b addend) op() string { return either(b.amount < 0, "−", "+") }

func (b addend) size() int { return max(b.amount, -b.amount) }

func (t *Tally) bonuses() []addend {
	var bonuses []addend
	for _, b := range []addend{{"items", t.Items}, {"magic", t.Magic}, {"Protection", t.Protection}, {"modifier", t.Modifier}, {t.ConditionName, t.Condition}} {
		if b.amount != 0 {
			bonuses = append(bonuses, b)
		}
	}
	return bonuses
}

// sum is a row of terms being built.
type sum []engine.Term

func (row *sum) add(term engine.Term) {
	if term.Op == "" && len(*row) > 0 {
		term.Op = "+"
	}
	*row = append(*row, term)
}

// addCard shows a card, or with None one that is still to come.
func (row *sum) addCard(c card.Card, trump bool, label string) {
	look := either(c == card.None, engine.LookUnflipped, either(trump, engine.LookTrump, ""))
	row.add(engine.Term{Card: &engine.ShownCard{Card: c, Look: look}, Label: label})
}

func (row *sum) addBonuses(t *Tally) {
	for _, b := range t.bonuses() {
		row.add(engine.Term{Op: either(len(*row) == 0 && b.amount > 0, "", b.op()), Value: strconv.Itoa(b.size()), Label: text.Capital(b.label)})
	}
}

func (s *State) terms(t *Tally) sum {
	var row sum
	for _, c := range t.Cards {
		row.addCard(c, t.isTrump(c), either(s.counts(t, c) < s.value(c), "Counts 5", "Played"))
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

func seal(label string, value int) *engine.NumberBadge {
	return &engine.NumberBadge{Label: label, Value: strconv.Itoa(value)}
}

func (c *Creature) side(viewer engine.Viewer) engine.Side {
	alone := len(viewer.Runs) == 1 && viewer.CanRun(c.ID)
	return engine.Side{Who: c.ID, Label: either(alone, "You", c.name()), Face: c.profile().Face}
}

// tallySide has a total once every card is known.
func (s *State) tallySide(c *Creature, t *Tally, label string, awaitsCard bool, viewer engine.Viewer) engine.Side {
	side := c.side(viewer)
	if awaitsCard {
		var row sum
		row.addCard(card.None, false, "To choose")
		row.addBonuses(t)
		side.Terms = row
		return side
	}
	if side.Terms = s.terms(t); len(side.Terms) == 0 {
		side.Terms = []engine.Term{{Value: "0", Label: "No card"}}
	}
	if !t.awaitsTrump() {
		side.Total = seal(label, s.total(t))
	}
	return side
}

func (s *State) clash(viewer engine.Viewer) *engine.Comparison {
	a := &s.Action
	switch a.Kind {
	case "", kindCheck:
		return nil
	case kindContest:
		open := len(a.Asked) > 0
		return &engine.Comparison{Sides: []engine.Side{
			s.tallySide(s.actor(), &a.Offence, "Total", open, viewer), s.tallySide(s.target(), &a.Defence, "Total", open, viewer),
		}}
	case kindStrike:
		monster := s.target().side(viewer)
		monster.Terms = append([]engine.Term{toughnessTerm(s.target())}, engine.Added(s.target().Bonus(toDefences), s.target().BonusName(toDefences))...)
		return &engine.Comparison{Sides: []engine.Side{s.attackerSide(viewer), monster}}
	case kindDuel, kindAssault:
		return s.defenceClash(viewer)
	}
	return s.flipClash(viewer)
}

func toughnessTerm(monster *Creature) engine.Term {
	return engine.Term{Value: monster.shown(monster.toughness()), Shield: true, Label: "Toughness"}
}

func (s *State) attackerSide(viewer engine.Viewer) engine.Side {
	a, c := &s.Action, s.actor()
	if !c.isMonster() {
		return s.tallySide(c, &a.Offence, "Attack", a.Asking == askAttack, viewer)
	}
	var row sum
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
	side.Terms, side.Total = row, either(pending, nil, c.seal("Attack", s.attackTotal()))
	return side
}

func (f Flip) label(plain string) string { return either(f.Was == card.None, plain, "Altered") }

func (s *State) defenceClash(viewer engine.Viewer) *engine.Comparison {
	a, defender := &s.Action, s.target()
	defence := a.Defence
	if a.Asking == askAttack || a.Asking == askProtect {
		defence = s.defenceTally(defender)
	}
	unchosen := len(defence.Cards) == 0 && len(defender.Hand) > 0
	clash := &engine.Comparison{Sides: []engine.Side{s.attackerSide(viewer), s.tallySide(defender, &defence, "Defence", unchosen, viewer)}}
	if a.Blow > 0 {
		clash.Sides[0].Won = true
		clash.Note = either(viewer.CanRun(defender.ID), "Your defence card is back in your hand.", "The defence card is back in "+defender.name()+"’s hand.")
	}
	return clash
}

// flipClash is a character's card against the GM's flip.
func (s *State) flipClash(viewer engine.Viewer) *engine.Comparison {
	a, c := &s.Action, s.actor()
	own, note := a.Offence, "The total must be higher than the GM’s flip."
	switch a.Kind {
	case kindHeal, kindPray:
		own.Suit, note = card.NoSuit, "The card must be lower than the GM’s "+either(len(a.Flips) > 1, "higher flip.", "flip.")
	case kindCast:
		note = engine.Say("The spell needs more than %v. A GM flip above %v burns the card.", c.spell(a.Power).Difficulty, s.sum(own.Cards)).String()
	}
	gm := engine.Side{Who: engine.GM, Label: "The GM", Face: "gm", Total: seal("Flip", s.gmValue())}
	for _, flip := range a.Flips {
		gm.Terms = append(gm.Terms, engine.Term{Card: &engine.ShownCard{Card: flip.Card}, Label: flip.label("GM flip")})
	}
	if len(gm.Terms) > 1 {
		gm.Terms[1].Op = "or"
	}
	return &engine.Comparison{Sides: []engine.Side{s.tallySide(c, &own, "Total", false, viewer), gm}, Note: note}
}
