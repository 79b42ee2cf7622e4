package table

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func (c *client) writeHandouts(count int, text string) {
	for i := range count {
		c.do(writePage(wire.Page{Kind: wire.PageHandout, Title: fmt.Sprintf("Page %d", i+1), Text: text}))
	}
}

func TestABriefListIsPagedAndSearched(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	gm.writeHandouts(MaxListed+2, "Rain")
	inn := gm.writeScene(wire.Page{Title: "Inn", Text: "A **warm**\ncafé", Notes: "The cook"})
	list := func(c *client, ask wire.Ask) []any {
		ask.Type = wire.AskPages
		ask.Brief = true
		reply := c.do(ask)
		return []any{reply.Skipped, len(reply.Pages), reply.Total, reply.More}
	}
	f.equal("the first", list(gm, wire.Ask{}), []any{0, MaxListed, MaxListed + 3, true})
	f.equal("the last", list(gm, wire.Ask{Kind: wire.PageHandout, Skip: 1000}), []any{MaxListed, 2, MaxListed + 2, false})
	f.equal("in the text", list(gm, wire.Ask{Text: "WARM cafe"}), []any{0, 1, 1, false})
	f.equal("in the notes", list(gm, wire.Ask{Text: "cook"}), []any{0, 1, 1, false})
	gm.do(inn)
	f.equal("a player's search of the notes", list(annPlayer, wire.Ask{Text: "cook"}), []any{0, 0, 0, false})

	gm.do(wire.Ask{Type: wire.AskErase, Ref: "p1"})
	first := gm.do(wire.Ask{Type: wire.AskPages, Brief: true}).Pages[0]
	f.equal("a listed page", first, wire.Page{ID: "p2", Kind: wire.PageHandout, Title: "Page 2", Revision: 1})
	f.equal("that page by itself", gm.do(wire.Ask{Type: wire.AskPages, Ref: "p2"}).Pages[0].Text, "Rain")
}

func TestABriefListFollowsAnotherNode(t *testing.T) {
	f, gm, _, _ := seated(t)
	gm.writeHandouts(1, "")
	other := NewHub(f.hub.cfg)
	defer other.Close()
	conn, err := other.Connect(f.Context(), f.id, &wire.Ask{Secret: gm.secret}, func() {})
	f.check(err)
	conn.Ask(f.Context(), new(writePage(wire.Page{Kind: wire.PageNote, Title: "Elsewhere"})))
	gm.writeHandouts(1, "")
	f.equal("pages", gm.do(wire.Ask{Type: wire.AskPages, Brief: true}).Total, 3)
}

// BenchmarkWritePage saves one page and lists the binder again, as the page does.
func BenchmarkWritePage(b *testing.B) {
	text := strings.Repeat("The **road** goes on, and so do you.\n\n", 60)
	for _, count := range []int{20, 200} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			f := tableOf(b, toyGame(), engine.ModeTable, engine.Fair{})
			gm := f.host
			gm.writeHandouts(count, text)
			edited := wire.Page{ID: "p1", Kind: wire.PageHandout, Title: "Edited"}
			var sent []byte
			for i := 0; b.Loop(); i++ {
				edited.Text = fmt.Sprint(text, i)
				gm.received = ""
				gm.do(writePage(edited))
				sent, _ = json.Marshal(gm.do(wire.Ask{Type: wire.AskPages, Brief: true}))
			}
			b.ReportMetric(float64(len(sent)), "list-bytes")
		})
	}
}
