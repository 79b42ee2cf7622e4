package table

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// allItCanLearn is what a seat has been sent, with its journal and the answer to every ask that reads.
func (c *client) allItCanLearn(words, page string) string {
	journal, err := c.f.hub.MarkdownJournal(c.f.Context(), c.f.id, &wire.JournalQuery{Pass: wire.Pass{Secret: c.secret}})
	c.f.check(err)
	var replies []wire.Reply
	for _, ask := range []wire.Ask{
		{Type: wire.AskPages}, {Type: wire.AskPages, Brief: true}, {Type: wire.AskPages, Text: words},
		{Type: wire.AskPages, Ref: page}, {Type: wire.AskPages, Ref: wire.PresentScene},
		{Type: wire.AskSearch, Text: words}, {Type: wire.AskHistory}, {Type: wire.AskRecap}, {Type: wire.AskChapters},
	} {
		replies = append(replies, c.do(ask))
	}
	encoded, err := json.Marshal(replies)
	c.f.check(err)
	return c.received + string(journal.Body) + string(encoded)
}

func TestAHandoutReachesOnlyChosenPlayers(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	television := f.connect(lastPart(gm.do(wire.Ask{Type: wire.AskDisplay}).Link))
	letter := wire.Page{
		Kind: wire.PageHandout, Title: "Secret letter", Text: "A secret door", Picture: "art:secret", Shared: true,
		To: []engine.ID{ann},
	}
	gm.do(writePage(letter))
	letter = gm.pages()[0]
	f.restart(0)
	f.equal("Ann's picture", annPlayer.pages()[0].Picture, "art:secret")
	annPlayer.reads(1, "notice|There is a new handout to read: Secret letter")
	for _, other := range []*client{bobPlayer, television} {
		learnt := strings.ToLower(other.allItCanLearn("secret", letter.ID))
		f.equal("a word of it elsewhere", strings.Contains(learnt, "secret"), false)
		f.equal("changes to their pages", other.sees().Room.Pages, 0)
	}

	gm.do(wire.Ask{Type: wire.AskAssign, Character: ann, Seat: bobPlayer.seat()})
	f.equal("its readers once Ann changes hands", [][]string{annPlayer.titles(), bobPlayer.titles()},
		[][]string{nil, {"Secret letter"}})
	f.equal("changes to the new reader's pages", bobPlayer.sees().Room.Pages, 1)

	letter.To = []engine.ID{99}
	gm.refused(writePage(letter), "who are at the table")
	letter.To = nil
	gm.do(writePage(letter))
	f.equal("once it is for everyone", television.titles(), []string{"Secret letter"})
	bobPlayer.reads(0, "notice|There is a new handout")
}
