// This file holds the names and phrases that prompts, sheets and the log share.

package showdown

import (
	"fmt"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func (s *State) name(id engine.ID) string {
	if c := s.characterOrGM(id); c != nil {
		return c.name()
	}
	return "someone who has left"
}

func (s *State) names(ids []engine.ID) string {
	return text.List(lists.Map(ids, s.name))
}

func (s *State) strongName(id engine.ID) engine.Text { return engine.Strong(s.name(id)) }

// isYou is whether a viewer should be called "you" for a character. The GM runs too many for that to be clear.
func isYou(viewer engine.Viewer, id engine.ID) bool {
	return len(viewer.Runs) == 1 && viewer.CanRun(id)
}

// capitalizeGM fits words to the start of a sentence. It changes only the GM's name, since a player's is theirs to
// spell.
func capitalizeGM(words string) string {
	if rest, ok := strings.CutPrefix(words, theGM); ok {
		return "The GM" + rest
	}
	return words
}

// say is engine.Say for a whole sentence.
func say(format string, args ...any) engine.Text {
	sentence := engine.Say(format, args...)
	if len(sentence) > 0 {
		sentence[0].Text = capitalizeGM(sentence[0].Text)
	}
	return sentence
}

func rankWord(c card.Card) string {
	switch c.Rank() {
	case card.Ace:
		return "ace"
	case card.Jack:
		return "jack"
	case card.Queen:
		return "queen"
	case card.King:
		return "king"
	}
	return c.RankName()
}

// comparisonText is two numbers with a sign between them, such as "13 > 10".
func comparisonText(a, b int) string {
	sign := "="
	if a > b {
		sign = ">"
	} else if a < b {
		sign = "<"
	}
	return fmt.Sprintf("%d %s %d", a, sign, b)
}

// survivalText completes "You …" and "Bran …".
func (s *State) survivalText(c *Character) string {
	if c.hitsLeft() == 0 {
		return "cannot take another hit"
	}
	if s.Settings.HeavyHits {
		return fmt.Sprintf("can survive %d more damage", c.hitsLeft())
	}
	return "can survive " + text.Count(c.hitsLeft(), "more hit")
}

func bleedingText(c *Character) string {
	return fmt.Sprintf("Death comes in %s, or at the next damage, unless an ally passes a test against %d.",
		text.Count(c.Bleeding, "turn"), aidTarget)
}

// quotedDescription is what the action is for, ready to go before another sentence.
func (a *Action) quotedDescription() string {
	if a.Description.IsZero() {
		return ""
	}
	return "“" + *a.Description.Value + "” "
}

func (s *State) score() string {
	a, b := &s.Cast[0], &s.Cast[1]
	return fmt.Sprintf("%s %d, %s %d", a.name(), a.Wins, b.name(), b.Wins)
}

func tag(label, tone string) *engine.Tag { return &engine.Tag{Text: label, Tone: tone} }

// toneFor colours a character's success or failure as the heroes would see it.
func toneFor(c *Character, succeeded bool) string {
	if succeeded != c.Foe {
		return engine.Good
	}
	return engine.Harm
}
