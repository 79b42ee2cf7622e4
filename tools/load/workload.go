//go:build linux

package main

import (
	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// A workload is what every table of a run plays. Each table has a GM and four heroes, on a socket each.
type workload struct {
	game, preset string
	// story is the mode of an adventure, or empty for an ordinary table. In a story the host takes the GM's seat,
	// because Deckhand's own GM pauses before each move, and a run would then measure the pauses.
	story string
	// heroes join in this order, so that each one's ID is also the place of their seat. The GM's place is 0.
	heroes    []hero
	newScript func() script
	// likeThePage sends each command by itself, and asks for the previews that the page does.
	likeThePage bool
}

type hero struct {
	name, class string
	// unusedSpecial is one that the hero's standing orders always pass up, so that the table never waits for it.
	unusedSpecial string
}

var suitsHeroes = []hero{
	{"Bran", "warrior", "berserk"},
	{"Vesper", "rogue", ""},
	{"Ilyra", "mage", "alter"},
	{"Odo", "priest", "protection"},
}

var showdownHeroes = []hero{
	{name: "Pell", class: "thief"},
	{name: "Brand", class: "fighter"},
	{name: "Maren", class: "priest"},
	{name: "Merel", class: "wizard"},
}

var workloads = map[string]*workload{
	"peer":     {game: "suits", preset: "as-written", heroes: suitsHeroes, newScript: newPeerScript},
	"page":     {game: "suits", preset: "as-written", heroes: suitsHeroes, newScript: newPeerScript, likeThePage: true},
	"showdown": {game: "showdown", preset: "as-written", heroes: showdownHeroes, newScript: newShowdownScript},
	"story": {
		game: "suits", story: (&adventure.Adventure{ID: "river-in-pawn"}).Mode(),
		heroes: suitsHeroes, newScript: newStoryScript,
	},
}

// A script plays one table.
type script interface {
	// next chooses a step from what the table's seats were last sent.
	next(t *table) (step, error)
}

// A step is the commands of one message, which one seat sends.
type step struct {
	commands []engine.Command
	// isMove is false for a step that starts a new fight, which the peer does within the last move of the old one.
	isMove bool
}

func moveStep(commands ...engine.Command) step { return step{commands: commands, isMove: true} }

func setUpStep(commands ...engine.Command) step { return step{commands: commands} }

// split gives each command a step of its own. Together they still count as one move at most.
func (s step) split() []step {
	steps := make([]step, len(s.commands))
	for i, cmd := range s.commands {
		steps[i] = step{commands: []engine.Command{cmd}}
	}
	steps[len(steps)-1].isMove = s.isMove
	return steps
}

func byGM(verb string) engine.Command { return engine.Command{Actor: engine.GM, Verb: verb} }
