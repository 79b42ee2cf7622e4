package table

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestAMessagesMemoryIsReusedOnlyOnceSentAndOnlyByItsConnection(t *testing.T) {
	f, gm, player, _ := seated(t)
	gm.sees()
	player.sees()
	say := func(words string) (toGM, toPlayer []byte) {
		gm.conn.Ask(f.Context(), &wire.Ask{Type: wire.AskChat, Text: words})
		toGM, _ = gm.conn.Next()
		toPlayer, _ = player.conn.Next()
		return toGM, toPlayer
	}
	firstToGM, firstToPlayer := say("One")
	unsent := string(firstToPlayer)
	gm.conn.Sent(firstToGM)

	secondToGM, secondToPlayer := say("Two")
	f.equal("the GM's memory is reused for the GM", &secondToGM[0] == &firstToGM[0], true)
	f.equal("or for the player", &secondToPlayer[0] == &firstToGM[0], false)
	f.equal("a message that was not handed back", string(firstToPlayer), unsent)
}
