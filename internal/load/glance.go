package load

import (
	"bytes"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// A glance is an update that has not been parsed. The players share their cores with the server, so they pick out
// only the few values that choose a move. That is sound because they wrote every name at the table themselves.
type glance []byte

// cut gives what precedes the first occurrence of some text and what follows it, or everything and nil.
func (g glance) cut(text string) (before, after glance) {
	// JSON is full of quotes and braces, so a search that starts with a letter stops less often.
	skip := len(text) - len(strings.TrimLeft(text[:len(text)-1], `{"`))
	for from := skip; from < len(g); {
		i := bytes.Index(g[from:], []byte(text[skip:]))
		if i < 0 {
			break
		}
		if start := from + i - skip; bytes.HasPrefix(g[start:], []byte(text)) {
			return g[:start], g[start+len(text):]
		}
		from += i + 1
	}
	return g, nil
}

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

// hand is the only hand that a hero's seat sees, the lowest card first.
func (g glance) hand() (hand card.Pile) {
	const key = `"card":"`
	for rest := g.after(`"label":"Hand","cards":[`).before("]").after(key); rest != nil; rest = rest.after(key) {
		c, _ := card.Parse(string(rest.before(`"`))) // the server would refuse the move
		hand.Add(c)
	}
	slices.SortStableFunc(hand, func(a, b card.Card) int { return a.Rank() - b.Rank() })
	return hand
}

// A fighter is what everyone can see of a hero or a monster.
type fighter struct {
	id  engine.ID
	out bool
	// cards and hurt are a hero's.
	cards int
	hurt  bool
}

// A felt is what everyone can see of a fight.
type felt struct {
	round            int
	heroes, monsters []fighter
	// asked is the hero who must answer a blow.
	asked engine.ID
}

func (g glance) felt() felt {
	const figure = `{"id":`
	head, cast := g.after(`"game":{`).cut(`"cast":[`)
	head = head.before(`"prompt":`)
	f := felt{round: head.after(`"round":`).number()}
	if waiting := head.after(`"waiting":[`); waiting.has(`"answer":true`) {
		f.asked = engine.ID(waiting.number())
	}
	for rest := cast.before(`"roles":`).after(figure); rest != nil; {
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
			f.heroes = append(f.heroes, fighter{id, out, rest.after(`"count":`).number(), own.has(`"damage"`)})
		}
	}
	return f
}
