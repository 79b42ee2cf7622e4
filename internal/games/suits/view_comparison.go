package suits

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// The two sides of the action in progress, each as a row of cards and numbers.

// A namedBonus is one bonus or penalty of a total.
type namedBonus struct {
	label  string
	amount int
}

func (b namedBonus) op() string {
	if b.amount < 0 {
		return "−"
	}
	return "+"
}

func (b namedBonus) size() int { return max(b.amount, -b.amount) }

func (t *Total) bonuses() []namedBonus {
	var bonuses []namedBonus
	all := [...]namedBonus{
		{"casting card", t.Casting},
		{"items", t.Items},
		{cmp.Or(t.MagicName, "magic"), t.Magic},
		{"Protection", t.Protection},
		{"modifier", t.Modifier},
		{t.ConditionName, t.Condition},
	}
	for _, b := range all {
		if b.amount != 0 {
			bonuses = append(bonuses, b)
		}
	}
	return bonuses
}

// A termRow is the terms of one sum.
type termRow []engine.Term

func (row *termRow) add(term engine.Term) {
	if term.Op == "" && len(*row) > 0 {
		term.Op = "+"
	}
	*row = append(*row, term)
}

// addCard shows a card, or with None one that is still to come.
func (row *termRow) addCard(c card.Card, trump bool, label string) {
	look := ""
	switch {
	case c == card.None:
		look = engine.LookUnflipped
	case trump:
		look = engine.LookTrump
	}
	row.add(engine.Term{Card: &engine.ShownCard{Card: c, Look: look}, Label: label})
}

// addFlip shows a GM flip. One that was altered is laid on the card that it replaced.
func (row *termRow) addFlip(flip Flip, op string, trump bool, label string) {
	shown := &engine.ShownCard{Card: flip.Card}
	if trump {
		shown.Look = engine.LookTrump
	}
	if flip.Was == card.None {
		row.add(engine.Term{Op: op, Card: shown, Label: label})
		return
	}
	row.add(engine.Term{Op: op, Card: &engine.ShownCard{Card: flip.Was, Look: engine.LookReplaced}, Label: "Replaced"})
	*row = append(*row, engine.Term{Card: shown, Label: "Altered"})
}

func (row *termRow) addBonuses(t *Total) {
	for _, b := range t.bonuses() {
		term := engine.Term{Value: strconv.Itoa(b.size()), Label: text.Capital(b.label)}
		if b.amount < 0 {
			term.Op = b.op()
		}
		row.add(term)
	}
}

func (s *State) terms(t *Total) termRow {
	var row termRow
	for _, c := range t.Cards {
		label := "Played"
		if s.countsAs(t, c) < s.value(c) {
			label = "Counts 5"
		}
		row.addCard(c, t.isTrump(c), label)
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

// side calls a character "You" for a viewer who runs nobody else.
func (c *Character) side(viewer engine.Viewer) engine.Side {
	side := engine.Side{Who: c.ID, Label: c.name(), Face: c.profile().Face}
	if len(viewer.Runs) == 1 && viewer.CanRun(c.ID) {
		side.Label = "You"
	}
	return side
}

// totalSide shows a character's total, with its result once every card is known.
func (s *State) totalSide(c *Character, t *Total, label string, awaitsCard bool, viewer engine.Viewer) engine.Side {
	side := c.side(viewer)
	if awaitsCard {
		var row termRow
		row.addCard(card.None, false, "To choose")
		row.addBonuses(t)
		side.Terms = row
		return side
	}
	side.Terms = s.terms(t)
	if len(side.Terms) == 0 {
		side.Terms = []engine.Term{{Value: "0", Label: "No card"}}
	}
	if !t.awaitsTrump() {
		side.Total = numberBadge(label, s.totalOf(t))
	}
	return side
}

func (s *State) comparison(viewer engine.Viewer) *engine.Comparison {
	a := &s.Action
	// Once an attack has landed, its cards are in the log, and any window is about what came of it.
	if a.Landed && a.Asking.isForPowers() {
		return nil
	}
	switch a.Kind {
	case "", kindCheck, kindPower, kindBeatTest:
		return nil
	case kindFlipTest, kindPietyTest:
		if a.Asking == askTest {
			return nil
		}
	case kindContest:
		open := len(a.Asked) > 0
		return &engine.Comparison{Sides: []engine.Side{
			s.totalSide(s.actor(), &a.Offence, "Total", open, viewer),
			s.totalSide(s.target(), &a.Defence, "Total", open, viewer),
		}}
	case kindAttackOnMonster, kindMonsterOnMonster:
		return &engine.Comparison{Sides: []engine.Side{s.attackerSide(viewer), s.target().toughnessSide(viewer)}}
	case kindAttackOnCharacter, kindMonsterAttack:
		return s.defenceComparison(viewer)
	}
	return s.flipComparison(viewer)
}

// toughnessSide is a monster that is being attacked.
func (c *Character) toughnessSide(viewer engine.Viewer) engine.Side {
	side := c.side(viewer)
	conditions := engine.Added(c.Bonus(toDefences), c.BonusName(toDefences))
	boost := c.defenceBoost()
	side.Terms = slices.Concat([]engine.Term{toughnessTerm(c)}, engine.Added(boost.amount, boost.label), conditions)
	return side
}

func toughnessTerm(monster *Character) engine.Term {
	return engine.Term{Value: monster.visibleNumber(monster.toughness()), Shield: true, Label: "Toughness"}
}

func (s *State) attackerSide(viewer engine.Viewer) engine.Side {
	a := &s.Action
	c := s.actor()
	if !c.isMonster() {
		return s.totalSide(c, &a.Offence, "Attack", a.Asking == askAttack, viewer)
	}
	var row termRow
	pending := len(a.Flips) == 0 || s.awaitsMonsterTrump()
	for i, flip := range a.Flips {
		row.addFlip(flip, "", i == 0 && (pending || len(a.Flips) > 1), monsterFlipLabel(i))
	}
	if pending {
		row.addCard(card.None, false, monsterFlipLabel(len(a.Flips)))
	}
	row.add(toughnessTerm(c))
	if a.Offence.Magic != 0 {
		row.add(engine.Term{Value: strconv.Itoa(a.Offence.Magic), Label: cmp.Or(a.Offence.MagicName, "Bonus")})
	}
	row = append(row, engine.Added(a.Offence.Condition, a.Offence.ConditionName)...)
	side := c.side(viewer)
	side.Terms = row
	if !pending {
		side.Total = c.badge("Attack", s.attackTotal())
	}
	return side
}

func monsterFlipLabel(earlierFlips int) string {
	if earlierFlips == 0 {
		return "GM flip"
	}
	return "Extra flip"
}

func (s *State) defenceComparison(viewer engine.Viewer) *engine.Comparison {
	a := &s.Action
	defender := s.target()
	defence := a.Defence
	if a.Asking == askAttack || a.Asking == askProtect || a.Step == "announce" {
		defence = s.baseDefence(defender)
	}
	unchosen := len(defence.Cards) == 0 && len(defender.Hand) > 0 && !a.Landed
	comparison := &engine.Comparison{Sides: []engine.Side{
		s.attackerSide(viewer),
		s.totalSide(defender, &defence, "Defence", unchosen, viewer),
	}}
	if a.Blow > 0 {
		comparison.Sides[0].Won = true
		comparison.Note = "The defence card is back in " + defender.name() + "’s hand."
		if viewer.CanRun(defender.ID) {
			comparison.Note = "Your defence card is back in your hand."
		}
	}
	return comparison
}

// flipComparison is a character's card against the GM's flip.
func (s *State) flipComparison(viewer engine.Viewer) *engine.Comparison {
	a := &s.Action
	c := s.actor()
	own := a.Offence
	if a.Kind.isPiety() {
		own.Suit = card.NoSuit // their suit makes the GM flip twice, and adds nothing (S29)
	}
	gm := engine.Side{Who: engine.GM, Label: "The GM", Face: "gm", Total: numberBadge("Flip", s.gmValue())}
	var row termRow
	op := ""
	for _, flip := range a.Flips {
		row.addFlip(flip, op, false, "GM flip")
		op = "or"
	}
	gm.Terms = row
	return &engine.Comparison{Sides: []engine.Side{s.totalSide(c, &own, "Total", false, viewer), gm}, Note: s.flipNote()}
}

// flipNote says what it takes to beat the GM's flip.
func (s *State) flipNote() string {
	a := &s.Action
	switch {
	case a.Kind.isPiety() && len(a.Flips) > 1:
		return "The card must be lower than the GM’s higher flip."
	case a.Kind.isPiety():
		return "The card must be lower than the GM’s flip."
	case a.Kind == kindCast:
		const note = "The spell needs more than %d. A GM flip above %d burns the card."
		return fmt.Sprintf(note, s.actor().spell(a.Power).Difficulty, s.sum(a.Offence.Cards))
	}
	return "The total must be higher than the GM’s flip."
}
