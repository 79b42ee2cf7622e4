package suits

import (
	"fmt"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// The cards, sums and verdict that go with a result in the log. Everyone sees them, so they hold no hidden number.

// settled is the action in progress as anyone may know it, with every card played. It is only for reading.
func (s *State) settled() *State {
	public := *s.knownTo(engine.Viewer{})
	public.Action.Asking = ""
	public.Action.Asked = nil
	return &public
}

// showResult puts two sides on this command's latest entry. The actor's is the first.
func (s *State) showResult(sides []engine.Side, actorWon bool, note string) {
	sides[0].Won = actorWon
	sides[1].Won = !actorWon
	event := s.lastEvent()
	event.Comparison = &engine.Comparison{
		Sides: sides, Verdict: compared(sides[0].Total, sides[1].Total), Note: note, Tag: event.Tag,
	}
}

// compared is "14 > 12", or "14 against ?" if either number is hidden.
func compared(left, right *engine.NumberBadge) string {
	a, errA := strconv.Atoi(left.Value)
	b, errB := strconv.Atoi(right.Value)
	sign := "="
	switch {
	case errA != nil || errB != nil:
		sign = "against"
	case a > b:
		sign = ">"
	case a < b:
		sign = "<"
	}
	return left.Value + " " + sign + " " + right.Value
}

// difficultySide is a number that the GM has set, which may be unknown.
func difficultySide(label, value string) engine.Side {
	return engine.Side{
		Who: engine.GM, Label: "The GM", Face: "gm",
		Terms: []engine.Term{{Value: value, Shield: true, Label: label}},
		Total: &engine.NumberBadge{Label: "Beat", Value: value},
	}
}

// showCheck sets the total of the action in progress against a number.
func (s *State) showCheck(c *Character, against engine.Side, success bool, note string) {
	own := s.totalSide(c, &s.Action.Offence, "Total", false, engine.Viewer{})
	if note == "" && own.Total.Value == against.Total.Value {
		note = "A tie is not enough."
	}
	s.showResult([]engine.Side{own, against}, success, note)
}

func (s *State) showSpell(spell magic, success, burned bool) {
	a := &s.Action
	against := difficultySide("Difficulty", strconv.Itoa(spell.Difficulty))
	row := termRow(against.Terms)
	row.addFlip(a.Flips[0], "and", false, "Burn flip")
	against.Terms = row
	note := "%s does not burn."
	if burned {
		note = "The flip is higher, so %s burns."
	}
	s.showCheck(s.actor(), against, success, fmt.Sprintf(note, a.Offence.Cards.Pretty()))
}

func (s *State) showAgainstFlip(success bool) {
	shown := s.flipComparison(engine.Viewer{})
	s.showResult(shown.Sides, success, shown.Note)
}

func (s *State) showAttackOnMonster(hits int) {
	public := s.settled()
	monster := public.target()
	sides := public.comparison(engine.Viewer{}).Sides
	sides[1].Total = monster.badge("Beat", monster.toughnessToBeat())
	s.showResult(sides, hits > 0, text.Capital(s.hitsOutcome(hits))+".")
}

// showBlow is for an attack on a character. The loss is nil if the defence held.
func (s *State) showBlow(lost *loss) {
	note := "The defence holds."
	if lost != nil {
		note = fmt.Sprintf("Short by %d, so %s loses %s.", s.Action.Blow, s.target().name(), lost.text().String())
	}
	s.showResult(s.settled().comparison(engine.Viewer{}).Sides, lost != nil, note)
}

func (s *State) showProtection(c *Character, laid card.Card) {
	var row termRow
	row.addCard(laid, false, "Protection")
	if s.Settings.HalfProtection {
		row.add(engine.Term{Op: "÷", Value: "2", Label: "Rounded up"})
	}
	side := c.side(engine.Viewer{})
	side.Terms = row
	side.Total = numberBadge("Bonus", s.protectionBonus(laid))
	side.Won = true
	event := s.lastEvent()
	note := fmt.Sprintf("For every defence of the %s %s.", sideName(c.Foe), s.protectionLasts())
	event.Comparison = &engine.Comparison{Sides: []engine.Side{side}, Note: note, Tag: event.Tag}
}
