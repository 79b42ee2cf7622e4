// This file makes the changes that the effects of powers ask for (W30).

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func (h *powerHost) Report(bearer engine.ID, name string, sentence engine.Text, env *engine.Env) {
	env.Log(engine.Event{
		Actor: bearer, Face: h.Member(bearer).Face, Head: sentence, Rules: []string{"W30"}, Tag: tag(name, engine.Gold),
	})
}

func (h *powerHost) Pay(id engine.ID, cards card.Pile, _ *engine.Env) {
	h.Hand(id).Move(&h.Deck.Discards, cards...)
}

func (h *powerHost) Hurt(id, by engine.ID, n int, env *engine.Env) {
	s := h.state()
	c := s.character(id)
	excess := s.takeHitsUnasked(c, n, env)
	if excess > 0 {
		s.killOrCollapse(c, s.character(by), env)
	}
}

func (h *powerHost) Heal(id engine.ID, n int, env *engine.Env) {
	s := h.state()
	c := s.character(id)
	s.takeHitsBack(c, n, env)
	if c.Bleeding > 0 {
		s.getUp(c, env)
	}
}

func (h *powerHost) Draw(id engine.ID, n int, env *engine.Env) {
	s := h.state()
	c := s.character(id)
	drawn := s.drawInto(&c.Hand, n, env)
	s.logDraw(c, drawn, "W30", env)
}

func (h *powerHost) Discard(id engine.ID, n int, env *engine.Env) {
	s := h.state()
	c := s.character(id)
	before := len(s.Deck.Discards)
	for range n {
		s.Deck.Discards.Add(env.TakeAny(&c.Hand))
	}
	s.logCards(c, "%v loses %v, by chance", s.Deck.Discards[before:], "W30", env)
}

func (h *powerHost) Hold(id engine.ID) { h.state().character(id).Held = true }

// checkNotHeld refuses an attack in a turn that a hold has taken effect on.
func (s *State) checkNotHeld(c *Character) *engine.Refusal {
	if s.Fight.Held {
		return engine.Refuse("W30", "%s is held, and cannot attack this turn.", c.name())
	}
	return nil
}

func (h *powerHost) Flee(id engine.ID, _ *engine.Env) {
	c := h.state().character(id)
	h.state().discardAll(c)
	c.Fled = true
}

func (h *powerHost) SetRow(id engine.ID, isBack bool) { h.state().character(id).Back = isBack }

func (h *powerHost) SetTrump(suit card.Suit) { h.Trump = suit }
