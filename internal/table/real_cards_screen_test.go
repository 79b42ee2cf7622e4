package table

import (
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestSettingUpDoesNotWipeTheDeal(t *testing.T) {
	f := withRealCards(t, games.Suits, engine.ModeTable, wire.FlowAuto)
	f.host.do(newHero("Ann", "warrior"))
	options := engine.Command{Actor: engine.GM, Verb: engine.VerbOptions, Args: map[string]string{"powers": "on"}}
	f.host.do(wire.Ask{Type: wire.AskMove, Command: &options})
	add := engine.Command{Actor: engine.GM, Verb: engine.VerbAddFoe, Name: "Bog Ogre"}
	f.host.do(wire.Ask{Type: wire.AskMove, Command: &add})
	f.host.isTold("Shuffle one pack, with no jokers", "Ann: draw 4")
	f.host.do(move(engine.GM, engine.VerbFight))
	f.host.isTold()
}

// duelOnOneDevice has Ann about to attack Bob.
func duelOnOneDevice(t *testing.T) *fixture {
	f := withRealCards(t, games.Showdown, "duel", wire.FlowAuto)
	f.host.do(newHero("Ann", "seer"))
	f.host.do(newHero("Bob", "duelist"))
	f.host.do(withCards(ann, "name", "4s"))
	f.host.do(move(ann, "draw"))
	return f
}

func TestACountdownLeavesInstructionsThatNobodyHasMovedOnFrom(t *testing.T) {
	f, player, ogre := annAgainstOgre(t)
	f.host.do(settings(wire.Settings{Countdown: 10}))
	player.order(ann, "berserk", orderAsk)
	player.do(withCards(ann, "attack", "9h", ogre))
	newcomer := f.join(wire.Join{Hero: &wire.NewHero{Name: "Bob", Class: "rogue"}})
	f.clock.advance(10 * time.Second)
	newcomer.reads(1, "Time runs out for Ann")
	newcomer.isTold("Bob: draw 4")
}

func TestASharedDeviceSaysWhoseTurnItIsAndWhichCardsAreUp(t *testing.T) {
	f := duelOnOneDevice(t)
	f.equal("the prompt", f.host.sees().Game.Roles[0].Prompt.Title, "Ann’s turn")
	f.host.do(withCards(ann, "attack", "", bob))
	f.host.do(withCards(ann, "name", "9h"))
	terms := lists.Map(f.host.sees().Game.Comparison.Sides, func(side engine.Side) []engine.Term { return side.Terms })
	f.equal("the attack", terms[0][0].Card.Card.String(), "9h")
	f.equal("the defence", *terms[1][0].Card, engine.ShownCard{})
}

func TestTheHostOfADuelTakesHitsOffUntilItIsWon(t *testing.T) {
	f := duelOnOneDevice(t)
	tap := withCards(engine.GM, engine.VerbHurt, "", bob)
	tap.Command.Args = map[string]string{engine.ArgUnnamed: "true"}
	f.host.do(tap)
	f.host.reads(1, "The host deals 1 damage to Bob")
	for !f.host.sees().Game.Cast[1].Out {
		f.host.do(tap)
	}
	f.host.isPrompted("Ann wins")
}

func TestAHostWhoPlaysNobodyCanAskToUndoAHit(t *testing.T) {
	f := withRealCards(t, games.Showdown, "duel", wire.FlowAuto)
	player := f.join(wire.Join{Hero: &wire.NewHero{Name: "Ann", Class: "seer"}})
	f.join(wire.Join{Hero: &wire.NewHero{Name: "Bob", Class: "duelist"}})
	player.do(withCards(ann, "name", "4s"))
	tap := withCards(engine.GM, engine.VerbHurt, "", bob)
	tap.Command.Args = map[string]string{engine.ArgUnnamed: "true"}
	f.host.do(tap)
	player.do(move(ann, "draw"))
	f.host.sees()
	f.host.do(f.host.undo())
	request := player.sees().Room.Requests[0]
	f.equal("who asks", request.Character, engine.GM)
	player.do(wire.Ask{Type: wire.AskResolve, Ref: request.Ref, Approve: true})
	f.host.reads(1, "Undone, as you asked")
}
