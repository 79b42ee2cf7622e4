package showdown

import (
	"fmt"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func (s *State) name(id engine.ID) string {
	if c := s.holder(id); c != nil {
		return c.name()
	}
	return "someone who has left"
}

func (s *State) names(ids []engine.ID) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = s.name(id)
	}
	return text.List(names)
}

func (s *State) strong(id engine.ID) engine.Text { return engine.Strong(s.name(id)) }

// opening is words fit to start a sentence. Only the GM's name is changed: a player's is theirs to spell.
func opening(words string) string {
	if rest, ok := strings.CutPrefix(words, theGM); ok {
		return "The GM" + rest
	}
	return words
}

// say is engine.Say for a whole sentence.
func say(format string, args ...any) engine.Text {
	text := engine.Say(format, args...)
	if len(text) > 0 {
		text[0].Text = opening(text[0].Text)
	}
	return text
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

// comparison is "13 > 10".
func comparison(a, b int) string {
	sign := "="
	if a > b {
		sign = ">"
	} else if a < b {
		sign = "<"
	}
	return fmt.Sprintf("%d %s %d", a, sign, b)
}

func (s *State) bonusOf(p *Party) string { return s.holder(p.Who).BonusWords(s.Action.role(p)) }

// targetName is a number's name in the chart, if it has one (W16).
func (s *State) targetName(target int) string {
	for _, rung := range s.rules.content.Chart {
		if rung.Target == target {
			return rung.Name
		}
	}
	return ""
}

// survival completes "You …" and "Bran …".
func survival(c *Character) string {
	if c.hitsLeft() == 0 {
		return "cannot take another hit"
	}
	return "can survive " + text.Count(c.hitsLeft(), "more hit")
}

func bleedingText(c *Character) string {
	return fmt.Sprintf("Death comes in %s, or at the next damage, unless an ally passes a test against %d.",
		text.Count(c.Bleeding, "turn"), aidTarget)
}

// quoted is the words of the action in progress, to go before another sentence.
func (a *Action) quoted() string {
	if a.Words.IsZero() {
		return ""
	}
	return "“" + *a.Words.Value + "” "
}

func (a *Action) others() []engine.ID {
	var ids []engine.ID
	for _, p := range a.Parties[1:] {
		ids = append(ids, p.Who)
	}
	return ids
}

func (s *State) score() string {
	a, b := &s.Cast[0], &s.Cast[1]
	return fmt.Sprintf("%s %d, %s %d", a.name(), a.Wins, b.name(), b.Wins)
}

func tag(text, tone string) *engine.Tag { return &engine.Tag{Text: text, Tone: tone} }

// toneFor colours a success as the heroes would see it.
func toneFor(c *Character, succeeded bool) string {
	if succeeded != c.Foe {
		return engine.Good
	}
	return engine.Harm
}
