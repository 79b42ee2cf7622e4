package table

import (
	"slices"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
)

// paces gives the longest pause before a bot's move for each value of Settings.Pace.
var paces = map[string]time.Duration{
	"":     1200 * time.Millisecond,
	"slow": 2500 * time.Millisecond,
	"fast": 100 * time.Millisecond,
}

const (
	// Outside a fight, one more pause is added for each reveal of cards, and for each lettersPerPause in an entry.
	lettersPerPause  = 150
	maxReadingPauses = 3
	// pausesPerRound is how many whole pauses all the bots of a fight share in one round.
	pausesPerRound = 2.5
	// pauseAfterUndo gives people time to go further back, when there is only a bot to move.
	pauseAfterUndo = 8 * time.Second
	// maxUnpausedMoves limits the moves in a row that get no pause, so that a stalemate cannot spin.
	maxUnpausedMoves = 100
)

// botPacing is what a node remembers of the pauses that it has given to a table's bots.
type botPacing struct {
	// spent is the sum of the pauses in one round of a fight.
	round int
	spent time.Duration
	// skipping is set from a skip until no bot has a move.
	skipping bool
}

// setReadingPause makes bots leave time to read what the step has shown.
func (s *step) setReadingPause() {
	s.readUntil = s.timeToRead()
	if s.byPerson() {
		s.room.VolunteeredMoves = 0
	}
}

func (s *step) byPerson() bool {
	return slices.ContainsFunc(s.movers, func(id engine.ID) bool { return id != byBot })
}

// timeToRead is when the step will have been read.
func (s *step) timeToRead() int64 {
	earlier := s.readUntil
	// A person who moves has read what came before.
	if s.byPerson() {
		earlier = 0
	}
	if !s.gameChanged || !s.room.mayHaveBots() {
		return earlier
	}
	pauses := 0
	for _, entry := range s.entries {
		event, _ := entry.For(engine.Viewer{})
		if event.Comparison != nil {
			pauses++
		}
		pauses += len(slices.Concat(event.Lines...).String()) / lettersPerPause
	}
	pause := paces[s.room.Settings.Pace].Milliseconds()
	return max(earlier, s.now+int64(min(pauses, maxReadingPauses))*pause)
}

// takePause gives the pause before a bot's move, and counts it.
func (t *table) takePause(next dueBotMove) time.Duration {
	if t.hub.cfg.NoBotDelay {
		return 0
	}
	pause := t.usualPause(next)
	if t.dueBot.pacing.skipping {
		pause = 0
	}
	t.dueBot.pacing.spent += pause
	if pause > 0 {
		t.unpausedMoves = 0
	} else {
		t.unpausedMoves++
	}
	if t.unpausedMoves > maxUnpausedMoves {
		t.dueBot.pacing.skipping = false
		pause = paces[next.pace]
	}
	if info := t.currentInfo(); info.Restored && !t.room.hasStandIn(next.actor) {
		pause = max(pause, min(pauseAfterUndo, t.timeUntil(info.At+pauseAfterUndo.Milliseconds())))
	}
	return pause
}

func (t *table) timeUntil(at int64) time.Duration {
	return time.Duration(max(0, at-t.now())) * time.Millisecond
}

// usualPause is the pause before a bot's move if nobody has skipped it.
func (t *table) usualPause(next dueBotMove) time.Duration {
	fight := t.fightStatus()
	if fight.Round != t.dueBot.pacing.round {
		t.dueBot.pacing.round = fight.Round
		t.dueBot.pacing.spent = 0
	}
	switch {
	case fight.Round > 0 && !fight.Over():
		return t.pauseInFight(next, fight)
	case !next.routine:
		return paces[next.pace] + t.timeUntil(t.readUntil)
	case next.actor == engine.GM:
		return t.timeUntil(t.readUntil)
	}
	return 0
}

// pauseInFight shares a round's time among the bots' actions. An answer belongs to its action, and comes at once.
// No pause takes more than half of the time that is left, so a round never runs over.
func (t *table) pauseInFight(next dueBotMove, fight *engine.FightStatus) time.Duration {
	if next.routine || fight.Answer {
		return 0
	}
	bots := 0
	for _, fighter := range fight.Fighters {
		if fighter.Life > 0 && t.room.isBot(fighter.ID) {
			bots++
		}
	}
	longest := paces[next.pace]
	roundTime := time.Duration(pausesPerRound * float64(longest))
	share := roundTime / time.Duration(bots+1)
	left := max(0, roundTime-t.dueBot.pacing.spent)
	return min(longest, share, left/2).Truncate(time.Millisecond)
}

// skipBotPauses hurries the bots on this node, whose moves then come before those that any other node has timed.
func (t *table) skipBotPauses(st *seat) error {
	if st != t.room.host() && len(t.room.runs(st)) == 0 {
		return fault.Refuse("Only the host and the players can hurry the bots.")
	}
	if t.dueBot.actor == engine.Nobody || t.dueBot.pacing.skipping {
		return nil
	}
	t.dueBot.pacing.skipping = true
	t.unpausedMoves = 0
	t.setBotTimer()
	return nil
}
