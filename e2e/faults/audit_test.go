//go:build linux

package faults

import (
	"crypto/rand"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// audit ends play, and checks that every acknowledged ask was stored once and that all seats have the same game.
func (run *session) audit() {
	run.Helper()
	run.pause()
	for _, p := range run.tables {
		var sent []string
		steps, moves := p.steps, 0
		for _, s := range p.seats {
			steps += int64(len(s.acknowledged))
			for _, ask := range s.acknowledged {
				if ask.Type == wire.AskChat {
					sent = append(sent, ask.Text)
				} else {
					moves++
				}
			}
		}
		if got := run.stepsOf(p.id); got != steps || moves == 0 {
			run.Fatalf("the table has %d steps, and %d were acknowledged, %d of them moves", got, steps, moves)
		}
		slices.Sort(sent)
		for i, s := range p.seats {
			if err := s.checkConsistent(sent, &p.seats[0].client.Update); err != nil {
				run.Fatalf("seat %d: %v", i, err)
			}
		}
	}
}

// awaitFinalChat has the GM send a chat, and waits until every seat has it.
// The seats send nothing meanwhile, so their nodes must notice the change by themselves.
func (p *testTable) awaitFinalChat() {
	gm := p.seats[0]
	last := wire.Ask{Type: wire.AskChat, ID: rand.Text()}
	last.Text = last.ID
	if refusal := gm.ask(last).Refusal; refusal != nil {
		gm.Fatal(refusal)
	}
	gm.acknowledged = append(gm.acknowledged, last)
	for _, s := range p.seats {
		eventually(s.T, "every seat has the final chat", func() bool {
			if slices.Contains(chats(s.client.Entries), last.Text) {
				return true
			}
			if _, err := s.client.Next(); err != nil {
				s.connect()
			}
			return false
		})
	}
}

func chats(entries []wire.Entry) (sent []string) {
	for _, e := range entries {
		if e.Kind == wire.KindChat {
			sent = append(sent, e.Lines[0].String())
		}
	}
	return sent
}

// checkConsistent compares what a seat was sent along the way with the GM's table,
// and with what another node reads from the database.
func (s *seat) checkConsistent(sent []string, gm *wire.Update) error {
	fresh := &seat{cluster: s.cluster, pass: s.pass, nodeIndex: s.nodeIndex + 1}
	fresh.connect()
	defer fresh.client.Close()
	own, stored := s.client.Update, fresh.client.Update
	seqs := func(entries []wire.Entry) (all []int64) {
		for _, e := range entries {
			if e.Kind == wire.KindChat {
				all = append(all, e.Seq)
			}
		}
		return all
	}
	heard := slices.Sorted(slices.Values(chats(s.entries())))
	sameCards := own.Game.Deck == gm.Game.Deck && slices.Equal(own.Game.Discards, gm.Game.Discards)
	switch {
	case !slices.Equal(heard, sent):
		return fmt.Errorf("it heard %d chats of the %d acknowledged", len(heard), len(sent))
	case !slices.Equal(seqs(s.entries()), seqs(fresh.entries())):
		return errors.New("its log is in another order than the stored one")
	case own.Room.Version != gm.Room.Version || !sameCards:
		return fmt.Errorf("it has version %d, and the GM %d", own.Room.Version, gm.Room.Version)
	case !reflect.DeepEqual(own.Game, stored.Game):
		return fmt.Errorf("it has\n%+v\nbut the database has\n%+v", own.Game, stored.Game)
	}
	// A page might send its latest asks again, and they must not apply twice.
	for _, ask := range s.acknowledged[max(0, len(s.acknowledged)-20):] {
		if reply := fresh.ask(ask); reply.Refusal != nil || fresh.client.Update.Room.Version != stored.Room.Version {
			return fmt.Errorf("%+v was not known again: %+v", ask, reply)
		}
	}
	return nil
}
