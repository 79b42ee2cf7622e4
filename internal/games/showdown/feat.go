package showdown

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// maxFeats is for one character.
const maxFeats = 6

// Feat is a power that a pack gives in free text (W30). The rules take its cost, and the GM says what it does.
type Feat struct {
	Name string `json:"name"`
	Text string `json:"text,omitempty"`
	// Cost is in cards from the hand.
	Cost int `json:"cost,omitempty"`
}

func (f Feat) key() string { return f.Name }

func (f Feat) trait() engine.Trait {
	cost := "Costs no cards"
	if f.Cost > 0 {
		cost = "Costs " + text.Count(f.Cost, "card")
	}
	return engine.Trait{Name: f.Name, Rule: "W30", Text: strings.TrimSpace(f.Text + " " + cost + ", and the GM says what happens.")}
}

func checkFeats(feats []Feat) error {
	if len(feats) > maxFeats {
		return fmt.Errorf("there can be at most %d powers, not %d (W30)", maxFeats, len(feats))
	}
	for i, f := range feats {
		switch r := cmp.Or(engine.CheckName(f.Name), engine.CheckText(f.Text)); {
		case r != nil:
			return fmt.Errorf("power %d: %w", i+1, r)
		case f.Cost < 0 || f.Cost > handLimit:
			return fmt.Errorf("a power costs 0 to %d cards, not %d (W30)", handLimit, f.Cost)
		case indexOf(feats, f.Name) < i:
			return fmt.Errorf("two powers are called %s", f.Name)
		}
	}
	return nil
}

// withFeats adds an opponent's own powers to those of its class.
func (c Class) withFeats(own []Feat) Class {
	if len(own) > 0 {
		c.Feats = append(slices.DeleteFunc(slices.Clone(c.Feats), func(f Feat) bool { return indexOf(own, f.Name) >= 0 }), own...)
	}
	return c
}

func (s *State) checkFeat(c *Character, cmd *engine.Command) *engine.Refusal {
	feat, has := find(c.class().Feats, cmd.Name)
	switch {
	case !has:
		return engine.Refuse("W30", "%s has no power called %q.", c.name(), cmd.Name)
	case s.Duel:
		return engine.Refuse("W30", "A duel has no GM to say what %s does.", feat.Name)
	case s.fighting():
		if r := s.checkMainAction(c, cmd); r != nil {
			return r
		}
	}
	if len(cmd.Cards) != feat.Cost {
		return engine.Refuse("W30", "%s costs exactly %s.", feat.Name, text.Count(feat.Cost, "card"))
	}
	return checkHeld(c, cmd.Cards)
}

func (s *State) useFeat(c *Character, cmd *engine.Command, env *engine.Env) {
	if feat, _ := find(c.class().Feats, cmd.Name); env.Logging() {
		event := c.entry("W30", "%v uses %v", engine.Strong(feat.Name))
		if feat.Cost > 0 {
			event = c.entry("W30", "%v uses %v, and discards %v", engine.Strong(feat.Name), s.sorted(cmd.Cards))
		}
		event.Tag, event.Notable = tag("The GM rules", engine.Gold), true
		if feat.Text != "" {
			event.Lines = []engine.Text{engine.Say("%v", feat.Text)}
		}
		env.Log(event)
	}
	c.Hand.Move(&s.Deck.Discards, cmd.Cards...)
	if s.fighting() {
		s.endTurn()
	}
}

func (m *menu) offerFeats() {
	for _, feat := range m.c.class().Feats {
		move := engine.Move{Command: engine.Command{Name: feat.Name}, Label: feat.Name, Hint: feat.trait().Text, Rule: "W30"}
		if feat.Cost > len(m.c.Hand) {
			continue
		}
		if feat.Cost > 0 {
			move.Cards = m.pick(engine.HandZone, m.c.Hand, "power", engine.Nobody)
			move.Cards.Min, move.Cards.Max, move.Cards.Suggested = feat.Cost, feat.Cost, m.cheapest(m.c, feat.Cost)
		}
		m.offer("power", move)
	}
}

// LeftOut names the powers that no bot can use.
func (s *State) LeftOut() (names []string) {
	for i := range s.Cast {
		for _, feat := range s.Cast[i].class().Feats {
			if !slices.Contains(names, feat.Name) {
				names = append(names, feat.Name)
			}
		}
	}
	return names
}
