package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// This file gives back what went into an action that is cancelled.

// SpecialUse is a special that someone has spent on the action in progress.
type SpecialUse struct {
	Who     engine.ID `json:"who"`
	Special Special   `json:"special"`
	// Granted is set when magic had granted the use.
	Granted bool `json:"gift,omitempty"`
	// Card is the one played for Protection.
	Card card.Card `json:"card,omitempty"`
}

// spendSpecial spends a special, with its card if it holds one. A use granted by magic goes before the character's own,
// which may outlast the encounter.
func (s *State) spendSpecial(c *Character, sp Special, held card.Card) {
	use := SpecialUse{Who: c.ID, Special: sp, Card: held}
	switch {
	case !sp.isOnce() && c.owns(sp):
		return
	case slices.Contains(c.GrantedSpecials, sp):
		c.GrantedSpecials = without(c.GrantedSpecials, sp)
		use.Granted = true
	case sp == Scrying:
		c.Scried = true
	default:
		c.Used = append(c.Used, sp)
	}
	if s.Action.Kind != "" {
		s.Action.Uses = append(s.Action.Uses, use)
	}
}

// cancelAction ends the action unresolved, and returns all that anyone put into it. What was flipped is discarded.
func (s *State) cancelAction(env *engine.Env) {
	a := &s.Action
	s.returnChosenCards()
	for _, use := range a.Uses {
		if c := s.character(use.Who); c != nil {
			c.regain(use)
		}
	}
	if c := s.actor(); c != nil && a.Kind != kindContest && a.Kind != kindAdvance {
		s.refundActor(c)
	}
	s.finish(env)
}

func (c *Character) regain(use SpecialUse) {
	switch {
	case use.Granted:
		c.GrantedSpecials = appendNew(c.GrantedSpecials, use.Special)
	case use.Special == Scrying:
		c.Scried = false
	default:
		c.Used = without(c.Used, use.Special)
	}
	if last := len(c.Protection) - 1; last >= 0 && c.Protection[last] == use.Card {
		c.Hand.Add(c.Protection.Take(last))
		c.ExpiredProtection = min(c.ExpiredProtection, last)
	}
}

func (s *State) refundActor(c *Character) {
	a := &s.Action
	c.Actions = max(c.Actions-1, 0)
	c.Attacked = c.Attacked && !a.isAttack() && s.effect() != effectAttack
	c.Hidden = c.Hidden || a.FromHiding
	if a.Kind == kindPray {
		c.Prayed = without(c.Prayed, a.Power)
	}
	if a.Redraw {
		a.InPlay.Move(&c.Hand, a.Offence.Cards...)
		a.Redraw = false
	} else {
		c.Spent.Move(&c.Hand, a.Offence.Cards...)
	}
	switch {
	case a.Spell == card.None:
	case !a.SpellBurned:
		c.Spent.Move(&c.Hand, a.Spell)
	case c.Burned > 0: // unless the GM has since filled the slot, or taken it
		c.Burned--
		a.InPlay.Move(&c.Hand, a.Spell)
	}
}
