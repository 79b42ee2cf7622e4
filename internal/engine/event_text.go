package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
)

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

func (s *Span) isPlainWords() bool { return s.Card == card.None && !s.Strong }

// Say builds a Text, putting an argument in place of each %v: a card.Card, a card.Pile, a Text, or anything printable.
// Users' words go in as arguments, never as the format.
func Say(format string, args ...any) Text {
	// The text is built on the stack and then copied, so that it costs one allocation.
	var buffer [8]Span
	text := Text(buffer[:0])
	for _, arg := range args {
		before, after, _ := strings.Cut(format, "%v")
		text = text.appendWords(before)
		format = after
		switch arg := arg.(type) {
		case Text:
			text = append(text, arg...)
		case card.Card:
			text = append(text, Span{Card: arg})
		case card.Pile:
			text = append(text, Cards(arg, " ")...)
		default:
			text = text.appendWords(sprint(arg))
		}
	}
	text = text.appendWords(format)
	if len(text) == 0 {
		return nil
	}
	return append(make(Text, 0, len(text)), text...)
}

// sprint is fmt.Sprint, but quicker for names and numbers.
func sprint(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case int:
		return strconv.Itoa(value)
	}
	return fmt.Sprint(value)
}

// appendWords adds to the last span if that is plain public words, and otherwise starts a new one.
func (t Text) appendWords(words string) Text {
	if words == "" {
		return t
	}
	if last := len(t) - 1; last >= 0 && t[last].isPlainWords() && t[last].Only == nil {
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
			text = text.appendWords(separator)
		}
		text = append(text, Span{Card: c})
	}
	return text
}

// Strong is text in bold, such as a name or a total.
func Strong(value any) Text { return Text{{Text: sprint(value), Strong: true}} }

// Secret is text for an audience, in place of which the others read something else.
func Secret(text Text, otherwise string, audience ...ID) Text {
	// A nil audience would mean everyone.
	only := []ID{Nobody}
	if len(audience) > 0 {
		only = slices.Clone(audience)
	}
	secret := slices.Clone(text)
	for i := range secret {
		secret[i].Only = only
		secret[i].Else = ""
	}
	if len(secret) > 0 {
		secret[0].Else = otherwise
	}
	return secret
}

func (t Text) hasSecret() bool {
	return slices.ContainsFunc(t, func(span Span) bool { return span.Only != nil })
}

// isReadyToSend is whether For would change nothing: the text has no secret, and no words to join or drop.
func (t Text) isReadyToSend() bool {
	afterWords := false
	for i := range t {
		span := &t[i]
		if span.Only != nil || span.Else != "" {
			return false
		}
		if span.isPlainWords() && (afterWords || span.Text == "") {
			return false
		}
		afterWords = span.isPlainWords()
	}
	return len(t) > 0
}

// For is the text as a viewer may read it, which is often the text itself.
func (t Text) For(viewer Viewer) Text {
	if t.isReadyToSend() {
		return slices.Clip(t)
	}
	seen := make(Text, 0, len(t))
	for _, span := range t {
		switch {
		case span.Only != nil && !viewer.seesAny(span.Only):
			seen = seen.appendWords(span.Else)
		case span.isPlainWords():
			seen = seen.appendWords(span.Text)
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
