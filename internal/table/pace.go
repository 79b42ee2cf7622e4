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
	lettersPerPause = 150
	maxLinger       = 3
	// afterUndo gives people time to go further back, when there is only a bot to move.
	afterUndo = 8 * time.Second
	// maxUnasked bounds the moves that bots volunteer, such as healing, until a person moves again.
	maxUnasked = 4
	// maxHurried bounds the routine moves in a row that get no pause, so that a stalemate cannot spin.
	maxHurried = 100
	// byBot stands among a step's movers for a move that no person chose.
	byBot = engine.Nobody
)

// A cue is a bot's move that is due.
type cue struct {
	version int64
	actor   engine.ID
	routine bool
	pace    string
}

// nextCue says who is to move, by the rules of thumb, which take no time.
func (p *position) nextCue() (next cue) {
	r := p.room
	if !r.mayHaveBots() {
		return next
	}
	wait := p.game.Waiting()
	// An undone move is for a person to make afresh.
	if p.latest().Restored && len(r.Errands) == 0 && slices.ContainsFunc(wait.Who, func(id engine.ID) bool { return !r.isBot(id) }) {
		return next
	}
	if p.leftToGM() {
		return next
	}
	for _, id := range r.botsInOrder(wait) {
		if routine, found := peek(p.game, id); found {
			return cue{p.version, id, routine, r.Settings.Pace}
		}
	}
	return next
}

// leftToGM is whether a fight is decided, and bots would only pass to each other until a person ends it.
func (p *position) leftToGM() bool {
	if p.room.NoGM || p.room.isBot(engine.GM) {
		return false
	}
	var fight engine.FightStatus
	p.game.ReadFightStatus(&fight)
	return fight.Round > 0 && fight.Over() &&
		!slices.ContainsFunc(fight.Fighters, func(f engine.Fighter) bool { return f.Life > 0 && !p.room.botKeeps(f.ID) })
}

// botsInOrder puts the GM first, who ends a fight that is decided while others still have turns.
func (r *room) botsInOrder(wait engine.Wait) []engine.ID {
	var order []engine.ID
	if !wait.Answer {
		order = append(order, engine.GM)
	}
	order = append(order, wait.Who...)
	// A story gives its companions their moment itself.
	if !wait.Answer && !r.Guided && r.Unasked < maxUnasked {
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

// linger leaves time to read what the step has shown.
func (s *step) linger() {
	if s.readUntil = s.timeToRead(); s.byPerson() {
		s.room.Unasked = 0
	}
}

func (s *step) byPerson() bool {
	return slices.ContainsFunc(s.movers, func(id engine.ID) bool { return id != byBot })
}

// timeToRead is when the step will have been read. Whoever moves has read what came before.
func (s *step) timeToRead() int64 {
	earlier := either(s.byPerson(), 0, s.readUntil)
	if !s.played || !s.room.mayHaveBots() {
		return earlier
	}
	pauses := 0
	for _, entry := range s.entries {
		event, _ := entry.For(engine.Viewer{})
		pauses += either(event.Comparison != nil, 1, 0) + len(slices.Concat(event.Lines...).String())/lettersPerPause
	}
	return max(earlier, s.now+int64(min(pauses, maxLinger))*paces[s.room.Settings.Pace].Milliseconds())
}

func (t *table) pauseBefore(next cue) time.Duration {
	until := func(at int64) time.Duration { return time.Duration(max(0, at-t.now())) * time.Millisecond }
	var pause time.Duration
	if t.hub.cfg.NoBotDelay {
		return 0
	}
	if t.hurried = either(next.routine, t.hurried+1, 0); !next.routine || t.hurried > maxHurried {
		pause = paces[next.pace] + until(t.readUntil)
	} else if next.actor == engine.GM {
		pause = until(t.readUntil)
	}
	if m := t.latest(); m.Restored && !t.room.onErrand(next.actor) {
		pause = max(pause, min(afterUndo, until(m.At+afterUndo.Milliseconds())))
	}
	return pause
}

// watchBots sets the timer for the next bot's move. Nothing of it is stored: the table as it stands says whose that is.
// Each node with a connection sets one, and the step that is stored first cancels the rest.
func (t *table) watchBots() {
	var next cue
	if len(t.conns) > 0 && !t.retired {
		next = t.nextCue()
	}
	if next == t.cue {
		return
	}
	t.stopBot()
	if t.cue, t.stopBot = next, noTimer; next.actor != engine.Nobody {
		t.stopBot = t.hub.cfg.Clock.After(t.pauseBefore(next), func() { t.moveBot(next) })
	}
}

// Behind is whether there is more to come from Messages without any person acting: it has some, or a bot is about to move.
func (c *Conn) Behind() bool {
	c.table.mu.Lock()
	defer c.table.mu.Unlock()
	return !c.out.isEmpty() || c.table.cue.actor != engine.Nobody || !slices.Contains(c.table.conns, c)
}

// moveBot thinks outside the lock, and drops its move if the game has changed meanwhile.
func (t *table) moveBot(due cue) {
	var game engine.State
	strength := bot.Quick
	_ = t.locked(func() error { // which logs it
		if t.cue == due {
			game, strength = t.game.Clone(), either(t.room.Settings.StrongBots, bot.Strong, bot.Quick)
		}
		return nil
	})
	if game == nil {
		return
	}
	var cmd engine.Command
	_ = t.report(fault.CatchPanic(func() error {
		cmd, _ = bot.Choose(game, due.actor, strength, uint64(due.version))
		return nil
	}))

	t.mu.Lock()
	defer t.mu.Unlock()
	if t.cue != due {
		return
	}
	err := fault.CatchPanic(func() error {
		return t.apply(context.Background(), "", func(s *step) error { return s.playBot(due, &cmd) })
	})
	if _ = t.report(err); t.cue == due {
		t.stopBot()
		t.stopBot = t.hub.cfg.Clock.After(retryAfter, func() { t.moveBot(due) })
	}
}

func (s *step) playBot(due cue, cmd *engine.Command) error {
	r, id := s.room, due.actor
	if s.version != due.version || !r.isBot(id) {
		return nil
	}
	awaited := slices.Contains(s.game.Waiting().Who, id)
	if !awaited && id != engine.GM {
		r.Unasked++
	}
	if refusal := s.playUnasked(cmd); refusal != nil {
		cautious, found := s.game.Fallback(id)
		if !awaited || !found || s.playUnasked(&cautious) != nil {
			return fmt.Errorf("the bot of character %d cannot play %q: %w", id, cmp.Or(cmd.Verb, "anything"), refusal)
		}
	}
	// A move that a person asked for is theirs to take back.
	s.movers = append(s.movers, either(r.botKeeps(id), byBot, id))
	r.Errands = slices.DeleteFunc(r.Errands, func(e errand) bool { return e.Who == id && e.Once })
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

// trailLength is longer among bots, who may make many steps between two of a person's.
func (r *room) trailLength() int {
	return either(r.mayHaveBots(), store.KeptStates, store.LoadedStateInfos)
}
