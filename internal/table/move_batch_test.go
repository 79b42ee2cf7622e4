package table

import (
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func batch(first wire.Ask, more ...wire.Ask) wire.Ask {
	for _, next := range more {
		first.More = append(first.More, *next.Command)
	}
	return first
}

func TestCommandsBeforeARefusedOneStand(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	for reason, last := range map[string]wire.Ask{
		"Nobody asked you.":         move(ann, "answer"),
		"Bob is not yours to play.": move(bob, "draw"),
		fault.Of(nil).Reason:        move(ann, "draw", "faulty"),
	} {
		cards := len(annPlayer.hand(ann))
		version := annPlayer.version()
		reply := annPlayer.ask(batch(move(ann, "draw"), move(ann, "draw"), last, move(ann, "draw")))
		f.equal("the reply", []any{reply.Stood, reply.Refusal.Reason}, []any{2, reason})
		f.equal("cards drawn", len(annPlayer.hand(ann))-cards, 2)
		f.equal("steps made", annPlayer.version()-version, int64(1))
	}
	gm.reads(6, "Ann draws a card")
	annPlayer.refused(batch(move(ann, "answer"), move(ann, "draw")), "Nobody asked you")
	annPlayer.refused(batch(move(ann, "draw", "faulty"), move(ann, "draw")), "nothing has changed")
}

func TestAStoppedBatchThatIsResentGetsTheSameReply(t *testing.T) {
	f, _, annPlayer, bobPlayer := seated(t)
	ask := batch(move(ann, "draw"), move(ann, "answer"))
	ask.ID = "once"
	first := annPlayer.ask(ask)
	for range 2 * keptStoppedBatches {
		bobPlayer.ask(batch(move(bob, "feat"), move(bob, "answer")))
	}
	f.restart(0)
	f.equal("the reply", annPlayer.ask(ask), first)
	f.equal("Ann's cards", len(annPlayer.hand(ann)), 2)
	f.equal("batches remembered", len(annPlayer.conn.table.room.StoppedBatches), keptStoppedBatches+1)
}

func TestSeveralCommandsAreOneStep(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	draw := move(ann, "draw")
	before := annPlayer.version()
	annPlayer.refused(batch(draw, slices.Repeat([]wire.Ask{draw}, MaxMore+1)...), "At most 24")
	f.equal("Ann's cards after the refusals", len(annPlayer.hand(ann)), 1)

	annPlayer.do(batch(draw, draw))
	f.equal("Ann's cards", len(annPlayer.hand(ann)), 3)
	f.equal("steps", annPlayer.version()-before, int64(1))

	gm.do(question(bob))
	annPlayer.refused(batch(draw, draw), "Someone is being asked")
	f.equal("held", len(annPlayer.sees().Room.Held), 0)
}
