// This file holds the powers that a pack gives in free text (W30). The rules take the cost, and the GM says what
// happens.

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func (s *State) checkPower(c *Character, cmd *engine.Command) *engine.Refusal {
	power, has := content.Find(c.class().TextPowers, cmd.Name)
	switch {
	case !has:
		return engine.Refuse("W30", "%s has no power called %q.", c.name(), cmd.Name)
	case s.Duel:
		return engine.Refuse("W30", "A duel has no GM to say what %s does.", power.Name)
	case s.fighting():
		if r := s.checkMainAction(c, cmd); r != nil {
			return r
		}
	}
	if len(cmd.Cards) != power.Cost {
		return engine.Refuse("W30", "%s costs exactly %s.", power.Name, text.Count(power.Cost, "card"))
	}
	return checkHeld(c, cmd.Cards)
}

func (s *State) doPower(c *Character, cmd *engine.Command, env *engine.Env) {
	s.logTextPower(c, cmd, env)
	c.Hand.Move(&s.Deck.Discards, cmd.Cards...)
	if s.fighting() {
		s.endTurn()
	}
}

func (s *State) logTextPower(c *Character, cmd *engine.Command, env *engine.Env) {
	if !env.Logging() {
		return
	}
	power, _ := content.Find(c.class().TextPowers, cmd.Name)
	event := c.event("W30", "%v uses %v", engine.Strong(power.Name))
	if power.Cost > 0 {
		event = c.event("W30", "%v uses %v, and discards %v", engine.Strong(power.Name), s.sorted(cmd.Cards))
	}
	event.Tag = tag("The GM rules", engine.Gold)
	event.Notable = true
	if power.Text != "" {
		event.Lines = []engine.Text{engine.Say("%v", power.Text)}
	}
	env.Log(event)
}

func (m *menu) offerTextPowers() {
	for _, power := range m.c.class().TextPowers {
		move := engine.Move{
			Command: engine.Command{Name: power.Name},
			Label:   power.Name,
			Hint:    power.Trait().Text,
			Rule:    "W30",
		}
		if power.Cost > len(m.c.Hand) {
			continue
		}
		if power.Cost > 0 {
			move.Cards = m.handChoice(verbPower)
			move.Cards.Min = power.Cost
			move.Cards.Max = power.Cost
			move.Cards.Suggested = m.worstCards(m.c, power.Cost)
		}
		m.offer(verbPower, move)
	}
}

// LeftOut names the powers in free text, since no bot can use them.
func (s *State) LeftOut() (names []string) {
	for i := range s.Cast {
		for _, power := range s.Cast[i].class().TextPowers {
			names = lists.AppendNew(names, power.Name)
		}
	}
	return names
}
