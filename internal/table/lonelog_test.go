package table

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestLonelogUsesItsFiveSigns(t *testing.T) {
	say, nine := engine.Say, card.Of(9, card.Clubs)
	l := &lonelog{}
	for _, event := range []engine.Event{
		{Kind: wire.KindScene, Head: say("The *gate*")},
		{Kind: engine.KindOracle, Head: say("Locked?\n```"), Lines: []engine.Text{say("%v", nine), say("No, but…")}},
		{Actor: 1, Head: say("Bran lifts it"), Tag: &engine.Tag{Text: "Success"}, Lines: []engine.Text{say("%v = 9 against 8", nine), say("It rises")}},
		{Kind: wire.KindTable, Head: say("A spectator sits down")},
		{Kind: wire.KindPost, Head: say("Bran"), Lines: []engine.Text{say("In we go.")}},
		{Kind: engine.KindOracle, Head: say("From a damaged import")},
	} {
		l.add(&store.Entry{Event: event, Chapter: event.Kind == wire.KindScene})
	}
	want := "### S1 *The \\*gate\\**\n\n```\n? Locked? ```\nd: draw=9c -> No, but…\n@ Bran lifts it\nd: 9c = 9 against 8 -> Success\n=> It rises\n```\n" +
		"\n**Bran**\n\n> In we go.\n\n```\n? From a damaged import\nd: draw= -> \n```\n"
	if got := l.String(); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}
