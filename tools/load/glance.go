//go:build linux

package main

import (
	"bytes"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// A glance is an update that has not been parsed. The players share their cores with the server, so they pick out
// only the few values that choose a move. That is sound because they wrote every name at the table themselves.
type glance []byte

// cut gives what precedes the first occurrence of some text and what follows it, or everything and nil.
func (g glance) cut(text string) (before, after glance) {
	// JSON is full of quotes and common letters, so a search for the text's rarest byte stops least often.
	rare := 0
	for i := range len(text) {
		if commonness[text[i]] < commonness[text[rare]] {
			rare = i
		}
	}
	for from := rare; from < len(g); from++ {
		i := bytes.IndexByte(g[from:], text[rare])
		if i < 0 {
			break
		}
		from += i
		if start, end := from-rare, from-rare+len(text); end <= len(g) && string(g[start:end]) == text {
			return g[:start], g[end:]
		}
	}
	return g, nil
}

var commonness = func() (ranks [256]uint8) {
	for rank, c := range []byte(`wvgfy[]pbhmu{}cdrnlisoat,e:"`) {
		ranks[c] = uint8(rank + 1)
	}
	return ranks
}()

func (g glance) after(text string) glance {
	_, rest := g.cut(text)
	return rest
}

func (g glance) before(text string) glance {
	start, _ := g.cut(text)
	return start
}

func (g glance) has(text string) bool { return g.after(text) != nil }

// number reads the digits at the start.
func (g glance) number() (n int) {
	for i := 0; i < len(g) && g[i] >= '0' && g[i] <= '9'; i++ {
		n = 10*n + int(g[i]-'0')
	}
	return n
}

func (g glance) version() int { return g.after(`"version":`).number() }

func (g glance) decision() int { return g.after(`"decision":`).number() }

// blow is the damage to be paid for, or zero.
func (g glance) blow() int { return g.after(`"label":"Pay","value":"`).number() }

var cardsByName = func() map[string]card.Card {
	cards := map[string]card.Card{}
	for c := card.Card(1); c <= card.PackSize; c++ {
		cards[c.String()] = c
	}
	return cards
}()

// hand fills a pile with the only hand that a hero's seat sees, the lowest card first.
func (g glance) hand(hand card.Pile) card.Pile {
	const key = `"card":"`
	for rest := g.after(`"label":"Hand","cards":[`).before("]").after(key); rest != nil; rest = rest.after(key) {
		hand.Add(cardsByName[string(rest.before(`"`))])
	}
	slices.SortStableFunc(hand, func(a, b card.Card) int { return a.Rank() - b.Rank() })
	return hand
}

// A fighter is what everyone can see of a hero or a monster.
type fighter struct {
	id  engine.ID
	out bool
	// cards is the size of a hero's hand.
	cards int
}

// A felt is what everyone can see of a fight.
type felt struct {
	round            int
	heroes, monsters []fighter
	// asked is the hero who must answer a blow.
	asked engine.ID
}

// read takes a view without its roles.
func (f *felt) read(game glance) {
	const figure = `{"id":`
	head, cast := game.before(`"prompt":`).cut(`"cast":[`)
	cast, waiting := cast.cut(`"waiting":[`)
	*f = felt{round: head.after(`"round":`).number(), heroes: f.heroes[:0], monsters: f.monsters[:0]}
	if waiting.has(`"answer":true`) {
		f.asked = engine.ID(waiting.number())
	}
	for rest := cast.after(figure); rest != nil; {
		var own glance
		own, rest = rest.cut(figure)
		// A zone starts as a figure does, but its id is a word.
		id := engine.ID(own.number())
		if id == engine.Nobody {
			continue
		}
		if out := own.has(`"out":true`); own.has(`"foe":true`) {
			f.monsters = append(f.monsters, fighter{id: id, out: out})
		} else {
			f.heroes = append(f.heroes, fighter{id, out, rest.after(`"count":`).number()})
		}
	}
}
