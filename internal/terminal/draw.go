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
	return s.paint(tones[tag.Tone], "["+tag.Text+"]")
}

func (s *Screen) seal(seal *engine.NumberBadge) string {
	if seal == nil {
		return ""
	}
	return s.paint(tones[seal.Tone], joined(" ", seal.Label, seal.Value))
}

func (s *Screen) entry(e *wire.Entry) {
	switch {
	case e.Undone:
		return
	case e.Kind == engine.KindSession && e.Lasting:
		s.heading("== " + time.UnixMilli(e.At).Format(wire.SessionDate) + " ==")
	case slices.Contains(dividers, e.Kind):
		s.heading("== " + e.Head.String() + " ==")
	case e.Kind == wire.KindPost && e.Actor == engine.GM:
		for _, paragraph := range e.Lines {
			s.gap()
			s.say("", s.text(paragraph))
		}
		s.gap()
		return
	default:
		s.say("· ", joined(" ", s.text(e.Head), s.tag(e.Tag)))
	}
	for _, line := range e.Lines {
		s.say("    ", s.text(line))
	}
}

func (s *Screen) zone(z *engine.Zone) string {
	if z.Count == 0 {
		return ""
	}
	if !slices.ContainsFunc(z.Cards, func(shown engine.ShownCard) bool { return shown.Card != 0 }) {
		return s.paint("", fmt.Sprintf("%s: %d", z.Label, z.Count))
	}
	words := []string{s.paint("", z.Label+":")}
	for _, shown := range z.Cards {
		words = append(words, s.card(shown.Card))
	}
	return strings.Join(words, " ")
}

func (s *Screen) figure(f *engine.CharacterView, you bool) {
	facts := []string{s.paint("", f.Class), s.seal(f.Badge)}
	if you {
		facts[0] = joined(", ", facts[0], "you")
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
	s.say("  ", s.paint(bold, f.Name)+": "+joined(" · ", facts...))
}

func (s *Screen) felt(view *engine.View) {
	suit := ""
	if view.SuitLabel != "" {
		suit = view.SuitLabel + " " + view.Suit.Symbol()
	}
	s.heading("-- " + joined(" · ", view.Phase, suit) + " --")
	for i := range view.Cast {
		f := &view.Cast[i]
		s.figure(f, slices.ContainsFunc(view.Roles, func(role engine.Role) bool { return role.Actor == f.ID }))
	}
}

func (s *Screen) terms(terms []engine.Term) string {
	var words []string
	for _, term := range terms {
		value := s.paint("", term.Value)
		if term.Card != nil {
			value = s.card(term.Card.Card)
		}
		words = append(words, s.paint("", term.Op), value)
	}
	return joined(" ", words...)
}

func (s *Screen) question(view *engine.View, prompt *engine.Prompt) {
	s.gap()
	if view.Comparison != nil && view.Answer {
		for _, side := range view.Comparison.Sides {
			if len(side.Terms) > 0 {
				s.say("  ", s.paint("", side.Label)+": "+joined(" = ", s.terms(side.Terms), s.seal(side.Total)))
			}
		}
	}
	if len(view.Coach) > 0 {
		s.say("Tip: ", s.text(view.Coach))
	}
	prompt = cmp.Or(prompt, &view.Prompt)
	s.say("", joined(" · ", s.paint(bold, prompt.Title), s.seal(prompt.Badge)))
	s.say("", s.text(prompt.Text))
}

func (s *Screen) sheet(sheet *engine.Sheet) {
	for _, section := range sheet.Sections {
		s.heading(section.Title)
		for _, trait := range section.Traits {
			s.say("  ", joined(" ", s.paint(bold, trait.Name+":"), s.paint("", trait.Text), s.tag(trait.Tag)))
		}
	}
}
