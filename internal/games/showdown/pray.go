package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// mayPray is whether the window is open for a character (W24). With no card played there is nothing to pray on.
func (s *State) mayPray(c *Character) bool {
	a := &s.Action
	return c.standing() && !c.Debt && c.has(Pray) && !slices.Contains(a.Declined, c.ID) &&
		(a.actor().Counts != card.None || a.opposed())
}

func (s *State) checkPrayWindow(c *Character, _ *engine.Command) *engine.Refusal {
	switch r := checkPower(c, Pray); {
	case r != nil:
		return r
	case c.Debt:
		return engine.Refuse("W24", "You cannot pray again until you have skipped a draw.")
	case !s.asks(stagePray, c):
		return engine.Refuse("W24", "The moment to pray is just after cards are turned up.")
	}
	return nil
}

func (s *State) checkPray(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkPrayWindow(c, cmd); r != nil {
		return r
	}
	if p := s.Action.party(cmd.Target()); p == nil || p.Counts == card.None {
		return engine.Refuse("W24", "Choose someone who has played a card.")
	}
	return nil
}

// worth is a card's value in the action in progress.
func (s *State) worth(c card.Card) int {
	if s.Action.isSum() {
		return s.sumValue(c)
	}
	return s.value(c)
}

// higher is the card that stands once a prayer is laid on another.
func (s *State) higher(standing, prayer card.Card) card.Card {
	if s.worth(prayer) > s.worth(standing) {
		return prayer
	}
	return standing
}

func (s *State) pray(c *Character, cmd *engine.Command, env *engine.Env) {
	p, prayer := s.Action.party(cmd.Target()), s.Deck.Flip(env)
	c.Debt = true
	p.Prayers.Add(prayer)
	p.PrayedBy = append(p.PrayedBy, c.ID)
	s.tellPrayer(c, p, prayer, env)
	if stands := s.higher(p.Counts, prayer); stands != p.Counts {
		// Those who were content with the old cards get to think again.
		p.Counts, s.Action.Declined = stands, s.Action.Declined[:0]
		s.ask(stagePray)
	}
}

func (s *State) noPrayer(c *Character, _ *engine.Command, _ *engine.Env) {
	s.Action.Declined = append(s.Action.Declined, c.ID)
}
