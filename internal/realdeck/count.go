package realdeck

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// VerbCount, from the GM, says that a pile really has Number cards. Name is a hidden zone of the target's, or with no
// target the deck, the discards, or the packs that they are made of.
const VerbCount = "count"

const (
	zoneDeck     = "deck"
	zoneDiscards = "discards"
	zonePacks    = "packs"
	// maxInZone is the most cards that a recount can give a zone other than the hand.
	maxInZone = 12
)

// A countable is a pile of real cards whose size the GM can correct.
type countable struct {
	owner       engine.ID
	zone, label string
	count       int
	least, most int
	pile        *card.Pile
}

// countables lists a character's piles, or for Nobody the deck and the discards.
func countables(game engine.State, owner engine.ID) []countable {
	core := game.Shared()
	if owner == engine.Nobody {
		most := core.Deck.Packs * card.PackSize
		return []countable{
			{zone: zoneDeck, label: "Deck", count: len(core.Deck.Cards), most: most},
			{zone: zoneDiscards, label: "Discards", count: len(takeCensus(game).discards), most: most},
			{zone: zonePacks, label: "Packs", count: core.Deck.Packs, least: 1, most: engine.MaxPacks},
		}
	}
	var piles []countable
	person, _ := game.Person(owner)
	for _, h := range game.Holdings() {
		if h.Owner != owner || h.Zone == "" || core.Real.IsDealt(owner) {
			continue
		}
		count := len(*h.Pile)
		most := max(count, maxInZone)
		if h.Pile == person.Hand {
			most = count + max(person.Room, 0)
		}
		piles = append(piles, countable{owner: owner, zone: h.Zone, label: h.Label, count: count, most: most, pile: h.Pile})
	}
	return piles
}

func countedBy(game engine.State, cmd *engine.Command) (countable, bool) {
	piles := countables(game, cmd.Target())
	i := slices.IndexFunc(piles, func(pile countable) bool { return pile.zone == cmd.Name })
	if i < 0 || len(cmd.Targets) > 1 {
		return countable{}, false
	}
	return piles[i], true
}

func (s *State) checkCount(cmd *engine.Command) *engine.Refusal {
	if cmd.Actor != engine.GM {
		return engine.Refuse("", "Only the GM can do that.")
	}
	counted, found := countedBy(s.State, cmd)
	if !found {
		return engine.Refuse("", "Choose the deck, the discards, or a pile of real cards that someone holds face down.")
	}
	return checkNumber(cmd, counted.least, counted.most)
}

// recount takes the difference from the deck, or gives it back. The deck's own goes to or from the discards.
func (d *dealer) recount(cmd *engine.Command, env *engine.Env) {
	counted, _ := countedBy(d.game, cmd)
	gain := cmd.Number - counted.count
	env.Log(d.recountEvent(counted, cmd.Number))
	switch {
	case counted.pile != nil:
		*counted.pile = unnamed(cmd.Number)
		d.expected[counted.owner] += gain
		d.changeDeck(-gain)
	case counted.zone == zonePacks:
		d.deck.Packs = cmd.Number
		fromDiscards := max(-gain*card.PackSize-len(d.deck.Cards), 0)
		d.changeDiscards(-fromDiscards)
		d.changeDeck(gain*card.PackSize + fromDiscards)
	case counted.zone == zoneDeck:
		d.changeDeck(gain)
		d.changeDiscards(-gain)
	default:
		d.changeDiscards(gain)
		d.changeDeck(-gain)
	}
	d.game.AfterRecount(counted.owner, gain, env)
}

func (d *dealer) recountEvent(counted countable, now int) engine.Event {
	what := fmt.Sprintf("%s in the %s", text.Count(now, "card"), counted.zone)
	if counted.pile != nil {
		what = fmt.Sprintf("%s in %s’s “%s”", text.Count(now, "card"), nameOf(d.roster, counted.owner), counted.label)
	} else if counted.zone == zonePacks {
		what = text.Count(now, "pack") + " on the table"
	}
	event := engine.Override("counts %v", what)
	if d.cards.IsDealt(engine.GM) {
		event.Head = engine.Say("%v counts %v", engine.Strong("The host"), what)
	}
	event.Lines = []engine.Text{engine.Say("Deckhand had %v.", counted.count)}
	return event
}

// changeDeck adds cards, or takes them away. Those that it lacks are a surplus.
func (d *dealer) changeDeck(n int) {
	size := len(d.deck.Cards) + n
	d.deck.Cards = unnamed(max(size, 0))
	d.cards.Surplus += max(-size, 0)
}

// changeDiscards adds unnamed discards, or takes real ones away: the unnamed first, and then the oldest.
func (d *dealer) changeDiscards(n int) {
	d.deck.Discards.Add(unnamed(max(n, 0))...)
	for range -n {
		discards := takeCensus(d.game).discards
		switch {
		case discards.Has(card.Unnamed):
			d.deck.Discards.Remove(card.Unnamed)
		case len(discards) > 0:
			d.deck.Discards.Remove(discards[0])
		default:
			d.cards.Surplus++
		}
	}
}

// countMoves offers the recount of each pile on a sheet. With no GM, every sheet has the deck and the discards too.
func (s *State) countMoves(about engine.ID, viewer engine.Viewer) []engine.Move {
	mayCount := viewer.CanRun(engine.GM) || viewer.Host && !s.isGMPresent()
	if !mayCount {
		return nil
	}
	piles := countables(s.State, about)
	if about == engine.GM || !s.isGMPresent() {
		piles = append(piles, countables(s.State, engine.Nobody)...)
	}
	var moves []engine.Move
	for _, pile := range piles {
		move := engine.Move{
			Command: engine.Command{Actor: engine.GM, Verb: VerbCount, Name: pile.zone},
			Group:   engine.GroupOverride,
			Label:   "Recount: " + pile.label,
			Hint:    "Tell Deckhand how many there really are.",
			Rule:    rule,
			Fields:  []engine.Field{engine.NumberField("number", "How many", pile.least, pile.most, pile.count)},
		}
		if pile.owner != engine.Nobody {
			move.Command.Targets = []engine.ID{pile.owner}
		}
		moves = append(moves, move)
	}
	return moves
}
