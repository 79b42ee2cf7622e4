package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// The move that is suggested to a character. It is the quick bot's.

// suggest also serves a character whose turn must wait for someone else's answer, since their move can be held.
func (s *State) suggest(c *Character, role *engine.Role, viewer engine.Viewer) {
	a := &s.Action
	isAsked := slices.Contains(a.Asked, c.ID)
	if len(role.Moves) == 0 || !isAsked && a.EndsTurn && a.Actor == c.ID {
		return
	}
	position := s
	if !s.isIdle() && !isAsked {
		position = s.withoutAction()
	}
	move := engine.Suggest(position, role)
	if move == nil {
		return
	}
	cmd := move.Default()
	isAttack := cmd.Verb == verbAttack || cmd.Verb == verbBackstab
	if len(cmd.Targets) > 0 && isAttack && !c.isMonster() && !c.hasRealHand() {
		// What each card would do depends on the target, which the suggestion may have changed.
		s.forecaster(c, viewer).caption(&cmd, move.Cards.Options)
	}
	if viewer.AutoFlow && position.knownToActor(c.ID).leavesOnlyDone(&cmd) {
		endTurnWith(move, role)
	}
}

// withoutAction is the state as if nothing were in progress. It shares the state's memory, so it is only for reading.
func (s *State) withoutAction() *State {
	idle := *s
	idle.Action = Action{}
	idle.SetAside = nil
	return &idle
}

// endTurnWith makes a move end its actor's turn. An attack is offered again without that, for a player who has a use
// for the other action.
func endTurnWith(move *engine.Move, role *engine.Role) {
	plain := *move
	move.Command.Args = map[string]string{argDone: "true"}
	if verb := move.Command.Verb; verb != verbAttack && verb != verbBackstab {
		return
	}
	plain.Primary = false
	plain.Reason = ""
	plain.Label += ", then act again"
	beforeDone := len(role.Moves) - 1
	role.Moves = slices.Insert(role.Moves, beforeDone, plain)
}

// leavesOnlyDone is whether a move would leave its actor an action that the quick bot has no use for.
func (s *State) leavesOnlyDone(cmd *engine.Command) bool {
	c := s.character(cmd.Actor)
	if !s.inRounds() || c.isMonster() {
		return false
	}
	// An opponent's attack ends its turn, so that the GM is asked once a round for each of them.
	if c.Foe && s.isAttackCommand(c, cmd) {
		return true
	}
	// Nobody can tell what a real hand is good for after its attack, and most are good for nothing more.
	if c.hasRealHand() {
		playsAttackCards := cmd.Verb == verbPlay && s.isAsked(c.ID, askAttack)
		startsAttack := cmd.Verb == verbAttack || cmd.Verb == verbBackstab
		return startsAttack && c.Actions == 0 || playsAttackCards && c.Actions < actionsPerRound
	}
	// Powers and magic are weighed on the state, so the move is imagined on a copy of it.
	var later State
	later.copyFrom(s)
	after := later.character(c.ID)
	after.Hand.Move(&after.Spent, cmd.Cards...)
	switch {
	case cmd.Verb == verbAttack, cmd.Verb == verbBackstab:
		after.Actions++
		after.Attacked = true
	case cmd.Verb == verbDiscard:
		after.Actions++
		after.Discarded = true
	case cmd.Verb == verbPlay && s.isAsked(c.ID, askAttack): // the action was spent on the spell or miracle
	default:
		// What is worth doing after any other move depends on how that move turns out.
		return false
	}
	return after.Actions < actionsPerRound && !later.planAction(after, &engine.Plan{})
}

// isAttackCommand is whether a legal command starts a character's attack for the round.
func (s *State) isAttackCommand(c *Character, cmd *engine.Command) bool {
	switch cmd.Verb {
	case verbCast:
		return c.spell(cmd.Name).IsAttack()
	case verbInvoke:
		return c.miracle(cmd.Name).IsAttack()
	case verbUse:
		used := s.powers(nil).Find(c.ID, cmd.Name)
		return used.When == power.AsAction && used.IsAttack()
	}
	return cmd.Verb == verbAttack || cmd.Verb == verbBackstab
}
