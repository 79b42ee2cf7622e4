package table

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const (
	deadlinePasses = "The deadline passes"
	anHour         = 3600
)

func (c *client) setDeadline(seconds int) {
	c.f.Helper()
	changed := c.sees().Room.Settings
	changed.Deadline = seconds
	c.do(settings(changed))
}

// hasLeft checks the time until the seat's own deadline.
func (c *client) hasLeft(want time.Duration) {
	c.f.Helper()
	c.f.equal("the time left", time.UnixMilli(c.sees().Room.YourDue).Sub(c.f.clock.now), want)
}

// timedFight has the GM, the players of ann and bob, and an hour for each turn.
func timedFight(f *fixture, flow string) (gm, annPlayer, bobPlayer *client) {
	gm = f.host
	gm.do(settings(wire.Settings{Flow: flow, Deadline: anHour}))
	annsHero := f.newcomer("Ann", 0)
	if f.rules.Info().ID == "showdown" {
		// A Priest can be asked to pray in the middle of their own turn.
		annsHero.Hero.Class = "priest"
	}
	annPlayer = f.join(annsHero)
	bobPlayer = f.join(f.newcomer("Bob", 0))
	for _, m := range gm.sees().Game.Roles[0].Moves {
		if m.Group == engine.GroupFoe {
			foes := m.Default()
			f.check(foes.Set("count", "3"))
			gm.do(wire.Ask{Type: wire.AskMove, Command: &foes})
		}
	}
	gm.do(move(engine.GM, engine.VerbFight))
	return gm, annPlayer, bobPlayer
}

func (c *client) suggested() *engine.Command {
	c.f.Helper()
	for _, m := range c.sees().Game.Roles[0].Moves {
		if m.Primary {
			return new(m.Default())
		}
	}
	c.f.Fatal("no move is suggested")
	return nil
}

func TestADeadlineIsCheckedAndAnnounced(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	for _, seconds := range []int{-1, MaxDeadline + 1} {
		gm.refused(settings(wire.Settings{Deadline: seconds}), "14 days")
		_, err := f.hub.Create(&wire.NewTable{Owner: owner, Game: "toy", Deadline: seconds})
		f.fails(err, fault.Refused, "14 days")
	}
	for seconds, words := range map[int]string{1: "of 1 second ", 5400: "90 minutes", MaxDeadline: "14 days"} {
		gm.setDeadline(seconds)
		annPlayer.reads(1, words)
	}
	f.equal("due in free play", gm.sees().Room.Due, int64(0))
	gm.setDeadline(0)
	annPlayer.reads(1, "turns the deadline off")
}

func TestOnlyAPauseOrAnUndoChangesTheTimeLeft(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	gm.setDeadline(anHour)
	gm.do(question(ann))
	f.clock.advance(10 * time.Minute)
	bobPlayer.do(say("any day now"))
	gm.setDeadline(anHour)
	annPlayer.leave()
	annPlayer.open()
	f.restart(10 * time.Minute)
	annPlayer.hasLeft(40 * time.Minute)

	gm.do(pause(true))
	f.clock.advance(5 * time.Hour)
	f.equal("due in a pause", gm.sees().Room.Due, int64(0))
	gm.do(pause(false))
	f.clock.advance(40*time.Minute - time.Millisecond)
	gm.reads(0, deadlinePasses)
	f.clock.advance(time.Millisecond)
	gm.reads(1, "the suggested move is made for Ann")
	gm.reads(1, "Ann answers cautiously")

	gm.do(gm.undo())
	gm.awaits(ann)
	annPlayer.hasLeft(time.Hour)
}

func TestAnothersMoveDoesNotRestartATurn(t *testing.T) {
	t.Parallel()
	f := realTable(t, games.Suits, engine.ModeTable, 1)
	gm, annPlayer, bobPlayer := timedFight(f, wire.FlowManual)
	f.clock.advance(10 * time.Minute)
	bobPlayer.do(wire.Ask{Type: wire.AskMove, Command: bobPlayer.suggested()})
	for gm.sees().Game.Answer {
		f.clock.advance(time.Minute)
		for _, c := range f.clients {
			c.moveIfAsked()
		}
	}
	annPlayer.hasLeft(50 * time.Minute)
}

func (c *client) moveIfAsked() {
	if c.sees().Game.Answer {
		c.moveIfAwaited()
	}
}

func TestTheSuggestedMoveIsMadeForTheWholeTurn(t *testing.T) {
	t.Parallel()
	f := realTable(t, games.Suits, engine.ModeTable, 1)
	gm, annPlayer, bobPlayer := timedFight(f, wire.FlowAuto)
	suggested := annPlayer.suggested()
	f.equal("the suggestion is an attack", suggested.Verb, "attack")
	gm.do(settings(wire.Settings{Flow: wire.FlowAuto, Deadline: anHour, HideSuggestions: true}))
	bobPlayer.do(move(bob, "done"))
	round := gm.conn.table.game.Shared().Turn
	f.clock.advance(time.Hour)

	gm.reads(1, deadlinePasses)
	f.equal("her half is over", gm.conn.table.game.Shared().Turn > round, true)
	playsCard := func(e wire.Entry) bool {
		isSuggested := func(span engine.Span) bool { return span.Card == suggested.Cards[0] }
		return e.Actor == ann && e.Comparison != nil && slices.ContainsFunc(slices.Concat(e.Lines...), isSuggested)
	}
	f.equal("the suggested card was played", slices.ContainsFunc(gm.entries, playsCard), true)
	f.equal("the GM sees her hand", gm.seesHand(ann), false)
	f.equal("she can ask to take it back", annPlayer.sees().Room.Undo != nil, true)
}

func TestDeadlinesAloneFinishAFight(t *testing.T) {
	for _, flow := range []string{wire.FlowManual, wire.FlowPost} {
		t.Run(flow, func(t *testing.T) {
			eachGame(t, engine.ModeTable, func(f *fixture) {
				gm, annPlayer, bobPlayer := timedFight(f, flow)
				annPlayer.leave()
				bobPlayer.leave()
				for hours := 0; gm.sees().Room.Due != 0; hours++ {
					f.equal("the fight is long over", hours < 200, true)
					round := gm.update.Game.Round
					f.clock.advance(time.Hour)
					f.equal("one deadline plays a round at most", gm.sees().Game.Round <= round+1, true)
				}
				gm.reads(0, "no move can be made")
				gm.awaits()
				f.equal("the round", gm.update.Game.Round, 0)
			})
		})
	}
}

func TestALateTurnGoesOnAfterSomeoneElsesAnswer(t *testing.T) {
	t.Parallel()
	f := realTable(t, games.Showdown, engine.ModeTable, 1)
	gm, annPlayer, bobPlayer := timedFight(f, wire.FlowManual)
	annPlayer.do(wire.Ask{Type: wire.AskOrders, Character: ann, Orders: engine.Options{"pray": "always"}})
	annPlayer.awaits(ann)
	game := func() *engine.Core { return gm.conn.table.game.Shared() }
	turn := game().Turn
	f.clock.advance(time.Hour)
	f.equal("her attack waits for the GM", gm.sees().Room.YourDue != 0, true)
	wasAskedAgain := false
	for game().Turn == turn {
		if !gm.moveIfAwaited() && !bobPlayer.moveIfAwaited() {
			t.Fatalf("she is waited for again:\n%s", gm.log())
		}
		wasAskedAgain = wasAskedAgain || game().Turn == turn && slices.Contains(gm.sees().Game.Waiting, ann)
		f.clock.advance(0)
	}
	f.equal("she was asked again", wasAskedAgain, true)
	gm.reads(1, deadlinePasses)
}

func TestAnImportedTableStartsItsTimeAfresh(t *testing.T) {
	f, gm, _, _ := seated(t)
	gm.setDeadline(anHour)
	gm.do(question(ann))
	file, err := f.export()
	f.check(err)
	f.check(f.hub.Delete(f.id))
	f.clock.advance(5 * time.Hour)
	_, err = f.hub.Import(f.Context(), owner, strings.NewReader(string(file.Body)))
	f.check(err)
	f.equal("tables due within the hour", len(f.dueWithin(time.Hour-time.Second)), 0)
	f.equal("tables due in an hour", len(f.dueWithin(time.Hour)), 1)
}

func TestDeadlinesMoveATableWithRealCardsOn(t *testing.T) {
	eachGame(t, engine.ModeTable, func(f *fixture) {
		pass, err := f.hub.Create(&wire.NewTable{Owner: owner, Game: f.rules.Info().ID, Deck: wire.DeckReal})
		f.check(err)
		f.sit(pass)
		gm, _, _ := timedFight(f, wire.FlowAuto)
		for hours := 0; gm.sees().Game.Round < 2; hours++ {
			if hours == 50 {
				f.Fatalf("the first round does not end:\n%s", gm.log())
			}
			f.clock.advance(time.Hour)
		}
		gm.reads(0, "no move can be made")
	})
}
