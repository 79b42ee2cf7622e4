// This file shows the table to package power, which runs the powers that packs write (W30).

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// powerHost is a State as a power.Host. Its other methods are in the other power_ files, and in bot_worth.go.
type powerHost State

func (h *powerHost) state() *State { return (*State)(h) }

// runner carries powers out.
func (s *State) runner(env *engine.Env) power.Runner {
	return power.NewRunner((*powerHost)(s), &s.Powers, env)
}

// powers answers questions about powers, and changes nothing.
func (s *State) powers() power.Runner { return s.runner(nil) }

// surveyPowers follows every change to the cast, to a class or to the options.
func (s *State) surveyPowers() {
	s.powers().Survey()
	for i := range s.Cast {
		s.Cast[i].HasPowers = len(s.powers().Powers(s.Cast[i].ID)) > 0
	}
}

func (*powerHost) Game() power.Game { return power.Showdown }

func (h *powerHost) HasOption(name, value string) bool {
	switch name {
	case "classes":
		return string(h.Settings.classSizes()) == value
	case "powers": // every built-in power asks this, each time that a bot looks at it
		return h.Settings.BuiltInPowers == (value == "on")
	}
	return tableOptions.Has(&h.Settings, name, value)
}

func (h *powerHost) InFight() bool { return h.state().fighting() }

func (h *powerHost) CastSize() int { return len(h.Cast) }

func (h *powerHost) FactsAt(position int) power.Facts {
	s := h.state()
	c := &s.Cast[position]
	facts := power.Facts{
		ID: c.ID, Side: s.sideOf(position), Life: c.life(), Damage: 2*len(c.Wounds) + len(c.FaceUp),
		Cards: len(c.Hand), Drawable: max(content.HandLimit-len(c.Hand), 0), Trump: s.Trump,
		Present: !c.Absent() && !c.Fled, Up: c.standing(), HasHand: true, IsOpponent: s.isOpponent(c), Held: c.Held,
	}
	if s.fighting() {
		facts.Drawable = max(maxHandByOverride-len(c.Hand), 0)
	}
	if c.Bleeding > 0 {
		facts.Life = 1
		facts.Damage = max(facts.Damage, 1)
	}
	if s.Settings.Rows {
		facts.Back = c.Back
		facts.Far = c.reachesFar()
	}
	return facts
}

func (h *powerHost) Facts(id engine.ID) power.Facts {
	for i := range h.Cast {
		if h.Cast[i].ID == id {
			return h.FactsAt(i)
		}
	}
	return power.Facts{}
}

func (h *powerHost) Member(id engine.ID) engine.Member {
	if c := h.state().characterOrGM(id); c != nil {
		return c.member()
	}
	return engine.Member{Name: h.state().name(id)}
}

func (h *powerHost) ContextOf(id engine.ID) power.Context {
	if c := h.state().character(id); c != nil && h.state().isOpponent(c) {
		return content.OpponentContext
	}
	return content.ClassContext
}

func (h *powerHost) PowerAt(id engine.ID, i int) *power.Power {
	c := h.state().character(id)
	if c == nil || i >= len(c.class().OwnPowers) {
		return nil
	}
	return &c.class().OwnPowers[i]
}

func (h *powerHost) Hand(id engine.ID) *card.Pile { return &h.state().character(id).Hand }

func (h *powerHost) IsBlocked(id engine.ID, held card.Card) bool {
	return h.state().character(id).blocked(held)
}

func (h *powerHost) Bonuses(id engine.ID) *power.Bonuses { return &h.state().character(id).Bonuses }

// LeftOut names the powers that leave something to the GM, since no bot can judge that.
func (s *State) LeftOut() (names []string) {
	for i := range s.Cast {
		names = s.powers().LeftOut(s.Cast[i].ID, names)
	}
	return names
}
