package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

var dividers = []string{engine.KindSession, engine.KindEncounter, engine.KindRound, wire.KindScene}

func (s *Screen) tag(tag *engine.Tag) string {
	if tag == nil {
		return ""
	}
	return s.styled(tones[tag.Tone], "["+tag.Text+"]")
}

func (s *Screen) badge(badge *engine.NumberBadge) string {
	if badge == nil {
		return ""
	}
	return s.styled(tones[badge.Tone], joinNonEmpty(" ", badge.Label, badge.Value))
}

func (s *Screen) printEntry(e *wire.Entry) {
	switch {
	case e.Undone:
		return
	case e.Kind == engine.KindSession && e.Lasting:
		s.heading("== " + time.UnixMilli(e.At).Format(wire.SessionDate) + " ==")
	case slices.Contains(dividers, e.Kind):
		s.heading("== " + e.Head.String() + " ==")
	case e.Kind == wire.KindPost && e.Actor == engine.GM:
		for _, paragraph := range e.Lines {
			s.blankLine()
			s.printWrapped("", s.text(paragraph))
		}
		s.blankLine()
		return
	default:
		s.printWrapped("· ", joinNonEmpty(" ", s.text(e.Head), s.tag(e.Tag)))
	}
	for _, line := range e.Lines {
		s.printWrapped("    ", s.text(line))
	}
}

func (s *Screen) zone(z *engine.Zone) string {
	if z.Count == 0 {
		return ""
	}
	if !slices.ContainsFunc(z.Cards, func(shown engine.ShownCard) bool { return shown.Card != 0 }) {
		return s.styled("", fmt.Sprintf("%s: %d", z.Label, z.Count))
	}
	words := []string{s.styled("", z.Label+":")}
	for _, shown := range z.Cards {
		words = append(words, s.card(shown.Card))
	}
	return strings.Join(words, " ")
}

func (s *Screen) printCharacter(f *engine.CharacterView, you bool) {
	facts := []string{s.styled("", f.Class), s.badge(f.Badge)}
	if you {
		facts[0] = joinNonEmpty(", ", facts[0], "you")
	}
	if f.Counters != nil {
		facts = append(facts, fmt.Sprintf("%d of %d left", f.Counters.Left, f.Counters.Of))
	}
	for i := range f.Zones {
		facts = append(facts, s.zone(&f.Zones[i]))
	}
	for i := range f.Status {
		facts = append(facts, s.tag(&f.Status[i]))
	}
	s.printWrapped("  ", s.styled(bold, f.Name)+": "+joinNonEmpty(" · ", facts...))
}

// printBoard prints the phase and every character.
func (s *Screen) printBoard(view *engine.View) {
	suit := ""
	if view.SuitLabel != "" {
		suit = view.SuitLabel + " " + view.Suit.Symbol()
	}
	s.heading("-- " + joinNonEmpty(" · ", view.Phase, suit) + " --")
	for i := range view.Cast {
		f := &view.Cast[i]
		s.printCharacter(f, slices.ContainsFunc(view.Roles, func(role engine.Role) bool { return role.Actor == f.ID }))
	}
}

func (s *Screen) terms(terms []engine.Term) string {
	var words []string
	for _, term := range terms {
		value := s.styled("", term.Value)
		if term.Card != nil {
			value = s.card(term.Card.Card)
		}
		words = append(words, s.styled("", term.Op), value)
	}
	return joinNonEmpty(" ", words...)
}

// printPrompt prints what the player is being asked, after the comparison and the tip that go with it.
func (s *Screen) printPrompt(view *engine.View, prompt *engine.Prompt) {
	s.blankLine()
	if view.Comparison != nil && view.Answer {
		for _, side := range view.Comparison.Sides {
			if len(side.Terms) > 0 {
				s.printWrapped("  ", s.styled("", side.Label)+": "+joinNonEmpty(" = ", s.terms(side.Terms), s.badge(side.Total)))
			}
		}
	}
	var counters []string
	for _, counter := range view.Counters {
		counters = append(counters, s.styled("", fmt.Sprintf("%s %d", counter.Name, counter.Value)))
	}
	if len(counters) > 0 && view.Round == 0 {
		s.printWrapped("", strings.Join(counters, " · "))
	}
	for _, instruction := range view.Instructions {
		s.printWrapped("Cards: ", s.text(instruction))
	}
	if len(view.Coach) > 0 {
		s.printWrapped("Tip: ", s.text(view.Coach))
	}
	prompt = cmp.Or(prompt, &view.Prompt)
	s.printWrapped("", joinNonEmpty(" · ", s.styled(bold, prompt.Title), s.badge(prompt.Badge)))
	s.printWrapped("", s.text(prompt.Text))
}

func (s *Screen) printSheet(sheet *engine.Sheet) {
	for _, section := range sheet.Sections {
		s.heading(section.Title)
		for _, trait := range section.Traits {
			s.printWrapped("  ", joinNonEmpty(" ", s.styled(bold, trait.Name+":"), s.styled("", trait.Text), s.tag(trait.Tag)))
		}
	}
}
