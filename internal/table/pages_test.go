package table

import (
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/markdown"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func writePage(page wire.Page) wire.Ask { return wire.Ask{Type: wire.AskWrite, Page: &page} }

func (c *client) pages() []wire.Page { return c.do(wire.Ask{Type: wire.AskPages}).Pages }

func (c *client) titles() (titles []string) {
	for _, p := range c.pages() {
		titles = append(titles, p.Title)
	}
	return titles
}

func TestPagesReachOnlyTheirReaders(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	gm.do(writePage(wire.Page{Kind: wire.PageHandout, Title: "Map", Text: "North"}))
	gm.do(writePage(wire.Page{Kind: wire.PageNote, Title: "Plot", Shared: true}))
	playScene := gm.writeScene(wire.Page{Title: "Inn", Text: "Warm", Notes: "The cook did it"})
	annPlayer.do(writePage(wire.Page{Kind: wire.PageNote, Title: "Diary", Character: ann}))
	f.equal("what Bob knows of all that", []any{bobPlayer.sees().Room.Pages, len(bobPlayer.pages())}, []any{0, 0})

	handout := gm.pages()[0]
	diary := annPlayer.pages()[0]
	handout.Shared = true
	gm.do(writePage(handout))
	gm.do(playScene)
	gm.do(wire.Ask{Type: wire.AskAssign, Character: ann, Seat: gm.seat()})
	f.restart(0)
	f.equal("the GM's", gm.titles(), []string{"Map", "Plot", "Inn"})
	f.equal("Ann's", annPlayer.titles(), []string{"Map", "Inn", "Diary"})
	publicPart := wire.Page{ID: playScene.Ref, Kind: wire.PageScene, Title: "Inn", Body: markdown.Parse("Warm")}
	f.equal("Bob's scene", bobPlayer.pages()[1], publicPart)
	bobPlayer.reads(1, "notice|There is a new handout to read: Map")

	gm.refused(writePage(diary), "not yours")
	gm.refused(wire.Ask{Type: wire.AskErase, Ref: diary.ID}, "not yours")
	bobPlayer.refused(writePage(handout), "not yours")
	bobPlayer.refused(writePage(wire.Page{Kind: wire.PageHandout, Title: "Mine"}), "Only the GM")
	bobPlayer.refused(playScene, "Only the GM")
	gm.refused(writePage(wire.Page{Kind: wire.PageNote}), "needs a title")
	tooLong := strings.Repeat("é", MaxPageText+1)
	gm.refused(writePage(wire.Page{Kind: wire.PageNote, Title: "Long", Text: tooLong}), "at most 20000")

	gm.do(gm.undo())
	f.equal("after undoing the scene", bobPlayer.titles(), []string{"Map"})
	gm.do(playScene)
	gm.do(wire.Ask{Type: wire.AskErase, Ref: playScene.Ref})
	gm.do(gm.undo())
	f.equal("a deleted scene", bobPlayer.sees().Room.Scene, "")

	for range MaxNotes {
		bobPlayer.do(writePage(wire.Page{Kind: wire.PageNote, Title: "Again", Character: bob}))
	}
	bobPlayer.refused(writePage(wire.Page{Kind: wire.PageNote, Title: "Again", Character: bob}), "room for 50")
	annPlayer.do(writePage(diary))
}
