package realdeck

import (
	"maps"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Keeping score where Deckhand runs the opponents. An opponent's attack may come to a flip before the game has asked
// its target anything. Whoever is asked for that flip can give the attack's outcome instead.

// pendingFoeMove is the command of an opponent of Deckhand's that waits for a person's flip, or nil.
func (s *State) pendingFoeMove() *engine.Command {
	q := s.question()
	if q == nil || q.Kind != engine.AskFlip {
		return nil
	}
	cmd := &s.firstPending().Command
	mover, _ := s.Person(cmd.Actor)
	if !mover.Foe || !s.Shared().Real.IsDealt(cmd.Actor) || s.State.Waiting().Answer {
		return nil
	}
	return cmd
}

// outcomesOfPendingFoe lists that move's outcomes for whoever is asked, as those of an action in progress.
func (s *State) outcomesOfPendingFoe() []engine.Move {
	pending := s.pendingFoeMove()
	if pending == nil {
		return nil
	}
	roles := s.State.View(engine.Viewer{Runs: []engine.ID{pending.Actor}}).Roles
	moves := engine.OutcomesFor(pending, roles, pending.Actor)
	for i := range moves {
		cmd := &moves[i].Command
		cmd.Actor = s.question().Who
		cmd.Decision = s.question().Decision
		cmd.Targets = nil
		cmd.Args = maps.Clone(cmd.Args)
		delete(cmd.Args, engine.ArgMove)
		delete(cmd.Args, engine.ArgPower)
	}
	return moves
}

// forPendingFoe turns one of those outcomes back into the opponent's own. Any other command stays as it is.
func (s *State) forPendingFoe(cmd *engine.Command) *engine.Command {
	isForAction := cmd.Verb == engine.VerbSettle && len(cmd.Targets) == 0 && cmd.Args[engine.ArgMove] == ""
	if !isForAction {
		return cmd
	}
	pending := s.pendingFoeMove()
	if pending == nil || cmd.Actor != s.question().Who {
		return cmd
	}
	settled := *cmd
	settled.Actor = pending.Actor
	settled.Targets = pending.Targets
	settled.Args = map[string]string{}
	maps.Copy(settled.Args, cmd.Args)
	settled.Args[engine.ArgMove] = pending.Verb
	settled.Args[engine.ArgPower] = pending.Name
	return &settled
}

// credited names the host in place of the GM for a tap on someone's hits, at a table where no person is the GM.
func (d *dealer) credited(event engine.Event) engine.Event {
	isTap := engine.NamesNoCards(&d.command) && d.command.Verb != engine.VerbSettle
	isOverride := event.Tag != nil && event.Tag.Text == engine.TagOverride
	if isTap && isOverride && d.cards.IsDealt(engine.GM) {
		event.Head = slices.Concat(engine.Strong("The host"), event.Head[1:])
	}
	return event
}
