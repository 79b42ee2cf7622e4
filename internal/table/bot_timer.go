package table

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/bot"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

// paces is the pause before a bot's move, by Settings.Pace.
var paces = map[string]time.Duration{"": 1200 * time.Millisecond, "slow": 2500 * time.Millisecond, "fast": 100 * time.Millisecond}

const (
	// A further pause is added for a reveal, and for so many letters of a long entry, up to maxLinger pauses.
	lettersPerPause  = 150
	maxReadingPauses = 3
	// pauseAfterUndo gives people time to go further back, when there is only a bot to move.
	pauseAfterUndo = 8 * time.Second
	// maxVolunteeredMoves bounds the moves that bots volunteer, such as healing, until a person moves again.
	maxVolunteeredMoves = 4
	// maxUnpausedMoves bounds the routine moves in a row that get no pause, so that a stalemate cannot spin.
	maxUnpausedMoves = 100
	// byBot stands among a step's movers for a move that no person chose.
	byBot = engine.Nobody
)

// A dueBotMove is a bot's move that is due.
type dueBotMove struct {
	version int64
	actor   engine.ID
	routine bool
	pace    string
}

// nextBotMove says who is to move, by the rules of thumb, which take no time.
func (p *snapshot) nextBotMove() (next dueBotMove) {
	r := p.room
	if !r.mayHaveBots() {
		return next
	}
	wait := p.game.Waiting()
	// An undone move is for a person to make afresh.
	if p.currentInfo().Restored && len(r.StandIns) == 0 && slices.ContainsFunc(wait.Who, func(id engine.ID) bool { return !r.isBot(id) }) {
		return next
	}
	if p.waitsForGMToEndFight() {
		return next
	}
	for _, id := range r.botsInOrder(wait) {
		if routine, found := peek(p.game, id); found {
			return dueBotMove{p.version, id, routine, r.Settings.Pace}
		}
	}
	return next
}

// waitsForGMToEndFight is whether a fight is decided, and bots would only pass to each other until a person ends it.
func (p *snapshot) waitsForGMToEndFight() bool {
	if p.room.NoGM || p.room.isBot(engine.GM) {
		return false
	}
	var fight engine.FightStatus
	p.game.ReadFightStatus(&fight)
	return fight.Round > 0 && fight.Over() &&
		!slices.ContainsFunc(fight.Fighters, func(f engine.Fighter) bool { return f.Life > 0 && !p.room.hasPermanentBot(f.ID) })
}

// botsInOrder puts the GM first, who ends a fight that is decided while others still have turns.
func (r *room) botsInOrder(wait engine.Wait) []engine.ID {
	var order []engine.ID
	if !wait.Answer {
		order = append(order, engine.GM)
	}
	order = append(order, wait.Who...)
	// A story gives its companions their moment itself.
	if !wait.Answer && !r.Guided && r.VolunteeredMoves < maxVolunteeredMoves {
		for _, hero := range r.heroes() {
			order = append(order, hero.ID)
		}
	}
	return slices.DeleteFunc(order, func(id engine.ID) bool { return !r.isBot(id) })
}

func peek(game engine.State, id engine.ID) (routine, found bool) {
	awaited := slices.Contains(game.Waiting().Who, id)
	var plan *engine.Plan
	// A bot that faults here faults again when it is to move, which is logged.
	_ = fault.CatchPanic(func() error {
		plan = new(bot.Bot).Plan(game.KnownTo(id), id, bot.Quick)
		return nil
	})
	if plan == nil {
		return false, awaited
	}
	return plan.Routine, awaited || engine.Check(game, &plan.Command) == nil
}

// setReadingPause leaves time to read what the step has shown.
func (s *step) setReadingPause() {
	if s.readUntil = s.timeToRead(); s.byPerson() {
		s.room.VolunteeredMoves = 0
	}
}

func (s *step) byPerson() bool {
	return slices.ContainsFunc(s.movers, func(id engine.ID) bool { return id != byBot })
}

// timeToRead is when the step will have been read. Whoever moves has read what came before.
func (s *step) timeToRead() int64 {
	earlier := either(s.byPerson(), 0, s.readUntil)
	if !s.gameChanged || !s.room.mayHaveBots() {
		return earlier
	}
	pauses := 0
	for _, entry := range s.entries {
		event, _ := entry.For(engine.Viewer{})
		pauses += either(event.Comparison != nil, 1, 0) + len(slices.Concat(event.Lines...).String())/lettersPerPause
	}
	return max(earlier, s.now+int64(min(pauses, maxReadingPauses))*paces[s.room.Settings.Pace].Milliseconds())
}

func (t *table) pauseBefore(next dueBotMove) time.Duration {
	until := func(at int64) time.Duration { return time.Duration(max(0, at-t.now())) * time.Millisecond }
	var pause time.Duration
	if t.hub.cfg.NoBotDelay {
		return 0
	}
	if t.unpausedMoves = either(next.routine, t.unpausedMoves+1, 0); !next.routine || t.unpausedMoves > maxUnpausedMoves {
		pause = paces[next.pace] + until(t.readUntil)
	} else if next.actor == engine.GM {
		pause = until(t.readUntil)
	}
	if m := t.currentInfo(); m.Restored && !t.room.hasStandIn(next.actor) {
		pause = max(pause, min(pauseAfterUndo, until(m.At+pauseAfterUndo.Milliseconds())))
	}
	return pause
}

// scheduleBot sets the timer for the next bot's move. Nothing of it is stored: the table as it stands says whose that is.
// Each node with a connection sets one, and the step that is stored first cancels the rest.
func (t *table) scheduleBot() {
	var next dueBotMove
	if len(t.conns) > 0 && !t.isShutDown {
		next = t.nextBotMove()
	}
	if next == t.dueBot {
		return
	}
	t.stopBot()
	if t.dueBot, t.stopBot = next, noTimer; next.actor != engine.Nobody {
		t.stopBot = t.hub.cfg.Clock.After(t.pauseBefore(next), func() { t.moveBot(next) })
	}
}

// Behind is whether there is more to come from Messages without any person acting: it has some, or a bot is about to move.
func (c *Conn) Behind() bool {
	c.table.mu.Lock()
	defer c.table.mu.Unlock()
	return !c.out.isEmpty() || c.table.dueBot.actor != engine.Nobody || !slices.Contains(c.table.conns, c)
}

// moveBot thinks outside the lock, and drops its move if the game has changed meanwhile.
func (t *table) moveBot(due dueBotMove) {
	var game engine.State
	strength := bot.Quick
	_ = t.locked(func() error { // which logs it
		if t.dueBot == due {
			game, strength = t.game.Clone(), either(t.room.Settings.StrongBots, bot.Strong, bot.Quick)
		}
		return nil
	})
	if game == nil {
		return
	}
	var cmd engine.Command
	_ = t.logError(fault.CatchPanic(func() error {
		cmd, _ = bot.Choose(game, due.actor, strength, uint64(due.version))
		return nil
	}))

	t.mu.Lock()
	defer t.mu.Unlock()
	if t.dueBot != due {
		return
	}
	err := fault.CatchPanic(func() error {
		return t.apply(context.Background(), "", func(s *step) error { return s.playBot(due, &cmd) })
	})
	if _ = t.logError(err); t.dueBot == due {
		t.stopBot()
		t.stopBot = t.hub.cfg.Clock.After(retryAfter, func() { t.moveBot(due) })
	}
}

func (s *step) playBot(due dueBotMove, cmd *engine.Command) error {
	r, id := s.room, due.actor
	if s.version != due.version || !r.isBot(id) {
		return nil
	}
	awaited := slices.Contains(s.game.Waiting().Who, id)
	if !awaited && id != engine.GM {
		r.VolunteeredMoves++
	}
	if refusal := s.playIsolated(cmd); refusal != nil {
		cautious, found := s.game.Fallback(id)
		if !awaited || !found || s.playIsolated(&cautious) != nil {
			return fmt.Errorf("the bot of character %d cannot play %q: %w", id, cmp.Or(cmd.Verb, "anything"), refusal)
		}
	}
	// A move that a person asked for is theirs to take back.
	s.movers = append(s.movers, either(r.hasPermanentBot(id), byBot, id))
	r.StandIns = slices.DeleteFunc(r.StandIns, func(e botStandIn) bool { return e.Who == id && e.Once })
	return nil
}

// lastByPerson is the latest step that was not a bot's alone, or failing that the latest.
func lastByPerson(marks []store.StateInfo) int {
	for i, m := range slices.Backward(marks) {
		if !slices.Equal(m.Movers, []engine.ID{byBot}) && pointBefore(marks, i) != nil {
			return i
		}
	}
	return len(marks) - 1
}

// historyLength is longer among bots, who may make many steps between two of a person's.
func (r *room) historyLength() int {
	return either(r.mayHaveBots(), store.KeptStates, store.LoadedStateInfos)
}
