package table

import (
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func post(text string, as *wire.Speaker) wire.Ask {
	return wire.Ask{Type: wire.AskChat, Post: true, Text: text, As: as}
}

func TestPostsHaveParagraphsAndVoices(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	gm.do(post("Rain.\r\n\r\nA knock.", &wire.Speaker{Name: "Innkeeper", Face: "sheriff"}))
	annPlayer.reads(1, "post|Innkeeper|Rain.|A knock.\n")
	f.equal("the actor", annPlayer.entries[0].Actor, engine.GM)
	annPlayer.do(post(strings.Repeat("é", MaxPost), nil))
	annPlayer.refused(post(strings.Repeat("é", MaxPost+1), nil), "at most 8000")
	annPlayer.refused(post("I am the king", &wire.Speaker{Name: "King"}), "Only the GM")
	gm.refused(post("Boo", &wire.Speaker{Name: "Ghost", Face: "a b"}), "portrait")
}
