package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
)

// Kinds of event that divide the log. An ordinary event has no kind.
const (
	KindSession   = "session"
	KindEncounter = "encounter"
	KindRound     = "round"
	// KindOracle is an oracle's answer. Its Head is the question, its first line the cards, and its last the answer.
	KindOracle = "oracle"
	// KindNews is a change that a page announces, besides logging it.
	KindNews = "news"
)

// Tones colour a Tag, a Seal or a card's badge.
const (
	Good = "good"
	Even = "even"
	Harm = "harm"
	Gold = "gold"
	Off  = "off"
)

// Event is one entry of the log.
type Event struct {
	Kind  string `json:"kind,omitempty"`
	Actor ID     `json:"actor,omitempty"`
	Face  string `json:"face,omitempty"`
	// Head says what happened, with no full stop. Lines give the cards and arithmetic.
	Head  Text     `json:"head"`
	Lines []Text   `json:"lines,omitempty"`
	Tag   *Tag     `json:"tag,omitempty"`
	Rules []string `json:"rules,omitempty"`
	// Notable marks a public event that belongs in a recap, and in its actor's history.
	Notable bool `json:"notable,omitempty"`
	// Comparison is a public result that is worth showing on the felt.
	Comparison *Comparison `json:"clash,omitempty"`
	// Only keeps the whole event to those who see these characters. Nil is everyone; empty is nobody, in JSON too.
	Only []ID `json:"only,omitzero"`
}

// Tag is a word or two of status.
type Tag struct {
	Text string `json:"text"`
	Tone string `json:"tone,omitempty"`
}

// Text is a sentence in which cards can be drawn as cards.
type Text []Span

// Span is words or one card.
type Span struct {
	Text   string    `json:"text,omitempty"`
	Card   card.Card `json:"card,omitempty"`
	Strong bool      `json:"strong,omitempty"`
	// Only keeps the span to those who see these characters. The others read Else.
	Only []ID   `json:"only,omitzero"`
	Else string `json:"else,omitempty"`
}

// Say builds a Text, putting an argument in place of each %v: a card.Card, a card.Pile, a Text, or anything printable.
// Users' words go in as arguments, never as the format.
func Say(format string, args ...any) Text {
	var room [8]Span
	text := Text(room[:0])
	for _, arg := range args {
		before, after, _ := strings.Cut(format, "%v")
		text, format = text.words(before), after
		switch arg := arg.(type) {
		case Text:
			text = append(text, arg...)
		case card.Card:
			text = append(text, Span{Card: arg})
		case card.Pile:
			text = append(text, Cards(arg, " ")...)
		default:
			text = text.words(printed(arg))
		}
	}
	if text = text.words(format); len(text) == 0 {
		return nil
	}
	return append(make(Text, 0, len(text)), text...)
}

// printed is fmt.Sprint, but quicker for names and numbers.
func printed(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case int:
		return strconv.Itoa(value)
	}
	return fmt.Sprint(value)
}

func (t Text) words(words string) Text {
	if words == "" {
		return t
	}
	if last := len(t) - 1; last >= 0 && t[last].Card == card.None && !t[last].Strong && t[last].Only == nil {
		t[last].Text += words
		return t
	}
	return append(t, Span{Text: words})
}

// Cards lists a pile with a separator, such as " + ".
func Cards(pile card.Pile, separator string) Text {
	var text Text
	for i, c := range pile {
		if i > 0 {
			text = text.words(separator)
		}
		text = append(text, Span{Card: c})
	}
	return text
}

// Strong is a name or a total.
func Strong(value any) Text { return Text{{Text: printed(value), Strong: true}} }

// Secret is text for an audience, in place of which the others read something else.
func Secret(text Text, otherwise string, audience ...ID) Text {
	// A nil audience would mean everyone.
	if audience = slices.Clone(audience); len(audience) == 0 {
		audience = []ID{Nobody}
	}
	secret := slices.Clone(text)
	for i := range secret {
		secret[i].Only, secret[i].Else, otherwise = audience, otherwise, ""
	}
	return secret
}

// isTidy is whether a text has no secret, and no words that For would join or drop.
func (t Text) isTidy() bool {
	afterWords := false
	for i := range t {
		span := &t[i]
		isWords := span.Card == card.None && !span.Strong
		if span.Only != nil || span.Else != "" || isWords && (afterWords || span.Text == "") {
			return false
		}
		afterWords = isWords
	}
	return len(t) > 0
}

// For is the text as a viewer may read it, which is often the text itself.
func (t Text) For(viewer Viewer) Text {
	if t.isTidy() {
		return slices.Clip(t)
	}
	seen := make(Text, 0, len(t))
	for _, span := range t {
		switch {
		case span.Only != nil && !viewer.seesAny(span.Only):
			seen = seen.words(span.Else)
		case span.Card == card.None && !span.Strong:
			seen = seen.words(span.Text)
		default:
			seen = append(seen, Span{Text: span.Text, Card: span.Card, Strong: span.Strong})
		}
	}
	return seen
}

// String spells out every span, secret or not.
func (t Text) String() string {
	var b strings.Builder
	for _, span := range t {
		if span.Card != card.None {
			b.WriteString(span.Card.Pretty())
		}
		b.WriteString(span.Text)
	}
	return b.String()
}

// Public is whether every viewer reads the whole event.
func (e *Event) Public() bool {
	secret := func(t Text) bool { return slices.ContainsFunc(t, func(span Span) bool { return span.Only != nil }) }
	return e.Only == nil && !secret(e.Head) && !slices.ContainsFunc(e.Lines, secret)
}

// For is the event as a viewer may read it, if at all.
func (e Event) For(viewer Viewer) (Event, bool) {
	if e.Only != nil && !viewer.seesAny(e.Only) {
		return Event{}, false
	}
	seen := Event{Kind: e.Kind, Actor: e.Actor, Face: e.Face, Head: e.Head.For(viewer), Tag: e.Tag, Rules: e.Rules, Comparison: e.Comparison, Notable: e.Notable}
	for _, line := range e.Lines {
		if line = line.For(viewer); len(line) > 0 {
			seen.Lines = append(seen.Lines, line)
		}
	}
	return seen, true
}
