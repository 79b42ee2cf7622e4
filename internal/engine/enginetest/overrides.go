package enginetest

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// CommonVerbs belong in the Config.Verbs of a game that is an engine.CommonVerbHost.
var CommonVerbs = []string{
	engine.VerbDealCard, engine.VerbTakeCard, engine.VerbDiscardCard, engine.VerbGiveCard, engine.VerbMoveCard,
	engine.VerbFlipCard, engine.VerbReshuffle, engine.VerbCondition, engine.VerbEndCondition,
	engine.VerbShow, engine.VerbEdit, engine.VerbSitOut, engine.VerbReturn, engine.VerbRetire,
}

// checkOverrides plays a few overrides on a clone, aimed at those whom the action in progress needs, and then plays on.
func (g *game) checkOverrides([]engine.Move) {
	s := g.state.Clone()
	for range 3 {
		moves := interruptions(s, g.rng)
		if len(moves) == 0 {
			break
		}
		m := pickOne(moves, g.rng)
		if m.Refusal != nil || m.Hint == "" {
			failf("an override must have a hint, and never wait: %s", encode(m))
		}
		if cmd := Fill(&m, g.rng); engine.Check(s, &cmd) == nil {
			g.override(s, &cmd, m.Group == engine.GroupOverride)
		}
	}
	for range 5 {
		if wait := s.Waiting(); wait.Answer {
			cmd, _ := s.Fallback(wait.Who[0])
			mustPlay(s, &cmd, newEnv(g.newSeed(), new([]engine.Event)))
			checkCardsConserved(s)
		}
	}
	g.trying = nil
	g.checkUnchanged("overriding on a clone")
}

// interruptions lists the overrides and the sitting out on one sheet.
func interruptions(s engine.State, rng *engine.Seeded) []engine.Move {
	viewer := Everyone(s)
	subjects := []engine.ID{engine.GM, pickOne(viewer.Runs, rng)}
	for _, character := range s.View(engine.Viewer{}).Cast {
		if character.Involved || slices.Contains(s.Waiting().Who, character.ID) {
			subjects = append(subjects, character.ID, character.ID)
		}
	}
	sheet, _ := s.Sheet(pickOne(subjects, rng), viewer)
	return slices.DeleteFunc(sheet.Moves, func(m engine.Move) bool {
		return m.Group != engine.GroupOverride && m.Command.Verb != engine.VerbSitOut && m.Command.Verb != engine.VerbReturn
	})
}

func (g *game) override(s engine.State, cmd *engine.Command, tagged bool) {
	g.trying = cmd
	var events []engine.Event
	mustPlay(s, cmd, newEnv(g.newSeed(), &events))
	g.played[cmd.Verb]++
	if tagged && !slices.ContainsFunc(events, isPublicOverride) {
		failf("an override is not logged for all to see: %s", encode(events))
	}
	if _, err := g.Rules.Load(save(s)); err != nil {
		failf("the game after an override cannot be loaded: %v", err)
	}
	view := s.View(engine.Viewer{Runs: append([]engine.ID{engine.GM}, s.Waiting().Who...), Odds: true})
	g.checkAwaited(s, view)
	checkAbsent(s, view)
}

func isPublicOverride(e engine.Event) bool {
	return e.Only == nil && e.Tag != nil && e.Tag.Text == engine.TagOverride
}

// checkAbsent makes sure that those who sit out hold no cards, and that nothing waits for them.
func checkAbsent(s engine.State, view engine.View) {
	for _, character := range view.Cast {
		if !character.Absent {
			continue
		}
		held := 0
		s.Piles(func(pile *card.Pile, seenBy engine.ID) {
			if seenBy == character.ID {
				held += len(*pile)
			}
		})
		for _, zone := range character.Zones {
			held += zone.Count
		}
		if held > 0 || !character.Out || slices.Contains(view.Waiting, character.ID) {
			failf("someone absent is still in play: %s", encode(character))
		}
	}
}
