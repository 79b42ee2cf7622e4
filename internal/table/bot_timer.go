package table

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/bot"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
)

const (
	// maxVolunteeredMoves limits the moves that bots make unasked, such as healing, until a person moves again.
	maxVolunteeredMoves = 4
	// byBot stands among a step's movers for a move that no person chose.
	byBot = engine.Nobody
)

// A dueBotMove says which bot is to move in one version of the game. Its actor is Nobody if none is.
type dueBotMove struct {
	version int64
	actor   engine.ID
	// routine is set for a move that is not worth a pause.
	routine bool
	pace    string
	// pacing is carried over from one due move to the next.
	pacing botPacing
}

// nextBotMove asks each quick bot in turn whether it has a move. That takes no time, so it can hold the lock.
func (p *snapshot) nextBotMove() dueBotMove {
	r := p.room
	if r.Paused || !r.mayHaveBots() {
		return dueBotMove{}
	}
	if p.waitsForPersonAfterUndo() || p.waitsForGMToEndFight() {
		return dueBotMove{}
	}
	for _, id := range r.botsInOrder(p.game.Waiting()) {
		if routine, found := p.hasBotMove(id); found {
			return dueBotMove{version: p.version, actor: id, routine: routine, pace: r.Settings.Pace}
		}
	}
	return dueBotMove{}
}

// waitsForPersonAfterUndo reports whether a person may want to make an undone move afresh.
func (p *snapshot) waitsForPersonAfterUndo() bool {
	if !p.currentInfo().Restored || len(p.room.StandIns) > 0 {
		return false
	}
	return slices.ContainsFunc(p.game.Waiting().Who, func(id engine.ID) bool { return !p.room.isBot(id) })
}

// waitsForGMToEndFight reports whether a fight is decided, and bots would only pass to each other until it is ended.
func (p *snapshot) waitsForGMToEndFight() bool {
	if p.room.NoGM || p.room.isBot(engine.GM) {
		return false
	}
	fight := p.fightStatus()
	if fight.Round == 0 || !fight.Over() {
		return false
	}
	isStandingPerson := func(f engine.Fighter) bool { return f.Life > 0 && !p.room.hasPermanentBot(f.ID) }
	return !slices.ContainsFunc(fight.Fighters, isStandingPerson)
}

// botsInOrder lists the bots that might move. The GM is first, to end a decided fight while others still have turns.
func (r *room) botsInOrder(wait engine.Wait) []engine.ID {
	var order []engine.ID
	if !wait.Answer {
		order = append(order, engine.GM)
	}
	order = append(order, wait.Who...)
	// In a guided story companions do not volunteer, since the story itself gives them their moment.
	if !wait.Answer && !r.Guided && r.VolunteeredMoves < maxVolunteeredMoves {
		for _, hero := range r.heroes() {
			order = append(order, hero.ID)
		}
	}
	return slices.DeleteFunc(order, func(id engine.ID) bool { return !r.isBot(id) })
}

// hasBotMove reports whether an actor's bot must move or wants to, and whether that move is routine.
func (p *snapshot) hasBotMove(id engine.ID) (routine, found bool) {
	var plan *engine.Plan
	// A bot that panics here does so again when it is to move, and that is logged.
	_ = fault.CatchPanic(func() error {
		plan = new(bot.Bot).Plan(p.game.KnownTo(id), id, bot.Quick)
		return nil
	})
	if plan == nil {
		return false, p.isAwaited(id)
	}
	return plan.Routine, p.isAwaited(id) || engine.Check(p.game, &plan.Command) == nil
}

// scheduleBot sets the timer for the next bot's move. Each node with a connection sets one, and the step that is
// stored first cancels the rest.
func (t *table) scheduleBot() {
	var next dueBotMove
	if len(t.conns) > 0 && !t.isShutDown {
		next = t.nextBotMove()
	}
	next.pacing = t.dueBot.pacing
	if next == t.dueBot {
		return
	}
	t.dueBot = next
	if next.actor != engine.Nobody {
		t.setBotTimer()
		return
	}
	t.stopBot()
	t.stopBot = noTimer
	t.dueBot.pacing.skipping = false
	t.unpausedMoves = 0
}

func (t *table) setBotTimer() {
	t.stopBot()
	pause := t.takePause(t.dueBot)
	due := t.dueBot
	t.stopBot = t.hub.cfg.Clock.After(pause, func() { t.moveBot(due) })
}

// Behind reports whether Next has more to give without any person acting: it has some now, a bot is about to move,
// or the connection has been closed.
func (c *Conn) Behind() bool {
	c.table.mu.Lock()
	defer c.table.mu.Unlock()
	botIsDue := c.table.dueBot.actor != engine.Nobody
	return !c.out.isEmpty() || botIsDue || !slices.Contains(c.table.conns, c)
}

// moveBot chooses a move outside the lock, and drops it if the game has changed meanwhile.
func (t *table) moveBot(due dueBotMove) {
	var choice botChoice
	_ = t.locked(func() error { // locked logs any error.
		if t.dueBot == due {
			choice = t.botChoice(due)
		}
		return nil
	})
	if choice.actor == engine.Nobody {
		return
	}
	cmd := t.chooseBotMove(choice)
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.dueBot != due {
		return
	}
	_ = t.logError(fault.CatchPanic(func() error {
		return t.apply(context.Background(), "", func(s *step) error { return s.playBot(due, &cmd) })
	}))
	// If the move is still due, it could not be played or stored.
	if t.dueBot == due {
		t.stopBot()
		t.stopBot = t.hub.cfg.Clock.After(retryAfter, func() { t.moveBot(due) })
	}
}

// A botChoice is all that a bot needs to choose a move without the table's lock.
type botChoice struct {
	dueBotMove
	game     engine.State
	strength bot.Strength
}

func (t *table) botChoice(due dueBotMove) botChoice {
	if due.actor == engine.Nobody {
		return botChoice{}
	}
	choice := botChoice{dueBotMove: due, game: t.game.Clone(), strength: bot.Quick}
	if t.room.Settings.StrongBots {
		choice.strength = bot.Strong
	}
	return choice
}

// chooseBotMove gives an empty command if the bot finds none, or panics.
func (t *table) chooseBotMove(choice botChoice) (cmd engine.Command) {
	_ = t.logError(fault.CatchPanic(func() error {
		cmd, _ = bot.Choose(choice.game, choice.actor, choice.strength, uint64(choice.version))
		return nil
	}))
	return cmd
}

func (s *step) playBot(due dueBotMove, cmd *engine.Command) error {
	r, id := s.room, due.actor
	if s.version != due.version || !r.isBot(id) {
		return nil
	}
	if !s.isAwaited(id) && id != engine.GM {
		r.VolunteeredMoves++
	}
	if err := s.playOrFallBack(id, cmd); err != nil {
		return err
	}
	if r.hasPermanentBot(id) {
		s.movers = append(s.movers, byBot)
	} else {
		// A move that a person asked for is theirs to take back.
		s.movers = append(s.movers, id)
	}
	r.StandIns = slices.DeleteFunc(r.StandIns, func(standIn botStandIn) bool { return standIn.Who == id && standIn.Once })
	return nil
}

// playOrFallBack plays a bot's command. If that is refused while the table waits for it, it gives the cautious answer.
func (s *step) playOrFallBack(id engine.ID, cmd *engine.Command) error {
	refusal := s.playIsolated(cmd)
	if refusal == nil {
		return nil
	}
	if cautious, found := s.game.Fallback(id); found && s.isAwaited(id) {
		if refusedToo := s.playIsolated(&cautious); refusedToo == nil {
			return nil
		}
	}
	return fmt.Errorf("the bot of character %d cannot play %q: %w", id, cmp.Or(cmd.Verb, "anything"), refusal)
}
