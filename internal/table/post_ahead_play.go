package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/tablefile"
)

// dropStaleTurns notes the end of each laid-out turn, and drops those that can no longer come.
func (s *step) dropStaleTurns() {
	r := s.room
	for _, h := range slices.Clone(r.Held) {
		if h.Ahead == nil {
			continue
		}
		ahead := *h.Ahead
		runner := r.runner(ahead.Actor)
		hasChangedHands := runner == nil || runner.ID != h.Seat || r.hasPermanentBot(ahead.Actor)
		switch {
		case hasChangedHands || !s.isFighting():
			ahead = tablefile.TurnsAhead{Actor: ahead.Actor}
		case !r.playsByPost():
			s.notifyNotPlayed(h, "The table no longer plays a move a day.")
			ahead = tablefile.TurnsAhead{Actor: ahead.Actor}
		case ahead.Begun != 0 && s.isTurnOver(ahead):
			ahead.Begun = 0
			ahead.Aim = engine.Nobody
		default:
			continue
		}
		r.updateAhead(ahead)
	}
}

func (p *snapshot) isTurnOver(ahead tablefile.TurnsAhead) bool {
	mayGoOn := p.game.Waiting().Answer || p.isAwaited(ahead.Actor)
	return ahead.Begun != p.game.Shared().Turn || !mayGoOn
}

// playAhead plays the next command of what is laid out for a character whose turn it is. It reports whether anything
// has changed.
func (s *step) playAhead(id engine.ID) bool {
	if s.room.indexOfAhead(id) < 0 || s.room.isBot(id) {
		return false
	}
	var part engine.TurnPart
	if planner := s.turnPlanner(); planner != nil {
		part = planner.TurnPart()
	}
	ahead := s.room.turnsAhead(id)
	switch {
	case ahead.Begun != 0:
		return s.playSuggested(ahead)
	case ahead.Draw != nil:
		chosen := ahead.Draw
		ahead.Draw = nil
		s.playChosenPart(ahead, chosen)
		return true
	case ahead.Main != nil && part == engine.DrawPart:
		// Any other draw step might take away the card that was chosen for the main action.
		plainDraw, found := s.game.Fallback(id)
		return found && s.playLaidOut(&plainDraw) == nil
	case ahead.Main != nil:
		chosen := ahead.Main
		ahead.Main = nil
		ahead.Begun = s.game.Shared().Turn
		ahead.Aim = chosen.Command.Target()
		s.playChosenPart(ahead, chosen)
		return true
	}
	ahead.Suggested--
	ahead.Begun = s.game.Shared().Turn
	ahead.Aim = ahead.Target
	s.room.updateAhead(ahead)
	return true
}

// playChosenPart plays a command that was laid out, and keeps the rest. If the command is no longer legal its seat is
// told why, and by their order either the nearest thing is done or it is their move.
func (s *step) playChosenPart(rest tablefile.TurnsAhead, chosen *tablefile.ChosenPart) {
	r := s.room
	seatID := r.runner(rest.Actor).ID
	cmd := chosen.Command
	cmd.Actor = rest.Actor
	refusal := s.playLaidOut(&cmd)
	if refusal == nil {
		r.updateAhead(rest)
		return
	}
	head := engine.Say("Your laid-out move could not be played: %v", r.describePart(chosen))
	why := engine.Say("%v", refusal.Reason)
	if !r.follows(rest.Actor, &aheadOrder) {
		r.updateAhead(tablefile.TurnsAhead{Actor: rest.Actor})
		s.notify(seatID, head, why, engine.Say("It is your move."))
		return
	}
	r.updateAhead(rest)
	s.notify(seatID, head, why, engine.Say("The nearest suggested move is made instead."))
	suggested, found := s.suggestedCommand(rest.Actor)
	fight := s.fightStatus()
	wasAtEnemy := len(cmd.Targets) == 1 && fight.SideOf(cmd.Target()) != fight.SideOf(cmd.Actor)
	if found && wasAtEnemy && s.hasEnemyTarget(&suggested) {
		cmd.Targets = suggested.Targets
		// If another target does not help, the turn goes on as suggested.
		_ = s.playLaidOut(&cmd)
	}
}

// playSuggested makes the suggested move of a turn that has begun, against its aim where the rules allow.
func (s *step) playSuggested(ahead tablefile.TurnsAhead) bool {
	cmd, found := s.suggestedCommand(ahead.Actor)
	if !found {
		return false
	}
	aimed := cmd
	aimed.Targets = []engine.ID{ahead.Aim}
	if s.hasEnemyTarget(&cmd) && s.hasEnemyTarget(&aimed) && engine.Check(s.game, &aimed) == nil {
		cmd = aimed
	}
	return s.playLaidOut(&cmd) == nil
}

// hasEnemyTarget reports whether a command has one target, who is standing on the other side.
func (p *snapshot) hasEnemyTarget(cmd *engine.Command) bool {
	return slices.Contains(enemiesOf(cmd.Actor, p.fightStatus()), cmd.Target())
}

// playLaidOut counts a command as its actor's own, so that they can ask to take it back.
func (s *step) playLaidOut(cmd *engine.Command) *engine.Refusal {
	refusal := s.playIsolated(cmd)
	if refusal == nil && !slices.Contains(s.movers, cmd.Actor) {
		s.movers = append(s.movers, cmd.Actor)
	}
	return refusal
}
