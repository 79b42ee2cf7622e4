package power

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// This file makes the parts of a Sentence read as English.

// prepositions has the word between an effect and its target, where that is not "on".
var prepositions = map[string]string{
	KindAttack: "", KindBoost: "", KindWeaken: "", KindHold: "", KindPush: "", KindPull: "", KindFlee: "",
	KindDamage: "to", KindSpecial: "to", KindDraw: "for", KindText: "for", KindDiscard: "by", KindSwap: "with",
	KindPeek: "held by",
}

// amountWords has the words round the amount, for the kinds that name it before their target.
var amountWords = map[string]struct{ before, after string }{
	KindDamage: {"of", ""}, KindHeal: {"", "damage"}, KindDraw: {"", "cards"}, KindDiscard: {"of", "cards"},
	KindPeek: {"at", "cards"},
}

// putAmountFirst turns "draw for an ally 2 cards" round. It takes the parts of an effect after its kind.
func putAmountFirst(parts []Part, k *kind) {
	words, listed := amountWords[k.word]
	if !listed || len(parts) != 2 {
		return
	}
	slices.Reverse(parts)
	parts[0].Before = words.before
	parts[0].After = words.after
}

// rareKeys are those of the parts that are offered only on request.
var rareKeys = []string{"if-card", "if-bearer", "if-target", "cost-damage", "reach"}

func (k *kind) preposition() string {
	if word, listed := prepositions[k.word]; listed {
		return word
	}
	return "on"
}

func uncapitalized(words string) string {
	first, size := utf8.DecodeRuneInString(words)
	return string(unicode.ToLower(first)) + words[size:]
}

// tellApart names the effect in the labels of its parts, unless it is the first. A toggle's label is words of the
// sentence, and stays as it is.
func tellApart(parts []Part, place int, k *kind) {
	if place == 0 {
		return
	}
	parts[0].Field.Label = fmt.Sprint("Effect ", place+1)
	for i := range parts[1:] {
		if field := &parts[i+1].Field; field.Kind != engine.FieldToggle {
			field.Label = fmt.Sprintf("%s (%s)", field.Label, k.word)
		}
	}
}

// punctuate puts a comma between the terms of a sentence, and a colon before its effects.
func punctuate(parts []Part) {
	var previous *Part
	for i := range parts {
		part := &parts[i]
		if part.Unset {
			continue
		}
		if part.Field.Kind == engine.FieldToggle {
			part.Field.Label = uncapitalized(part.Field.Label)
		}
		if part.Value == "1" {
			part.After = strings.TrimSuffix(part.After, "s")
		}
		if previous != nil && previous.Clause != "effect" {
			join(previous, part)
		}
		previous = part
	}
}

// join links one of a sentence's terms to the part after it.
func join(term, next *Part) {
	switch {
	case next.Clause == "effect":
		term.After += ":"
	case next.Clause != term.Clause:
		term.After += ","
	case next.Before == "if" || next.Before == "pay":
		next.Before = "and"
	}
}
