package suits

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Phrases that views, the log and refusals share.

func sideName(foes bool) string {
	if foes {
		return "opponents"
	}
	return "heroes"
}

// names is "Bran, Wren and the GM".
func (s *State) names(ids []engine.ID) string {
	return text.List(lists.Map(ids, func(id engine.ID) string {
		if c := s.character(id); c != nil {
			return c.name()
		}
		return "the GM"
	}))
}

// quoted puts words in quotation marks, if there are any.
func quoted(words string) string {
	if words == "" {
		return ""
	}
	return "“" + words + "”"
}

// limitNote reminds the untrained of S7.
func (s *State) limitNote() string {
	if s.Settings.UntrainedCap {
		return "no card counts for more than 5"
	}
	return "only cards worth 5 or less can be played"
}

// protectionLasts says how long Protection's bonus lasts (S31).
func (s *State) protectionLasts() string {
	if s.Settings.ProtectOneRound {
		return "this round"
	}
	return "this encounter"
}

// protectionText says what Protection does under the table's options.
func (s *State) protectionText() string {
	if s.Settings.HalfProtection {
		return fmt.Sprintf("Lay down a card to add half of it to every defence on your side %s.", s.protectionLasts())
	}
	return fmt.Sprintf("Lay down a card to add it to every defence on your side %s.", s.protectionLasts())
}

// specialText explains a special as it works at this table.
func (s *State) specialText(sp content.Special) string {
	if sp != content.Protection {
		return sp.About().Text
	}
	const terms = "It costs no action, works once per encounter, and the card comes back afterwards."
	return content.Sentences(s.protectionText(), terms)
}

// attackCardsNote says how many cards an attack may have (S16).
func (s *State) attackCardsNote() string {
	if s.Settings.TwoAttackCards {
		return "one or two cards"
	}
	return "one or more cards"
}
