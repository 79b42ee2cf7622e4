package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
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

// attackCardsNote says how many cards an attack may have (S16).
func (s *State) attackCardsNote() string {
	if s.Settings.TwoAttackCards {
		return "one or two cards"
	}
	return "one or more cards"
}
