//go:build linux

package main

import (
	"bytes"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// rawJSON is a message, or part of one, that has not been parsed. The players share their cores with the server, so
// they search it for the few values that they need. That is sound because JSON escapes every quote within a text.
type rawJSON []byte

// cut gives what precedes the first occurrence of some text and what follows it, or everything and nil.
func (j rawJSON) cut(text string) (before, after rawJSON) {
	// JSON is full of quotes and common letters, so a search for the text's rarest byte stops least often.
	rare := rarestByte(text)
	for from := rare; from < len(j); from++ {
		i := bytes.IndexByte(j[from:], text[rare])
		if i < 0 {
			break
		}
		from += i
		start := from - rare
		end := start + len(text)
		if end <= len(j) && string(j[start:end]) == text {
			return j[:start], j[end:]
		}
	}
	return j, nil
}

// rarestByte is the position in a text of the byte that updates hold least often.
func rarestByte(text string) int {
	rarest := 0
	for i := range len(text) {
		if commonness[text[i]] < commonness[text[rarest]] {
			rarest = i
		}
	}
	return rarest
}

var commonness = func() (ranks [256]uint8) {
	for rank, c := range []byte(`wvgfy[]pbhmu{}cdrnlisoat,e:"`) {
		ranks[c] = uint8(rank + 1)
	}
	return ranks
}()

func (j rawJSON) after(text string) rawJSON {
	_, rest := j.cut(text)
	return rest
}

func (j rawJSON) before(text string) rawJSON {
	start, _ := j.cut(text)
	return start
}

func (j rawJSON) has(text string) bool { return j.after(text) != nil }

// number reads the whole number at the start, or gives zero.
func (j rawJSON) number() int {
	if len(j) > 0 && j[0] == '-' {
		return -j[1:].number()
	}
	n := 0
	for _, digit := range j {
		if digit < '0' || digit > '9' {
			break
		}
		n = 10*n + int(digit-'0')
	}
	return n
}

func (j rawJSON) isUpdate() bool { return bytes.HasPrefix(j, []byte(`{"update":`)) }

func (j rawJSON) version() int { return j.after(`"version":`).number() }

func (j rawJSON) decision() int { return j.after(`"decision":`).number() }

// damageToPay is what a Four Suits hero is asked to pay for, or zero.
func (j rawJSON) damageToPay() int { return j.after(`"label":"Pay","value":"`).number() }

var cardsByName = func() map[string]card.Card {
	cards := map[string]card.Card{}
	for c := card.Card(1); c <= card.PackSize; c++ {
		cards[c.String()] = c
	}
	return cards
}()

// hand is the only hand that a hero's seat sees, the lowest card first.
func (j rawJSON) hand() card.Pile {
	const key = `"card":"`
	var hand card.Pile
	for rest := j.after(`"label":"Hand","cards":[`).before("]").after(key); rest != nil; rest = rest.after(key) {
		hand.Add(cardsByName[string(rest.before(`"`))])
	}
	slices.SortStableFunc(hand, func(a, b card.Card) int { return a.Rank() - b.Rank() })
	return hand
}

// A fighter is what everyone can see of a hero or a foe.
type fighter struct {
	id  engine.ID
	out bool
	// cards is the size of a hero's hand.
	cards int
}

func standing(fighters []fighter) []fighter {
	return slices.DeleteFunc(slices.Clone(fighters), func(f fighter) bool { return f.out })
}

// A board is what everyone can see of the game.
type board struct {
	round        int
	heroes, foes []fighter
	// awaited is the first of those whom the table waits for, and answering is whether an action needs their answer.
	awaited   engine.ID
	answering bool
}

func (b *board) fightIsOver() bool { return len(standing(b.heroes)) == 0 || len(standing(b.foes)) == 0 }

// read takes a view without its roles.
func (b *board) read(view rawJSON) {
	const objectStart = `{"id":`
	head, cast := view.before(`"prompt":`).cut(`"cast":[`)
	cast, waiting := cast.cut(`"waiting":[`)
	*b = board{
		round: head.after(`"round":`).number(), heroes: b.heroes[:0], foes: b.foes[:0],
		awaited: engine.ID(waiting.number()), answering: waiting.has(`"answer":true`),
	}
	for rest := cast.after(objectStart); rest != nil; {
		var character rawJSON
		character, rest = rest.cut(objectStart)
		// A zone starts as a character does, but its id is a word.
		id := engine.ID(character.number())
		if id == engine.Nobody {
			continue
		}
		out := character.has(`"out":true`)
		if character.has(`"foe":true`) {
			b.foes = append(b.foes, fighter{id: id, out: out})
		} else {
			b.heroes = append(b.heroes, fighter{id: id, out: out, cards: rest.after(`"count":`).number()})
		}
	}
}
