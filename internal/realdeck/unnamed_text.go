package realdeck

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// The rules write an unnamed card like any other. Before it is shown, it becomes words or a card that lies face down.

func hasUnnamed(words engine.Text) bool {
	return slices.ContainsFunc(words, func(span engine.Span) bool { return span.Card == card.Unnamed })
}

func hasAnyCard(words engine.Text) bool {
	return slices.ContainsFunc(words, func(span engine.Span) bool { return span.Card != card.None })
}

// reworded is an event with no unnamed card, in which everyone reads the public form of each secret that is untrue.
func reworded(event engine.Event, isUntrue func(secret engine.Text) bool) engine.Event {
	reword := func(words engine.Text) engine.Text { return counted(withoutSecrets(words, isUntrue)) }
	event.Head = reword(event.Head)
	if event.Lines != nil {
		event.Lines = lists.Map(event.Lines, reword)
	}
	event.Comparison = withFaceDownCards(event.Comparison)
	return event
}

func withoutSecrets(words engine.Text, isUntrue func(secret engine.Text) bool) engine.Text {
	var kept engine.Text
	for len(words) > 0 {
		// The first span of a secret has its public form.
		length := 1
		isSecret := words[0].Only != nil
		for isSecret && length < len(words) && words[length].Only != nil && words[length].Else == "" {
			length++
		}
		if isSecret && isUntrue(words[:length]) {
			kept = append(kept, engine.Span{Text: words[0].Else})
		} else {
			kept = append(kept, words[:length]...)
		}
		words = words[length:]
	}
	return kept
}

// counted puts words such as "2 cards" in place of each row of unnamed cards.
func counted(words engine.Text) engine.Text {
	if !hasUnnamed(words) {
		return words
	}
	var kept engine.Text
	inRow := 0
	for i, span := range words {
		joinsRow := inRow > 0 && span.Text == " " && hasUnnamed(words[i+1:min(i+2, len(words))])
		switch {
		case span.Card == card.Unnamed && inRow > 0:
			inRow++
			kept[len(kept)-1].Text = text.SomeCards(inRow)
		case span.Card == card.Unnamed:
			inRow = 1
			kept = append(kept, engine.Span{Text: text.SomeCards(1)})
		case !joinsRow:
			inRow = 0
			kept = append(kept, span)
		}
	}
	return kept
}

func withFaceDownCards(comparison *engine.Comparison) *engine.Comparison {
	if comparison == nil {
		return nil
	}
	shown := *comparison
	shown.Sides = slices.Clone(shown.Sides)
	for i := range shown.Sides {
		shown.Sides[i].Terms = faceDownTerms(shown.Sides[i].Terms)
	}
	return &shown
}

func faceDownTerms(terms []engine.Term) []engine.Term {
	terms = slices.Clone(terms)
	for i := range terms {
		if shown := terms[i].Card; shown != nil && shown.Card == card.Unnamed {
			terms[i].Card = &engine.ShownCard{}
		}
	}
	return terms
}

// faceDownZones leaves only a count of a zone whose cards are all unnamed.
func faceDownZones(zones []engine.Zone) []engine.Zone {
	isNamed := func(shown engine.ShownCard) bool { return shown.Card != card.Unnamed }
	zones = slices.Clone(zones)
	for i := range zones {
		zone := &zones[i]
		if !zone.OnTile && !slices.ContainsFunc(zone.Cards, isNamed) {
			zone.Cards = nil
		}
		zone.Cards = slices.Clone(zone.Cards)
		for j := range zone.Cards {
			if shown := &zone.Cards[j]; !isNamed(*shown) {
				shown.Card = card.None
				shown.Look = cmp.Or(shown.Look, engine.LookUnnamed)
			}
		}
	}
	return zones
}

func countedPrompt(prompt *engine.Prompt) *engine.Prompt {
	if prompt == nil {
		return nil
	}
	shown := *prompt
	shown.Text = counted(shown.Text)
	return &shown
}
