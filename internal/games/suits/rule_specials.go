package suits

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
)

// What all specials share: who has one, and using it up (S3, S35, S37). Each special has a file of its own, except
// that Tactics is part of rule_defence.go.

// ownSuit is the trump suit for a special that comes from a class or an item (S37), or NoSuit.
func (c *Character) ownSuit(sp content.Special) card.Suit {
	p := c.profile()
	if slices.Contains(p.Class.Specials, sp) {
		return p.Class.Trump
	}
	for i := range p.Items {
		if item := &p.Items[i]; !item.Stowed && item.Special == sp {
			return cmp.Or(item.Trump, sp.About().Suit)
		}
	}
	return card.NoSuit
}

func (c *Character) owns(sp content.Special) bool { return c.ownSuit(sp) != card.NoSuit }

// baseSpecial is a special's total before its card. A use granted by magic has the character's own trump.
func (c *Character) baseSpecial(sp content.Special) Total {
	return Total{Suit: cmp.Or(c.ownSuit(sp), c.trump())}
}

// hasUsed is whether a character's own use of a special is gone.
func (c *Character) hasUsed(sp content.Special) bool {
	return slices.Contains(c.Used, sp) || sp == content.Scrying && c.Scried
}

func (c *Character) canUse(sp content.Special) bool {
	return c.owns(sp) && !c.hasUsed(sp) || slices.Contains(c.GrantedSpecials, sp)
}

func (c *Character) checkSpecial(sp content.Special) *engine.Refusal {
	if r := c.checkNotOut(); r != nil {
		return r
	}
	if c.canUse(sp) {
		return nil
	}
	about := sp.About()
	switch {
	case !c.owns(sp):
		return engine.Refuse(about.Rule, "%s does not have %s.", c.name(), about.Name)
	case sp == content.Scrying:
		return engine.Refuse(about.Rule, "%s has already used %s this session.", c.name(), about.Name)
	}
	return engine.Refuse(about.Rule, "%s has already used %s this encounter.", c.name(), about.Name)
}

// SpecialUse is a special that someone has spent on the action in progress. Cancelling gives it back.
type SpecialUse struct {
	Who     engine.ID       `json:"who"`
	Special content.Special `json:"special"`
	// Granted is set when magic had granted the use.
	Granted bool `json:"gift,omitempty"`
	// Card is the one played for Protection.
	Card card.Card `json:"card,omitempty"`
}

// spendSpecial uses up a special, with its card if it holds one. A use granted by magic goes before the
// character's own, which may outlast the encounter.
func (s *State) spendSpecial(c *Character, sp content.Special, held card.Card) {
	use := SpecialUse{Who: c.ID, Special: sp, Card: held}
	switch {
	case !sp.HasOneUse() && c.owns(sp):
		return
	case slices.Contains(c.GrantedSpecials, sp):
		c.GrantedSpecials = lists.Remove(c.GrantedSpecials, sp)
		use.Granted = true
	case sp == content.Scrying:
		c.Scried = true
	default:
		c.Used = append(c.Used, sp)
	}
	if !s.isIdle() {
		s.Action.Uses = append(s.Action.Uses, use)
	}
}
