package table

import (
	"maps"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/tablefile"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// At a table that plays by post, a character's coming turns can be laid out ahead of time. They are kept as one held
// move, so they are cancelled, dropped by an undo and hidden from other seats as any held move is.
// This file stores them, post_ahead_moves.go lists the moves that lay them out, and post_ahead_play.go plays them.

const (
	// verbAhead lays out Number turns that are taken as suggested, against the command's target if it has one.
	verbAhead = "ahead"
	// argAhead makes one of the game's own commands a part of the next turn. Its value is an engine.TurnPart.
	argAhead = "ahead"
	// maxTurnsAhead is the most turns that can wait for one character, however long a fight has lasted.
	maxTurnsAhead = 6
)

func isAhead(cmd *engine.Command) bool { return cmd.Verb == verbAhead || cmd.Args[argAhead] != "" }

// turnsAllowed is how many turns can be laid out in a round. It grows, so that a short fight is played turn by turn
// and a long one still ends within the week.
func turnsAllowed(round int) int { return min(1+round/2, maxTurnsAhead) }

// turnPlanner is nil in a game whose turns can be laid out only as suggested.
func (p *snapshot) turnPlanner() engine.TurnPlanner {
	planner, _ := adventure.GameOf(p.game).(engine.TurnPlanner)
	return planner
}

// indexOfAhead is where a character's coming turns are among the held moves, or -1.
func (r *room) indexOfAhead(id engine.ID) int {
	return slices.IndexFunc(r.Held, func(h heldMove) bool { return h.Ahead != nil && h.Ahead.Actor == id })
}

// turnsAhead is a copy of what is laid out for a character, which may be nothing.
func (r *room) turnsAhead(id engine.ID) tablefile.TurnsAhead {
	if i := r.indexOfAhead(id); i >= 0 {
		return *r.Held[i].Ahead
	}
	return tablefile.TurnsAhead{Actor: id}
}

// chosenTurns is 1 if the next turn's main action has been chosen, and otherwise 0.
func chosenTurns(ahead tablefile.TurnsAhead) int {
	if ahead.Main == nil {
		return 0
	}
	return 1
}

func turnsWaiting(ahead tablefile.TurnsAhead) int { return chosenTurns(ahead) + ahead.Suggested }

// updateAhead replaces what is laid out for a character, and drops it once nothing is left to play.
func (r *room) updateAhead(ahead tablefile.TurnsAhead) {
	i := r.indexOfAhead(ahead.Actor)
	switch {
	case i < 0:
	case ahead.Draw == nil && turnsWaiting(ahead) == 0 && ahead.Begun == 0:
		r.Held = slices.Delete(r.Held, i, i+1)
	default:
		r.Held[i].Ahead = &ahead
	}
}

// holdAhead is updateAhead for turns that a seat has just laid out.
func (r *room) holdAhead(seatID, askID string, ahead tablefile.TurnsAhead) {
	if r.indexOfAhead(ahead.Actor) < 0 {
		r.Held = append(r.Held, heldMove{Ref: r.newID("h"), Command: engine.Command{Actor: ahead.Actor}, Ahead: &ahead})
	}
	held := &r.Held[r.indexOfAhead(ahead.Actor)]
	held.Seat = seatID
	held.Ask = askID
	held.Ahead = &ahead
}

// checkMayLayOut refuses a character who has no coming turn that could be laid out.
func (p *snapshot) checkMayLayOut(id engine.ID, fight *engine.FightStatus) error {
	switch {
	case !p.room.playsByPost():
		return fault.Refuse("Turns are laid out ahead of time only at a table that plays a move a day.")
	case p.hasRealCards():
		return fault.Refuse("With real cards, each turn is played when it comes.")
	case fight.Round == 0 || isDecided(fight):
		return fault.Refuse("A turn can be laid out only while a fight goes on.")
	case !isStanding(fight, id):
		return fault.Refuse("Only someone who is on their feet has a turn to lay out.")
	}
	return nil
}

// layOut adds a command to what is laid out for its actor, in place of any earlier one of its kind.
func (s *step) layOut(st *seat, cmd *engine.Command, askID string) error {
	ahead, err := s.aheadWith(cmd, s.room.viewer(st))
	if err != nil {
		return err
	}
	s.room.holdAhead(st.ID, askID, ahead)
	s.resumed = true
	return nil
}

// aheadWith is what would be laid out for a command's actor once that command had been added.
func (p *snapshot) aheadWith(cmd *engine.Command, viewer engine.Viewer) (tablefile.TurnsAhead, error) {
	ahead := p.room.turnsAhead(cmd.Actor)
	fight := p.fightStatus()
	if err := p.checkMayLayOut(cmd.Actor, fight); err != nil {
		return ahead, err
	}
	allowed := turnsAllowed(fight.Round)
	if cmd.Verb == verbAhead {
		ahead.Suggested = max(cmd.Number, 1)
		ahead.Target = cmd.Target()
		return ahead, checkSuggestedTurns(cmd, allowed-chosenTurns(ahead), fight)
	}
	chosen, err := p.choosePart(cmd, viewer)
	if engine.TurnPart(cmd.Args[argAhead]) == engine.DrawPart {
		ahead.Draw = chosen
		return ahead, err
	}
	if ahead.Main == nil {
		// It takes the place of the first suggested turn.
		ahead.Suggested = max(ahead.Suggested-1, 0)
	}
	ahead.Main = chosen
	return ahead, err
}

func checkSuggestedTurns(cmd *engine.Command, most int, fight *engine.FightStatus) error {
	switch {
	case most == 0:
		return fault.Refuse("So early in a fight, only one turn can be laid out.")
	case cmd.Number < 0 || cmd.Number > most:
		return fault.Refuse("You can fight on for at most %s just now.", text.Count(most, "turn"))
	case len(cmd.Targets) > 0 && !slices.Contains(enemiesOf(cmd.Actor, fight), cmd.Target()):
		return fault.Refuse("Choose one enemy who is still standing, or nobody.")
	}
	return nil
}

// enemiesOf lists those who are standing on the other side.
func enemiesOf(id engine.ID, fight *engine.FightStatus) []engine.ID {
	fighters := slices.Clone(fight.Fighters)
	for _, summoned := range fight.Summoned {
		fighters = append(fighters, summoned.Fighter)
	}
	var enemies []engine.ID
	for _, f := range fighters {
		if f.Life > 0 && f.Side != fight.SideOf(id) {
			enemies = append(enemies, f.ID)
		}
	}
	return enemies
}

// imagineFor gives the position in which a part of a turn would be played, and the command as it would be then.
func (p *snapshot) imagineFor(cmd *engine.Command) (engine.State, engine.Command, error) {
	plain := *cmd
	plain.Decision = 0
	plain.Args = maps.Clone(cmd.Args)
	delete(plain.Args, argAhead)
	part := engine.TurnPart(cmd.Args[argAhead])
	planner := p.turnPlanner()
	if planner == nil || (part != engine.DrawPart && part != engine.MainPart) {
		return nil, plain, fault.Refuse("That move cannot be laid out ahead of time.")
	}
	imagined, hasPart := planner.ImagineTurn(cmd.Actor, part)
	if !hasPart {
		return nil, plain, fault.Refuse("Your next turn has no such step.")
	}
	return imagined, plain, nil
}

// choosePart refuses a command that would not be legal if its turn came now.
func (p *snapshot) choosePart(cmd *engine.Command, viewer engine.Viewer) (*tablefile.ChosenPart, error) {
	imagined, plain, err := p.imagineFor(cmd)
	if err != nil {
		return nil, err
	}
	if refusal := engine.Check(imagined, &plain); refusal != nil {
		return nil, fault.FromRefusal(refusal)
	}
	for _, m := range actionsIn(roleAlone(imagined, cmd.Actor, viewer)) {
		if m.Command.Verb == plain.Verb && m.Command.Name == plain.Name {
			return &tablefile.ChosenPart{Label: m.Label, Command: plain}, nil
		}
	}
	return nil, fault.Refuse("That move cannot be laid out ahead of time.")
}

// describeAhead says what is laid out, for its own seat.
func (r *room) describeAhead(ahead tablefile.TurnsAhead) engine.Text {
	var parts []engine.Text
	for _, chosen := range []*tablefile.ChosenPart{ahead.Draw, ahead.Main} {
		if chosen != nil {
			parts = append(parts, r.describePart(chosen))
		}
	}
	if ahead.Suggested > 0 {
		parts = append(parts, r.describeSuggestedTurns(ahead.Suggested, ahead.Target))
	}
	if len(parts) == 0 {
		return engine.Say("The rest of this turn, as suggested")
	}
	words := parts[0]
	for _, part := range parts[1:] {
		words = engine.Say("%v · %v", words, part)
	}
	return words
}

func (r *room) describePart(chosen *tablefile.ChosenPart) engine.Text {
	cmd := &chosen.Command
	switch {
	case len(cmd.Targets) > 0 && len(cmd.Cards) > 0:
		return engine.Say("%v: %v, with %v", chosen.Label, r.names(cmd.Targets), cmd.Cards)
	case len(cmd.Targets) > 0:
		return engine.Say("%v: %v", chosen.Label, r.names(cmd.Targets))
	case len(cmd.Cards) > 0:
		return engine.Say("%v: %v", chosen.Label, cmd.Cards)
	}
	return engine.Say("%v", chosen.Label)
}

func (r *room) describeSuggestedTurns(turns int, target engine.ID) engine.Text {
	if target == engine.Nobody {
		return engine.Say("Fight on for %v", text.Count(turns, "turn"))
	}
	return engine.Say("Fight %v for %v", r.actor(target).Name, text.Count(turns, "turn"))
}

// exportedTurns lists all that is laid out, for a table's file.
func (r *room) exportedTurns() []tablefile.TurnsAhead {
	var turns []tablefile.TurnsAhead
	for _, h := range r.Held {
		if h.Ahead != nil {
			turns = append(turns, *h.Ahead)
		}
	}
	return turns
}

// importTurns gives the turns in a file to the seats that have their characters. It must follow the seats' import.
func (r *room) importTurns(turns []tablefile.TurnsAhead) {
	for _, ahead := range turns[:min(len(turns), engine.MaxCast)] {
		st := r.holder(ahead.Actor)
		if st == nil {
			st = r.host()
		}
		ahead.Suggested = min(max(ahead.Suggested, 0), maxTurnsAhead)
		r.holdAhead(st.ID, "", ahead)
		r.updateAhead(ahead) // This drops an entry with nothing in it.
	}
}

// handOnImportedTurns lets the player who takes a hero from an imported seat, which nobody has opened yet, have that
// hero's coming turns. After any other change of seats they are dropped.
func (r *room) handOnImportedTurns(id engine.ID, to *seat) {
	i := r.indexOfAhead(id)
	old := r.holder(id)
	if i >= 0 && old != nil && len(old.Keys) == 0 && !r.isGM(to) {
		r.Held[i].Seat = to.ID
	}
}
