// This file lists the moves that settle an attack, a test or a contest by its outcome (W32).

package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
)

// scoreMoves lists the outcomes of the action in progress and of an actor's other moves, if the cards are real.
func (s *State) scoreMoves(c *Character, listed []engine.Move) []engine.Move {
	if s.Real == nil {
		return nil
	}
	var moves []engine.Move
	if s.awaitsOutcome() && s.hasPart(c.ID) {
		moves = s.outcomesOfAction(c.ID).AppendTo(moves, s)
	}
	for i := range listed {
		if s.Asking == questionNone || listed[i].Group == engine.GroupAnswer {
			moves = s.outcomesOfMove(c, &listed[i]).AppendTo(moves, s)
		}
	}
	return moves
}

// offerSettling lets the GM settle the action in progress or a plain attack from a character's sheet, at any table.
func (s *State) offerSettling(c *Character, menu *engine.SheetMenu) {
	if s.awaitsOutcome() && s.hasPart(c.ID) {
		menu.Override(engine.VerbSettle, s.outcomesOfAction(c.ID).Form("Settle this by outcome"))
	}
	if s.Asking == questionNone && s.current() == c {
		attack := engine.Move{Command: c.command(verbAttack), Targets: engine.OneOf("Attack whom?", s.targetsFor(c)...)}
		menu.Override(engine.VerbSettle, s.outcomesOfMove(c, &attack).Form("Attack, by outcome"))
	}
}

func (s *State) outcomesOfAction(who engine.ID) *engine.Outcomes {
	a := &s.Action
	outcomes := new(engine.OutcomesOfAction(s, who, "W32"))
	switch {
	case s.Asking == questionDamage:
		outcomes.Checks = []engine.CheckOutcome{{Label: "One damage", Success: true}}
		return outcomes
	case a.Kind == actionAttack:
		defenders := append([]engine.ID{a.defender().Who}, s.powers().DefendersToCome()...)
		s.askAboutDefenders(defenders, outcomes)
	case len(a.Participants) > 1:
		actor := capitalizeGM(s.actor().name())
		outcomes.Checks = engine.EitherOutcome(actor+" wins", actor+" loses")
	default:
		outcomes.Checks = engine.PassOrFail()
	}
	s.askAboutCards(s.actor(), outcomes)
	return outcomes
}

// outcomesOfMove has none for a move that is neither an attack nor a test.
func (s *State) outcomesOfMove(c *Character, move *engine.Move) *engine.Outcomes {
	outcomes := new(engine.OutcomesOfMove(move, "W32"))
	switch cmd := &move.Command; cmd.Verb {
	case verbAttack:
		outcomes.Chosen = true
		s.askAboutDefenders(move.Targets.Options, outcomes)
	case verbAid:
		outcomes.Checks = engine.PassOrFail()
	case verbUse:
		used := s.powers().Find(c.ID, cmd.Name)
		s.askAboutDefenders(s.powers().Outcomes(c.ID, used, outcomes), outcomes)
		if !used.HasTest() && len(outcomes.Victims) == 0 {
			return outcomes
		}
	}
	s.askAboutCards(c, outcomes)
	return outcomes
}

func (s *State) askAboutDefenders(defenders []engine.ID, outcomes *engine.Outcomes) {
	outcomes.Victims = lists.Map(defenders, func(id engine.ID) engine.Victim {
		return engine.Victim{Member: s.character(id).member(), Most: s.mostDamage()}
	})
	mayKeepCards := func(id engine.ID) bool {
		c := s.character(id)
		return len(c.Hand) > 0 && len(c.Wounds) > 0 || s.shieldThreshold(id) > 0
	}
	if slices.ContainsFunc(defenders, mayKeepCards) {
		outcomes.AddToggle(argKept, "The defence cost no card")
	}
}

// askAboutCards asks for what Deckhand would otherwise learn from the cards.
func (s *State) askAboutCards(actor *Character, outcomes *engine.Outcomes) {
	if s.current() == actor && s.poisonThreshold(actor.ID) > 0 {
		outcomes.AddToggle(argAbovePoison, "The card was above the Poison")
	}
	for _, id := range s.ids((*Character).couldPray) {
		outcomes.AddToggle(engine.ArgAbout(argPrayed, id), s.name(id)+" prayed")
	}
}
