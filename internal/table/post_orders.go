package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/realdeck"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// At a table that plays by post, the table itself has some standing orders, which are the same in every game.

const orderAsk = "ask"

var opponentsOrder = engine.Option{ID: "opponents", Label: "The opponents’ turns", Choices: []engine.Choice{
	{Value: engine.OrderSuggested, Label: "Take them as suggested", Hint: "You can still aim them ahead of time."},
	{Value: orderAsk, Label: "Ask me", Hint: "Play waits for you, unless you have aimed them ahead of time."},
}}

var endingOrder = engine.Option{ID: "ending", Label: "When a fight is decided", Choices: []engine.Choice{
	{Value: engine.OrderSuggested, Label: "End it", Hint: "Whether it is won, lost or a stand-off."},
	{Value: orderAsk, Label: "Ask me", Hint: "Choose this if more opponents are to come."},
}}

var triesOrder = engine.Option{ID: "tries", Label: "When a hero tries something", Choices: []engine.Choice{
	{Value: orderAsk, Label: "Ask me", Hint: "Play waits until you say how hard it is."},
	{Value: engine.OrderSuggested, Label: "Set the usual difficulty", Hint: "The result comes at once."},
}}

var summonedOrder = engine.Option{ID: engine.OrderTurn, Label: "Its turns", Choices: []engine.Choice{
	{Value: engine.OrderSuggested, Label: "Take them as suggested"},
	{Value: orderAsk, Label: "Ask me"},
}}

var aheadOrder = engine.Option{ID: "ahead", Label: "If my laid-out turn cannot be played", Choices: []engine.Choice{
	{
		Value: engine.OrderSuggested, Label: "Do the nearest thing",
		Hint: "If the target has fallen or the card has gone, the suggested one is used.",
	},
	{Value: orderAsk, Label: "Wait for me", Hint: "You are told why, and it is your move."},
}}

// playsByPost reports whether a player can do all of a round in one visit.
func (r *room) playsByPost() bool { return r.Settings.Flow == wire.FlowPost }

// follows reports whether one of the table's own orders lets it act for someone.
func (r *room) follows(id engine.ID, order *engine.Option) bool {
	return r.orderInForce(id, order) == engine.OrderSuggested
}

// isGMsOpponent reports whether a character is an opponent whom no player has been given.
func (r *room) isGMsOpponent(id engine.ID) bool {
	return r.actor(id).Foe && !r.NoGM && r.runner(id) == r.host()
}

func (r *room) isSummoned(id engine.ID) bool { return r.actor(id).Summoner != engine.Nobody }

// postOrders lists the table's own orders for an actor.
func (p *snapshot) postOrders(id engine.ID) []engine.Option {
	switch {
	case id == engine.GM:
		return []engine.Option{opponentsOrder, endingOrder, triesOrder}
	case p.room.isGMsOpponent(id):
		return nil
	case p.room.isSummoned(id):
		return []engine.Option{summonedOrder}
	case p.turnPlanner() != nil:
		return []engine.Option{aheadOrder}
	}
	return nil
}

// takesSuggestedTurn reports whether a character's turn is taken for them just now.
func (p *snapshot) takesSuggestedTurn(id engine.ID) bool {
	r := p.room
	switch {
	case !r.playsByPost() || r.Paused || id == engine.GM:
		return false
	case r.turnsAhead(id).Begun != 0:
		return true
	case r.isGMsOpponent(id):
		return r.follows(engine.GM, &opponentsOrder) && p.fightNeedsPlayers()
	case r.isSummoned(id):
		return r.follows(id, &summonedOrder) && p.fightNeedsPlayers()
	}
	return false
}

// fightNeedsPlayers is false if only bots, or only opponents, would be left to fight. The opponents then wait for the
// GM, so that no fight plays itself through.
func (p *snapshot) fightNeedsPlayers() bool {
	fight := p.fightStatus()
	heroes := p.room.heroes()
	standing := slices.DeleteFunc(slices.Clone(heroes), func(m engine.Member) bool { return !isStanding(fight, m.ID) })
	if len(standing) == 0 {
		// Only what the heroes have summoned is left to finish it.
		return len(heroes) > 0 && fight.Life[engine.Heroes] > 0
	}
	return slices.ContainsFunc(standing, func(m engine.Member) bool { return !p.room.hasPermanentBot(m.ID) })
}

func isStanding(fight *engine.FightStatus, id engine.ID) bool {
	isFighter := func(f engine.Fighter) bool { return f.ID == id && f.Life > 0 }
	isSummoned := func(f engine.Summoned) bool { return isFighter(f.Fighter) }
	return slices.ContainsFunc(fight.Fighters, isFighter) || slices.ContainsFunc(fight.Summoned, isSummoned)
}

// playByPost makes a move by the GM's orders, or the next of a turn that was laid out. It reports whether it did.
func (s *step) playByPost() bool {
	if !s.room.playsByPost() || s.room.Paused || realdeck.WaitsForPerson(s.game) {
		return false
	}
	if cmd, found := s.moveByGMsOrders(); found {
		return s.playIsolated(&cmd) == nil
	}
	wait := s.game.Waiting()
	if wait.Answer || isDecided(s.fightStatus()) {
		return false
	}
	return slices.ContainsFunc(slices.Clone(wait.Who), s.playAhead)
}

// moveByGMsOrders ends a decided fight, or rules on a try, for a person who is the GM.
func (p *snapshot) moveByGMsOrders() (engine.Command, bool) {
	r := p.room
	switch {
	case r.NoGM || r.isBot(engine.GM):
		return engine.Command{}, false
	case r.follows(engine.GM, &endingOrder) && isDecided(p.fightStatus()):
		return p.commandToEndFight()
	case r.follows(engine.GM, &triesOrder):
		var plan engine.Plan
		found := p.game.Ruling(&plan)
		return plan.Command, found
	}
	return engine.Command{}, false
}

// commandToEndFight leaves it to the GM if they owe a true answer, which in a story comes first.
func (p *snapshot) commandToEndFight() (engine.Command, bool) {
	if p.story() != nil && p.game.AwaitingAnswer() != engine.Nobody {
		return engine.Command{}, false
	}
	return p.suggestedCommand(engine.GM)
}
