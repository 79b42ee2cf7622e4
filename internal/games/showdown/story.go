package showdown

import (
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// This file is what an adventure needs of the game: see engine.AdventureHost.

// routineTarget is W16's middle of the road.
const routineTarget = 15

func (*State) Vocabulary() (abilities, magic, items, sizes []string) {
	return nil, nil, nil, []string{"hand", "health"}
}

func (*State) CheckCommand(hero engine.ID, _ string, target int) engine.Command {
	return engine.Command{Verb: "test", Targets: []engine.ID{hero}, Number: target}
}

// Trained is true of anyone with a card to play, since the game has no abilities.
func (s *State) Trained(hero engine.ID, _ string) bool { return len(s.character(hero).Hand) > 0 }

func (*State) Has(engine.ID, string) bool { return false }

func (*State) Unenforced(engine.ID, string) bool { return false }

func (s *State) StartFightCommand(ambushed bool) engine.Command {
	side := func(foes bool) []engine.ID {
		return s.ids(func(c *Character) bool { return c.alive() && c.Foe == foes })
	}
	return engine.Command{Verb: engine.VerbFight, Targets: slices.Concat(side(ambushed), side(!ambushed))}
}

// AdvanceCommand is one more card in the hand, which W14 leaves to the GM.
func (s *State) AdvanceCommand(hero engine.ID) engine.Command {
	return engine.Command{Verb: "resize", Targets: []engine.ID{hero}, Args: map[string]string{"hand": strconv.Itoa(s.character(hero).HandSize + 1)}}
}

func (s *State) Ruling(plan *engine.Plan) bool {
	plan.Start(engine.GM, "target").Number = routineTarget
	return s.Stage == stageRuling
}

func (*State) AwaitingAnswer() engine.ID { return engine.Nobody }

func (*State) HasUpkeep(engine.ID) bool { return false }
