package realdeck

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

const (
	// verbCancel is the override by which both games call off an action.
	verbCancel = "cancel"
	// verbOpeningFlip is queued when a game awaits one, and verbChangePacks when cards have changed packs.
	// Nobody can send them.
	verbOpeningFlip = "opening-flip"
	verbChangePacks = "change-packs"
	// argPicked marks a command whose cards Deckhand has picked for someone who is away.
	argPicked = "picked"
	// maxPending leaves room for a scene that hurts the largest cast.
	maxPending = 2 * engine.MaxCast
)

func (s *State) Check(cmd *engine.Command) *engine.Refusal {
	cmd = s.forPendingFoe(cmd)
	isAsking := s.question() != nil
	switch {
	case cmd.Cards.Has(card.Unnamed):
		return engine.Refuse("", "That is not a card.")
	case IsAnswer(cmd.Verb):
		return s.checkAnswer(cmd)
	case s.cancelsPending(cmd):
		return nil
	}
	r := s.checkInGame(cmd)
	isIllegal := r != nil && !r.Busy
	if isIllegal || !isAsking {
		return r
	}
	if s.goesFirst(cmd) || cmd.Verb == engine.VerbFight || s.settlesPending(cmd) {
		return s.checkRoomToQueue(r)
	}
	return s.refuseWhileAsking(cmd)
}

func (s *State) checkRoomToQueue(otherwise *engine.Refusal) *engine.Refusal {
	if len(s.Shared().Real.Pending) >= maxPending {
		return engine.Refuse("", "Too many moves are waiting for a card. Name it first.")
	}
	return otherwise
}

// refuseWhileAsking lets a command be held, unless it is a second one from whoever's move waits for the card.
func (s *State) refuseWhileAsking(cmd *engine.Command) *engine.Refusal {
	q := s.question()
	who := "the GM"
	if q.Who != engine.GM {
		who = nameOf(s.Roster(), q.Who)
	}
	r := engine.Refuse("", "One thing at a time: the table is waiting for %s to %s.", who, taskOf(q))
	r.Busy = cmd.Actor == engine.GM || cmd.Actor != s.firstPending().Command.Actor
	return r
}

// checkInGame judges a command as if no other were pending.
func (s *State) checkInGame(cmd *engine.Command) *engine.Refusal {
	if cmd.Verb == VerbCount {
		return s.checkCount(cmd)
	}
	source := s.SourceOf(cmd)
	if source.AnyNumber && isReal(source) && len(cmd.Cards) == 0 {
		if _, r := cmd.Amount(len(*source.From)); r != nil {
			return r
		}
	}
	return s.State.Check(completed(s.State, cmd))
}

// isReal is whether a command's cards come from a pile that has unnamed ones.
func isReal(source engine.CardSource) bool {
	return source.From != nil && source.From.Has(card.Unnamed)
}

func isDiscards(game engine.State, source engine.CardSource) bool {
	return source.From == &game.Shared().Deck.Discards
}

// completed is a command as the game takes it, with an unnamed card for each that it has no need to name.
func completed(game engine.State, cmd *engine.Command) *engine.Command {
	source := game.SourceOf(cmd)
	if !isReal(source) {
		return cmd
	}
	whole := *cmd
	switch {
	case isDiscards(game, source):
		if len(cmd.Cards) == 0 || len(cmd.Cards) == 1 && !source.From.Has(cmd.Cards[0]) {
			whole.Cards = unnamed(1)
		}
	case len(cmd.Cards) > 0:
	case source.AnyNumber:
		n, _ := cmd.Amount(len(*source.From))
		whole.Cards = unnamed(n)
	default:
		whole.Cards = unnamed(source.Unnamed)
	}
	return &whole
}

// goesFirst is whether a command is carried out ahead of those that are pending.
func (s *State) goesFirst(cmd *engine.Command) bool {
	return cmd.Verb == VerbCount || cmd.Verb == adventure.VerbSeated || s.Interrupts(cmd.Verb)
}

func (s *State) firstPending() *engine.PendingCommand { return &s.Shared().Real.Pending[0] }

// mayDropPending is whether there is a pending command, and play could go on without it.
func (s *State) mayDropPending() bool {
	ownVerbs := []string{verbOpeningFlip, verbChangePacks}
	return s.question() != nil && !slices.Contains(ownVerbs, s.firstPending().Command.Verb)
}

func (s *State) cancelsPending(cmd *engine.Command) bool {
	return cmd.Verb == verbCancel && cmd.Actor == engine.GM && s.isGMPresent() && s.mayDropPending()
}

// settlesPending is whether a command gives an outcome in place of the cards that are being asked for.
func (s *State) settlesPending(cmd *engine.Command) bool {
	if cmd.Verb != engine.VerbSettle || !s.mayDropPending() {
		return false
	}
	pending := &s.firstPending().Command
	return !s.goesFirst(pending) && !s.settlesSomethingElse(cmd, pending.Actor)
}

// settlesSomethingElse is whether an outcome is that of another character's move, or of their own answer to a question
// that was put to several. The pending command, which is an actor's, must not be dropped for it.
func (s *State) settlesSomethingElse(cmd *engine.Command, actor engine.ID) bool {
	move, _ := engine.SettledMove(cmd)
	wait := s.State.Waiting()
	bothAnswer := !wait.Window && slices.Contains(wait.Who, move.Actor) && slices.Contains(wait.Who, actor)
	return move.Actor != actor && (move.Verb != "" || bothAnswer)
}

func (s *State) Do(cmd *engine.Command, env *engine.Env) {
	cmd = s.forPendingFoe(cmd)
	s.Shared().EditReal().TakenBack = false
	switch {
	case IsAnswer(cmd.Verb):
		s.answer(cmd, env)
	case s.cancelsPending(cmd):
		s.cancel(cmd, env)
	case s.settlesPending(cmd):
		s.abandonPending()
		s.enqueue(cmd, true)
	default:
		s.enqueue(cmd, s.goesFirst(cmd))
	}
	s.resume(env)
}

func (s *State) enqueue(cmd *engine.Command, first bool) {
	added := []engine.PendingCommand{{Command: *cmd}}
	kept := &added[0].Command
	kept.Decision = 0
	kept.Cards = slices.Clone(cmd.Cards)
	kept.Targets = slices.Clone(cmd.Targets)
	cards := s.Shared().EditReal()
	if first {
		cards.Pending = slices.Concat(added, cards.Pending)
	} else {
		cards.Pending = slices.Concat(cards.Pending, added)
	}
}

func (s *State) replacePending(first engine.PendingCommand) {
	cards := s.Shared().EditReal()
	cards.Pending = slices.Concat([]engine.PendingCommand{first}, cards.Pending[1:])
}

func (s *State) dropPending() {
	cards := s.Shared().EditReal()
	cards.Pending = cards.Pending[1:]
}

// abandonPending drops the first pending command. The cards that were flipped for it are discarded.
func (s *State) abandonPending() {
	core := s.Shared()
	cards := core.EditReal()
	for _, answer := range s.firstPending().Answers {
		if answer.Kind == engine.AskFlip && len(core.Deck.Cards) > 0 {
			core.Deck.Cards = core.Deck.Cards[1:]
			core.Deck.Discards.Add(answer.Cards...)
			addDiscards(&cards.Instructions, answer.Cards...)
		}
	}
	cards.Question = nil
	takeCensus(s.State).record(cards)
	s.dropPending()
}

// cancel drops the pending command, and calls off any action that it was a part of.
func (s *State) cancel(cmd *engine.Command, env *engine.Env) {
	wasOverride := s.goesFirst(&s.firstPending().Command)
	s.abandonPending()
	if !wasOverride && s.State.Check(cmd) == nil {
		s.enqueue(cmd, true)
		return
	}
	env.Log(engine.Override("cancels the move that was waiting for a card"))
}

// resume runs the pending commands in order, until one of them needs an answer.
func (s *State) resume(env *engine.Env) {
	for {
		if len(s.Shared().Real.Pending) == 0 && s.awaitsOpeningFlip() {
			s.enqueue(&engine.Command{Actor: engine.GM, Verb: verbOpeningFlip}, true)
		}
		if len(s.Shared().Real.Pending) == 0 {
			s.Shared().EditReal().Question = nil
			return
		}
		isAsking := s.runFirstPending(env)
		if isAsking {
			return
		}
	}
}

// awaitsOpeningFlip is false while there is nobody at the table to make it.
func (s *State) awaitsOpeningFlip() bool {
	opener, hasOne := adventure.GameOf(s.State).(engine.OpeningFlipHost)
	return hasOne && opener.AwaitsOpeningFlip() && (s.isGMPresent() || len(s.Roster()) > 0)
}

// runFirstPending carries out a command, or drops it if an override has made it illegal, or else opens a question.
func (s *State) runFirstPending(env *engine.Env) (isAsking bool) {
	pending := *s.firstPending()
	switch pending.Command.Verb {
	case verbChangePacks:
	case verbOpeningFlip:
		if !s.awaitsOpeningFlip() {
			s.dropPending()
			return false
		}
	default:
		if r := s.checkInGame(&pending.Command); r != nil {
			s.abandonPending()
			env.Log(calledOff(r))
			return false
		}
	}
	d := newDealer(s.State, pending, env.Chance)
	question := d.run()
	if question == nil {
		s.accept(d, env)
		s.dropPending()
		return false
	}
	pending.Answers = pending.Answers[:d.answered]
	pending.Picks = d.picks
	s.replacePending(pending)
	s.ask(*question)
	return true
}

func calledOff(why *engine.Refusal) engine.Event {
	return engine.Event{Head: engine.Say("The move that was waiting for a card is called off. %v", why.Reason)}
}

// ask keeps the number of a question that was open already, so that an answer on its way still counts.
func (s *State) ask(question engine.CardQuestion) {
	open := s.question()
	if open == nil || open.Who != question.Who || open.Task != question.Task || open.Why != question.Why {
		s.Shared().AskForCard(question)
		return
	}
	question.Decision = open.Decision
	s.Shared().EditReal().Question = &question
}

// accept makes a dealer's copy the game, and logs what happened in it.
func (s *State) accept(d *dealer, env *engine.Env) {
	s.State = d.game
	cards := s.Shared().EditReal()
	cards.Instructions = joined(cards.Instructions, d.instructions)
	for _, event := range d.events {
		env.Log(reworded(d.credited(event), d.isUntrue))
	}
}
