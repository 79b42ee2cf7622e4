package table

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestTheRecapOfOnesOwnStoryHoldsWhatWasWritten(t *testing.T) {
	eachGame(t, adventure.ModeJournal, func(f *fixture) {
		f.host.do(wire.Ask{Type: wire.AskChat, Post: true, Text: "I reach the ferry at dusk."})
		f.host.do(wire.Ask{Type: wire.AskChat, Text: "Back in five minutes."})
		question := engine.Command{Actor: engine.GM, Verb: adventure.VerbOracle, Text: "Is it running?"}
		f.host.do(wire.Ask{Type: wire.AskMove, Command: &question})

		var told []string
		for _, entry := range f.host.do(wire.Ask{Type: wire.AskRecap}).Entries {
			words := entry.Head
			if entry.Kind == wire.KindPost {
				words = entry.Lines[0]
			}
			told = append(told, words.String())
		}
		f.equal("the recap", told, []string{"Your own story", "I reach the ferry at dusk.", "Is it running?"})
	})
}
