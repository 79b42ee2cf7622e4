package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
)

// The moves that settle an attack or a check by its outcome: S42.

// scoreMoves lists the outcomes of the action in progress and of a character's other moves, if the cards are real.
func (s *State) scoreMoves(c *Character, listed []engine.Move) []engine.Move {
	if s.Real == nil {
		return nil
	}
	var moves []engine.Move
	if s.maySettle(c) {
		moves = s.outcomesOfAction(c.ID).AppendTo(moves, s)
	}
	for i := range listed {
		move := &listed[i]
		isSame := func(other engine.Move) bool {
			return other.Command.Verb == move.Command.Verb && other.Command.Name == move.Command.Name
		}
		isForNow := s.isIdle() || move.Group == engine.GroupAnswer
		if isForNow && !slices.ContainsFunc(listed[:i], isSame) {
			moves = s.outcomesOfMove(c, move).AppendTo(moves, s)
		}
	}
	return moves
}

// gmScoreMoves lets the GM answer a request for a check with its outcome, if the cards are real.
func (s *State) gmScoreMoves() []engine.Move {
	if s.Real == nil || s.Action.Asking != askDifficulty {
		return nil
	}
	return s.outcomesOfAction(engine.GM).AppendTo(nil, s)
}

// offerSettling lets the GM settle the action in progress or a plain attack from a character's sheet, at any table.
func (s *State) offerSettling(c *Character, menu *engine.SheetMenu) {
	if s.maySettle(c) {
		outcomes := s.outcomesOfAction(c.ID)
		if s.Action.Kind == kindCast {
			outcomes.AddToggle(argBurned, "The card burned")
		}
		menu.Override(engine.VerbSettle, outcomes.Form("Settle this by outcome"))
	}
	if s.isIdle() && s.checkMayAttack(c) == nil {
		attack := c.move(verbAttack, engine.GroupAction, "Attack", "", "")
		isEnemy := func(other *Character) bool { return other.Foe != c.Foe && !other.isOut() }
		attack.Targets = engine.OneOf("Attack whom?", s.idsWhere(isEnemy)...)
		menu.Override(engine.VerbSettle, s.outcomesOfMove(c, &attack).Form("Attack, by outcome"))
	}
}

func (s *State) outcomesOfAction(who engine.ID) *engine.Outcomes {
	a := &s.Action
	outcomes := new(engine.OutcomesOfAction(s, who, "S42"))
	switch {
	case a.isAttack():
		defenders := append([]engine.ID{a.Target}, s.powers(nil).DefendersToCome()...)
		outcomes.Victims = lists.Map(defenders, s.victim)
		if s.awaitsAttackCards() {
			s.askCardCount(s.actor(), outcomes)
		}
	case a.Kind == kindContest:
		outcomes.Checks = engine.EitherOutcome(s.actor().name()+" wins", s.target().name()+" wins")
	case a.Kind == kindCast:
		outcomes.Checks = spellOutcomes
	default:
		outcomes.Checks = engine.PassOrFail()
	}
	hasNoGMFlip := a.Kind == kindCheck || a.Kind == kindContest || a.Kind == kindBeatTest
	if !hasNoGMFlip {
		s.askSpecials(s.actor(), outcomes)
	}
	return outcomes
}

var spellOutcomes = []engine.CheckOutcome{
	{Label: "It works", Success: true},
	{Label: "Works, and burns", Success: true, Flag: argBurned},
	{Label: "It fizzles"},
	{Label: "Fizzles, and burns", Flag: argBurned},
}

// outcomesOfMove has none for a move that is neither an attack nor a check.
func (s *State) outcomesOfMove(c *Character, move *engine.Move) *engine.Outcomes {
	outcomes := new(engine.OutcomesOfMove(move, "S42"))
	var victims []engine.ID
	switch cmd := &move.Command; {
	case cmd.Verb == verbAttack, cmd.Verb == verbBackstab:
		outcomes.Chosen = true
		victims = move.Targets.Options
	case cmd.Verb == verbUse:
		victims = s.powers(nil).Outcomes(c.ID, s.powers(nil).Find(c.ID, cmd.Name), outcomes)
	case cmd.Verb == verbInvoke && c.miracle(cmd.Name).playsAttackCards():
		victims = s.powers(nil).Outcomes(c.ID, c.miracle(cmd.Name).Power, outcomes)
	case cmd.Verb == verbCast:
		outcomes.Checks = spellOutcomes
	case playsOneCard(cmd.Verb):
		outcomes.Checks = engine.PassOrFail()
	}
	outcomes.Victims = lists.Map(victims, s.victim)
	if len(victims) > 0 {
		s.askCardCount(c, outcomes)
		askEndOfTurn(c, move, outcomes)
	}
	if len(victims) > 0 || playsOneCard(move.Command.Verb) && move.Command.Verb != verbTurn {
		s.askSpecials(c, outcomes)
	}
	return outcomes
}

func (s *State) victim(id engine.ID) engine.Victim {
	c := s.character(id)
	return engine.Victim{Member: c.member(), Most: s.mostHarmTo(c), TakesHits: c.isMonster()}
}

func (s *State) askCardCount(attacker *Character, outcomes *engine.Outcomes) {
	if most := s.mostAttackCards(attacker); most > 1 {
		outcomes.Base.Fields = append(outcomes.Base.Fields, engine.NumberField(engine.ArgCards, "Cards", 1, most, 1))
	}
}

// askEndOfTurn starts as the move itself does.
func askEndOfTurn(c *Character, move *engine.Move, outcomes *engine.Outcomes) {
	if c.isMonster() || c.Actions+1 >= actionsPerRound {
		return
	}
	field := engine.Field{Key: argDone, Kind: engine.FieldToggle, Label: "End the turn"}
	field.Default = move.Command.Args[argDone]
	outcomes.Base.Fields = append(outcomes.Base.Fields, field)
}

func (s *State) askSpecials(actor *Character, outcomes *engine.Outcomes) {
	for _, used := range s.scoredSpecials(actor, len(outcomes.Victims) > 0) {
		outcomes.AddToggle(used.arg, used.user.name()+" used "+used.special.About().Name)
	}
}
