//go:build linux

package main

import (
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// This file plays as nextMove does in tools/peers/boardgameio/game.js.

// The heroes join in this order, so that each one's ID is also their seat's place. The GM's is 0.
var heroes = []struct {
	name, class string
	// window is the special that the hero never uses, and trained is whether they may attack with any card.
	window  string
	trained bool
}{
	{"Bran", "warrior", "berserk", true},
	{"Vesper", "rogue", "", false},
	{"Ilyra", "mage", "alter", false},
	{"Odo", "priest", "protection", false},
}

const (
	goblins         = 2
	goblinToughness = 4
	ogreToughness   = 6
	untrainedLimit  = 5
)

var (
	addGoblins = engine.Command{Actor: engine.GM, Verb: "add", Name: "Goblin",
		Args: map[string]string{"count": strconv.Itoa(goblins), "toughness": strconv.Itoa(goblinToughness), "hits": "2"}}
	addOgre = engine.Command{Actor: engine.GM, Verb: "add", Name: "Ogre",
		Args: map[string]string{"toughness": strconv.Itoa(ogreToughness), "hits": "4", "trump": "c"}}
)

// A script is how far a round has got.
type script struct {
	// hero and monster count those who have had their turn.
	hero, monster int
}

// isMove is false for the step that starts a new fight, which the peer does within the last move of the old one.
func isMove(step []engine.Command) bool { return step[len(step)-1].Verb != engine.VerbFight }

func gm(verb string) engine.Command { return engine.Command{Actor: engine.GM, Verb: verb} }

func standing(fighters []fighter) []fighter {
	return slices.DeleteFunc(slices.Clone(fighters), func(f fighter) bool { return f.out })
}

// next chooses the commands of one step. A hero knows only what their own seat was sent.
func (s *script) next(f felt, seatOf func(hero engine.ID) *seat) (step []engine.Command) {
	victims, targets := standing(f.heroes), standing(f.monsters)
	switch {
	case f.asked != engine.Nobody:
		return append(step, answer(f.asked, seatOf(f.asked).hand, seatOf(f.asked).blow))
	case f.round == 0:
		return append(step, addGoblins, addOgre, gm(engine.VerbFight))
	case len(victims) == 0 || len(targets) == 0:
		*s = script{}
		return append(step, gm("end"), gm("adventure"), addGoblins, addOgre, gm(engine.VerbFight))
	}
	for s.hero < len(f.heroes) {
		hero := f.heroes[s.hero]
		if s.hero++; hero.cards > 0 {
			return append(step, act(hero.id, seatOf(hero.id).hand, targets[0].id, targets[0] == f.monsters[goblins]))
		}
	}
	// As in the peer, the first monster's attack closes the heroes' half.
	if s.monster == 0 {
		step = append(step, gm("opponents"))
	}
	for s.monster < len(f.monsters) {
		monster, victim := f.monsters[s.monster], victims[(f.round+s.monster)%len(victims)]
		if s.monster++; !monster.out {
			return append(step, engine.Command{Actor: monster.id, Verb: "attack", Targets: []engine.ID{victim.id}})
		}
	}
	*s = script{}
	return append(step, gm("round"))
}

// act keeps the best card for defence, and attacks with the fewest others that remove a hit.
func act(hero engine.ID, hand card.Pile, target engine.ID, isOgre bool) engine.Command {
	usable := slices.DeleteFunc(slices.Clone(hand[:max(1, len(hand)-1)]), func(c card.Card) bool {
		return !heroes[hero-1].trained && c.Rank() > untrainedLimit
	})
	if len(usable) == 0 {
		return engine.Command{Actor: hero, Verb: "discard", Cards: hand[:1]}
	}
	toughness := goblinToughness
	if isOgre {
		toughness = ogreToughness
	}
	return engine.Command{Actor: hero, Verb: "attack", Targets: []engine.ID{target}, Cards: highestUpTo(usable, toughness+1)}
}

// answer defends with the highest card, and pays with the lowest that is enough or else with the highest ones.
func answer(hero engine.ID, hand card.Pile, blow int) engine.Command {
	if blow == 0 {
		return engine.Command{Actor: hero, Verb: "defend", Cards: hand[len(hand)-1:]}
	}
	if i := slices.IndexFunc(hand, func(c card.Card) bool { return c.Rank() >= blow }); i >= 0 {
		hand = hand[:i+1]
	}
	return engine.Command{Actor: hero, Verb: "lose", Cards: highestUpTo(hand, blow)}
}

// highestUpTo takes cards from the top of a sorted pile until they reach a sum or run out.
func highestUpTo(pile card.Pile, sum int) card.Pile {
	from := len(pile)
	for ; from > 0 && sum > 0; from-- {
		sum -= pile[from-1].Rank()
	}
	return pile[from:]
}
