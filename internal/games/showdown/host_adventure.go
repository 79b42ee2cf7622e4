// This file implements engine.AdventureHost. Showdown has no abilities, magic or items, so many answers are empty.

package showdown

import (
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func (*State) Vocabulary() (abilities, magic, items, sizes []string) {
	return nil, nil, nil, []string{"hand", "health"}
}

func (*State) CheckCommand(hero engine.ID, _ string, target int) engine.Command {
	return engine.Command{Verb: verbTest, Targets: []engine.ID{hero}, Number: target}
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

// AdvanceCommand raises a hero's hand size by one, which is the kind of advancement that W14 leaves to the GM.
func (s *State) AdvanceCommand(hero engine.ID) engine.Command {
	hand := strconv.Itoa(s.character(hero).HandSize + 1)
	return engine.Command{Verb: verbResize, Targets: []engine.ID{hero}, Args: map[string]string{"hand": hand}}
}

func (s *State) Ruling(plan *engine.Plan) bool {
	plan.Start(engine.GM, verbTarget)
	plan.Number = routineTarget
	return s.Asking == questionRuling
}

func (*State) AwaitingAnswer() engine.ID { return engine.Nobody }

func (*State) HasUpkeep(engine.ID) bool { return false }
