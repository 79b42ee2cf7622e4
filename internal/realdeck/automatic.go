package realdeck

import (
	"maps"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// What is played without a tap: by standing orders, by the flow, by bots, or for someone who is away.

// WaitsForPerson is whether real cards keep anything from being played by itself just now.
func WaitsForPerson(game engine.State) bool {
	cards := game.Shared().Real
	return cards != nil && (cards.Question != nil || cards.TakenBack)
}

func (s *State) Orders(actor engine.ID) []engine.Option {
	person, _ := s.Person(actor)
	if person.Hand == nil || s.Shared().Real.IsDealt(actor) {
		return s.State.Orders(actor)
	}
	return s.OrdersForRealHand(s.State.Orders(actor))
}

// Standing gives no answer that would name a card of a real hand.
func (s *State) Standing(actor engine.ID, orders engine.Options) (engine.Command, bool) {
	if WaitsForPerson(s) {
		return engine.Command{}, false
	}
	var cmd engine.Command
	var answers bool
	if engine.HoldsUnnamed(s.State, actor) {
		cmd, answers = s.StandingForRealHand(actor, orders)
	} else {
		cmd, answers = s.State.Standing(actor, orders)
	}
	if !answers {
		return engine.Command{}, false
	}
	namesCards := s.dropNeedlessNames(&cmd)
	return cmd, !namesCards && engine.Check(s, &cmd) == nil
}

// dropNeedlessNames takes out of a command the cards that it need not name, and says whether any real ones are left.
func (s *State) dropNeedlessNames(cmd *engine.Command) (namesCards bool) {
	source := s.SourceOf(cmd)
	switch {
	case !isReal(source) || len(cmd.Cards) == 0:
		return false
	case isDiscards(s.State, source):
		if cmd.Cards[0] == card.Unnamed || !source.From.Has(cmd.Cards[0]) {
			cmd.Cards = nil
		}
		return false
	case source.AnyNumber:
		cmd.Number = len(cmd.Cards)
	case source.Unnamed == 0:
		return cmd.Cards.Has(card.Unnamed) || !source.From.Has(cmd.Cards[0])
	}
	cmd.Cards = nil
	return false
}

func (s *State) Automatic() (engine.Command, bool) {
	if WaitsForPerson(s) {
		return engine.Command{}, false
	}
	return s.State.Automatic()
}

// Fallback has Deckhand pick any card that must be named.
func (s *State) Fallback(actor engine.ID) (engine.Command, bool) {
	if q := s.question(); q != nil {
		cmd := engine.Command{Actor: actor, Verb: VerbName, Name: anyCard, Decision: q.Decision}
		if q.Kind == engine.AskMisplaced {
			cmd = engine.Command{Actor: actor, Verb: VerbHere, Decision: q.Decision}
		}
		return cmd, actor == q.Who
	}
	cmd, found := AsDealt(s).Fallback(actor)
	if !found {
		return cmd, false
	}
	namesCards := s.dropNeedlessNames(&cmd)
	if namesCards {
		args := map[string]string{argPicked: "true"}
		maps.Copy(args, cmd.Args)
		cmd.Args = args
	}
	return cmd, true
}

// Forced has no answer to give where that would take a look at real cards.
func (s *State) Forced(actor engine.ID) (engine.Command, bool) {
	if s.question() != nil || engine.HoldsUnnamed(s.State, actor) {
		return engine.Command{}, false
	}
	return s.State.Forced(actor)
}

// KnownTo has a guess for every real card, so that a bot can think as at a dealt table. While a question is open it
// is the state itself, in which no bot has a move.
func (s *State) KnownTo(actor engine.ID) engine.State {
	if s.question() != nil {
		return s
	}
	return AsDealt(s).KnownTo(actor)
}

func (s *State) Quick(actor engine.ID, rng *engine.Seeded, plan *engine.Plan) bool {
	if s.question() != nil {
		cmd, found := s.Fallback(actor)
		plan.Take(&cmd)
		return found
	}
	found := s.KnownTo(actor).Quick(actor, rng, plan)
	if found {
		s.dropNeedlessNames(&plan.Command)
	}
	return found
}

// Candidates has none, since a search is run on KnownTo.
func (*State) Candidates(engine.ID, *engine.Plans) {}

// IsBlind is whether a bot would need to see real cards in order to choose for an actor.
func IsBlind(game engine.State, actor engine.ID) bool {
	cards := game.Shared().Real
	if cards == nil || cards.IsDealt(actor) {
		return false
	}
	person, _ := game.Person(actor)
	gmPlaysCard := game.Waiting().Answer && engine.HoldsUnnamed(game, actor)
	return cards.Question != nil || person.Hand != nil || gmPlaysCard
}
