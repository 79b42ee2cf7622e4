package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/realdeck"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// What a table adds to package realdeck: who is a bot, who may name a card, and when instructions have been read.

func checkDeck(deck string, mode engine.Mode) error {
	switch {
	case deck != "" && deck != wire.DeckDealt && deck != wire.DeckReal:
		return fault.Refuse("There is no deck called %.40q: the choices are dealt and real.", deck)
	case deck == wire.DeckReal && mode.Solo == adventure.KindTutorial:
		return fault.Refuse("A tutorial arranges its cards, so it cannot be played with real ones.")
	}
	return nil
}

func (p *snapshot) hasRealCards() bool { return p.game.Shared().Real != nil }

// startWithDeck makes a table's first game. If its cards are to be real, those that this deals stay out of the log.
func (s *step) startWithDeck(deck string, start func() error) error {
	if deck != wire.DeckReal {
		return start()
	}
	var making []engine.Event
	log := s.env.OnEvent
	s.env.OnEvent = func(event engine.Event) { making = append(making, event) }
	if err := start(); err != nil {
		return err
	}
	s.env.OnEvent = log
	s.setGame(realdeck.Begin(s.game, s.room.dealtTo(), making, &s.env))
	return nil
}

// dealtTo says who gets cards from Deckhand's own pack.
func (r *room) dealtTo() realdeck.Bots {
	bots := realdeck.Bots{Foes: r.BotFoes || r.deckhandIsGM()}
	if r.NoGM {
		bots.Who = append(bots.Who, engine.GM)
	}
	for _, m := range r.Cast {
		if r.hasPermanentBot(m.ID) {
			bots.Who = append(bots.Who, m.ID)
		}
	}
	return bots
}

// syncBots tells a game with real cards whom bots play, if that has changed, and reports whether it did.
func (s *step) syncBots() bool {
	if !s.hasRealCards() || realdeck.HasBots(s.game, s.room.dealtTo()) {
		return false
	}
	s.copyGame()
	realdeck.SetBots(s.game, s.room.dealtTo(), &s.env)
	s.room.Cast = slices.Clone(s.game.Roster())
	return true
}

// clearInstructions is for a command that a person has given.
func (s *step) clearInstructions(cmd *engine.Command) {
	if s.hasRealCards() && len(s.commands) == 0 && !realdeck.KeepsInstructions(s.game, cmd) {
		realdeck.ClearInstructions(s.game)
	}
}

// isHostsWithRealCards is whether the host may give a command for someone else: any answer about a card, and
// a recount even if there is no GM. A game with dealt cards refuses the verbs.
func isHostsWithRealCards(cmd *engine.Command) bool {
	if realdeck.IsAnswer(cmd.Verb) {
		return true
	}
	return cmd.Actor == engine.GM && cmd.Verb == realdeck.VerbCount
}

// keepsScoreForGM is whether a command is the host's tap on the hits of an opponent or a duellist, at a table with
// real cards and no GM.
func (p *snapshot) keepsScoreForGM(st *seat, cmd *engine.Command) bool {
	if cmd == nil || st != p.room.host() || !p.room.NoGM || !p.hasRealCards() {
		return false
	}
	changesHits := cmd.Verb == engine.VerbHurt || cmd.Verb == engine.VerbCure
	isOpponent := p.room.actor(cmd.Target()).Foe || p.room.isDuel()
	return changesHits && cmd.Actor == engine.GM && isOpponent
}

// playAsHost plays a command of the GM's for a host who has no GM's seat.
func (s *step) playAsHost(cmd *engine.Command) error {
	if refusal := s.play(cmd); refusal != nil {
		return fault.FromRefusal(refusal)
	}
	s.movers = append(s.movers, engine.GM)
	return nil
}

// onlyNamedCards is whether the step began with a player's naming real cards, and Deckhand drew none of its own in it.
// Everyone at the table has seen those cards, so taking back a slip tells nobody anything.
func (s *step) onlyNamedCards() bool {
	if !s.hasRealCards() || s.drew || len(s.commands) == 0 || len(s.movers) != 1 {
		return false
	}
	first := &s.commands[0]
	namedCards := realdeck.IsAnswer(first.Verb) || len(first.Cards) > 0
	return namedCards && first.Actor == s.movers[0]
}

var errCannotSee = fault.Refuse("Deckhand cannot see real cards, so a bot cannot choose for you.")
