package enginetest

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// CommonVerbs belong in the Config.Verbs of a game that is an engine.Troupe.
var CommonVerbs = []string{
	engine.VerbDealCard, engine.VerbTakeCard, engine.VerbDiscardCard, engine.VerbGiveCard, engine.VerbMoveCard, engine.VerbFlipCard,
	engine.VerbReshuffle, engine.VerbCondition, engine.VerbEndCondition,
	engine.VerbShow, engine.VerbEdit, engine.VerbSitOut, engine.VerbReturn, engine.VerbRetire,
}

// checkOverrides plays a run of them on a clone, aimed at those whom the action in progress needs, and then plays on.
func (g *game) checkOverrides([]engine.Move) {
	s := g.state.Clone()
	for range 3 {
		moves := interruptions(s, g.dice)
		if len(moves) == 0 {
			break
		}
		m := one(moves, g.dice)
		if m.Refusal != nil || m.Hint == "" {
			failf("an override must have a hint, and never wait: %s", encode(m))
		}
		if cmd := Fill(&m, g.dice); engine.Check(s, &cmd) == nil {
			g.override(s, &cmd, m.Group == engine.GroupOverride)
		}
	}
	for range 5 {
		if wait := s.Waiting(); wait.Answer {
			cmd, _ := s.Fallback(wait.Who[0])
			mustPlay(s, &cmd, env(g.newSeed(), new([]engine.Event)))
			conserved(s)
		}
	}
	g.probe = nil
	g.unchanged("overriding on a clone")
}

// interruptions lists the overrides and the sitting out on one sheet.
func interruptions(s engine.State, dice *engine.Seeded) []engine.Move {
	viewer := Everyone(s)
	subjects := []engine.ID{engine.GM, one(viewer.Runs, dice)}
	for _, figure := range s.View(engine.Viewer{}).Cast {
		if figure.Involved || slices.Contains(s.Waiting().Who, figure.ID) {
			subjects = append(subjects, figure.ID, figure.ID)
		}
	}
	sheet, _ := s.Sheet(one(subjects, dice), viewer)
	return slices.DeleteFunc(sheet.Moves, func(m engine.Move) bool {
		return m.Group != engine.GroupOverride && m.Command.Verb != engine.VerbSitOut && m.Command.Verb != engine.VerbReturn
	})
}

func (g *game) override(s engine.State, cmd *engine.Command, tagged bool) {
	g.probe = cmd
	var events []engine.Event
	mustPlay(s, cmd, env(g.newSeed(), &events))
	g.played[cmd.Verb]++
	if tagged && !slices.ContainsFunc(events, func(e engine.Event) bool {
		return e.Only == nil && e.Tag != nil && e.Tag.Text == engine.TagOverride
	}) {
		failf("an override is not logged for all to see: %s", encode(events))
	}
	if _, err := g.Rules.Load(save(s)); err != nil {
		failf("the game after an override cannot be loaded: %v", err)
	}
	view := s.View(engine.Viewer{Runs: append([]engine.ID{engine.GM}, s.Waiting().Who...), Odds: true})
	g.checkAwaited(s, view)
	checkAbsent(s, view)
}

// checkAbsent makes sure that those who sit out hold no cards, and that nothing waits for them.
func checkAbsent(s engine.State, view engine.View) {
	for _, figure := range view.Cast {
		if !figure.Absent {
			continue
		}
		held := 0
		s.Piles(func(pile *card.Pile, seenBy engine.ID) {
			if seenBy == figure.ID {
				held += len(*pile)
			}
		})
		for _, zone := range figure.Zones {
			held += zone.Count
		}
		if held > 0 || !figure.Out || slices.Contains(view.Waiting, figure.ID) {
			failf("someone absent is still in play: %s", encode(figure))
		}
	}
}
