package table

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func (c *client) resolveFirst(approve bool) wire.Ask {
	return wire.Ask{Type: wire.AskResolve, Ref: c.sees().Room.Requests[0].Ref, Approve: approve}
}

func TestAnIdeaIsPublicAndHoldsNobodyUp(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	idea := wire.Ask{Type: wire.AskIdea, Character: ann, Text: "Swing from the 100%v <b>chandelier"}
	for range MaxRequests {
		annPlayer.do(idea)
	}
	annPlayer.refused(idea, "5 requests waiting")
	bobPlayer.reads(MaxRequests, "Ann has an idea|"+idea.Text)
	f.equal("requests that Bob sees", len(bobPlayer.sees().Room.Requests), 0)
	bobPlayer.do(move(bob, "draw"))

	requests := gm.sees().Room.Requests
	gm.do(wire.Ask{Type: wire.AskResolve, Ref: requests[0].Ref, Approve: true, Text: "Of course"})
	gm.do(wire.Ask{Type: wire.AskResolve, Ref: requests[1].Ref})
	bobPlayer.reads(1, "The GM says yes to Ann’s idea|Of course\n|The GM says no to Ann’s idea")
	annPlayer.reads(1, "notice|The GM says yes to your idea|Of course")
	gm.refused(wire.Ask{Type: wire.AskResolve, Ref: requests[1].Ref}, "answered already")

	check := wire.Ask{Type: wire.AskResolve, Ref: requests[2].Ref, Approve: true, Command: move(ann, "draw").Command}
	gm.refused(check, "not yours")
	gm.do(question(bob))
	check.Command = question(ann).Command
	f.equal("held", gm.do(check).Held, true)
	bobPlayer.do(move(bob, "answer"))
	f.equal("awaited", annPlayer.sees().Game.Waiting, []engine.ID{ann})

	annPlayer.do(wire.Ask{Type: wire.AskCancel, Ref: requests[3].Ref})
	f.equal("requests left", gm.sees().Room.Requests, requests[4:])
}

func TestAProposalMustComeFromTheSheet(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	propose := func(edit func(*engine.Command)) wire.Ask {
		cmd := &engine.Command{Actor: engine.GM, Verb: "gift", Targets: []engine.ID{ann}, Name: "a pony"}
		edit(cmd)
		return wire.Ask{Type: wire.AskPropose, Character: ann, Command: cmd}
	}
	for _, edit := range []func(*engine.Command){
		func(c *engine.Command) { c.Verb = "ask" },
		func(c *engine.Command) { c.Targets[0] = bob },
		func(c *engine.Command) { c.Number = 9 },
		func(c *engine.Command) { c.Args = map[string]string{"unseen": "by the GM"} },
	} {
		annPlayer.refused(propose(edit), "not something Ann can ask")
	}
	annPlayer.refused(propose(func(c *engine.Command) { c.Name = "" }), "A name is needed")

	pony := propose(func(*engine.Command) {})
	bobPlayer.refused(pony, "not yours")
	f.equal("its preview", *annPlayer.do(wire.Ask{Type: wire.AskPreview, Command: pony.Command}).Preview, engine.Preview{})
	for range 3 {
		annPlayer.do(pony)
	}
	requests := gm.sees().Room.Requests
	edited := *requests[1].Command
	edited.Name = "a mule"
	gm.do(wire.Ask{Type: wire.AskResolve, Ref: requests[0].Ref, Approve: true})
	gm.do(wire.Ask{Type: wire.AskResolve, Ref: requests[1].Ref, Approve: true, Command: &edited})
	gm.do(wire.Ask{Type: wire.AskResolve, Ref: requests[2].Ref, Text: "Enough"})
	bobPlayer.reads(1, "gives a pony")
	bobPlayer.reads(1, "gives a mule")
	annPlayer.reads(1, "notice|The GM turns down your request: Ask for a gift|Enough")
}
