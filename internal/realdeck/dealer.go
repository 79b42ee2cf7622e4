package realdeck

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// A dealer is one run of a pending command, on a copy of the game. It is the run's engine.RealDealer and its Chance.
type dealer struct {
	game  engine.State
	deck  *engine.Deck
	cards *engine.RealCards

	command engine.Command
	// answered counts the answers that the run has used, and picked the picks.
	answers  []engine.CardAnswer
	answered int
	picks    []uint
	picked   int
	chance   engine.Chance

	events []engine.Event
	// instructions are those that have come up since the last answer.
	instructions engine.Instructions

	// roster and lastID are as they were before the command.
	roster []engine.Member
	lastID engine.ID
	// expected is how many unnamed cards each character would have now, had they given none up.
	expected map[engine.ID]int
	// faceUp is how many unnamed cards lay face up in front of each character, as they do after an outcome.
	faceUp map[engine.ID]int
	// leftovers is the piles that had unnamed cards before the command, and have words for discarding them all.
	leftovers []leftover
	// atRandom is set once chance has been asked to choose among unnamed cards.
	atRandom bool
	// before is the census from which new discards are told.
	before *census
}

func newDealer(game engine.State, pending engine.PendingCommand, chance engine.Chance) *dealer {
	game = game.Clone()
	core := game.Shared()
	d := &dealer{
		game: game, deck: &core.Deck, cards: core.EditReal(),
		command: pending.Command, answers: pending.Answers, picks: slices.Clip(pending.Picks), chance: chance,
		roster: game.Roster(), lastID: core.LastID, before: takeCensus(game),
	}
	d.cards.Own = slices.Clone(d.cards.Own)
	d.expected, d.faceUp = d.countUnnamed()
	d.leftovers = d.listLeftovers()
	return d
}

// run carries out the command, or gives the question at which it stopped.
func (d *dealer) run() (question *engine.CardQuestion) {
	defer func() {
		stopped := recover()
		asked, isQuestion := stopped.(*engine.CardQuestion)
		if stopped != nil && !isQuestion {
			panic(stopped)
		}
		question = asked
	}()
	env := &engine.Env{Chance: d, Real: d, OnEvent: func(event engine.Event) { d.events = append(d.events, event) }}
	switch d.command.Verb {
	case verbOpeningFlip:
		adventure.GameOf(d.game).(engine.OpeningFlipHost).MakeOpeningFlip(env)
	case VerbCount:
		d.recount(&d.command, env)
	case verbChangePacks:
		d.game.AfterRecount(engine.Nobody, 0, env)
	default:
		d.play(completed(d.game, &d.command), env)
	}
	d.finish(env)
	return nil
}

// play checks the command again if naming its cards has brought word of a shuffle, since it may need a discard.
func (d *dealer) play(cmd *engine.Command, env *engine.Env) {
	shuffles := d.deck.Shuffles
	d.placeNamedCards(cmd, env)
	if d.deck.Shuffles != shuffles {
		d.game.AfterRecount(engine.Nobody, 0, env)
		if r := d.game.Check(cmd); r != nil {
			env.Log(calledOff(r))
			return
		}
	}
	d.game.Do(cmd, env)
}

// placeNamedCards gives the names in a command to unnamed cards of the pile that they are played from.
func (d *dealer) placeNamedCards(cmd *engine.Command, env *engine.Env) {
	source := d.game.SourceOf(cmd)
	if !isReal(source) || isDiscards(d.game, source) {
		return
	}
	if cmd.Flag(argPicked) {
		logPicked(cmd.Cards, cmd.Actor, d.roster, env)
	}
	pile := *source.From
	alreadyThere := slices.Clone(pile)
	for _, c := range cmd.Cards {
		wasThere := alreadyThere.Remove(c)
		place := slices.Index(pile, card.Unnamed)
		if wasThere || place < 0 {
			continue
		}
		d.confirm(cmd.Actor, c, env)
		pile[place] = c
		d.expected[d.holdingOf(source.From).Owner]--
	}
}

// Pick repeats what chance decided in earlier runs. From a real hand the players pick the card themselves.
func (d *dealer) Pick(from card.Pile) int {
	if from.Has(card.Unnamed) {
		d.atRandom = true
		return slices.Index(from, card.Unnamed)
	}
	if d.picked == len(d.picks) {
		d.picks = append(d.picks, uint(d.chance.Pick(from)))
	}
	d.picked++
	return int(d.picks[d.picked-1] % uint(len(from)))
}

// holdingOf is the zero value for a pile that is not the game's.
func (d *dealer) holdingOf(pile *card.Pile) engine.Holding {
	for _, h := range d.game.Holdings() {
		if h.Pile == pile {
			return h
		}
	}
	return engine.Holding{}
}

// countUnnamed gives how many unnamed cards each character has, and how many of those lie face up.
func (d *dealer) countUnnamed() (all, faceUp map[engine.ID]int) {
	all, faceUp = map[engine.ID]int{}, map[engine.ID]int{}
	for _, h := range d.game.Holdings() {
		count := h.Pile.Count(card.Unnamed)
		all[h.Owner] += count
		if !h.Hidden {
			faceUp[h.Owner] += count
		}
	}
	return all, faceUp
}

// isDealt is whether someone gets Deckhand's own cards. A creature that has just been summoned goes with its summoner,
// and a hero whom a story has just brought in is a bot.
func (d *dealer) isDealt(id engine.ID) bool {
	if d.cards.IsDealt(id) || id <= d.lastID {
		return d.cards.IsDealt(id)
	}
	newcomer, _ := d.game.Person(id)
	switch {
	case newcomer.Summoner != engine.Nobody:
		return d.isDealt(newcomer.Summoner)
	case newcomer.Foe:
		return d.cards.DealsFoes
	}
	return d.command.Verb != engine.VerbJoin
}

func (d *dealer) census() *census { return countCards(d.game, d.isDealt) }

func (d *dealer) name(id engine.ID) string {
	return nameOf(slices.Concat(d.game.Roster(), d.roster), id)
}

func (d *dealer) Instruct(line engine.Text) {
	d.instructions.Lines = append(d.instructions.Lines, line)
}

// instruct gives one character something to do. The format follows their name and a colon.
func (d *dealer) instruct(who engine.ID, format string, args ...any) {
	d.Instruct(d.lineFor(who, format, args...))
}

func (d *dealer) lineFor(who engine.ID, format string, args ...any) engine.Text {
	return engine.Say("%v: %v", engine.Strong(d.name(who)), engine.Say(format, args...))
}
