package table

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func noteOn(hero engine.ID, title string) wire.Ask {
	return writePage(wire.Page{Kind: wire.PageNote, Title: title, Character: hero})
}

func (c *client) hasPages(titles ...string) {
	c.f.Helper()
	c.f.equal("the pages of "+c.seat(), c.titles(), titles)
}

// seatedWithNotes is seated, after each has written a note.
func seatedWithNotes(t *testing.T) (f *fixture, gm, annPlayer, bobPlayer *client) {
	f, gm, annPlayer, bobPlayer = seated(t)
	gm.do(noteOn(engine.Nobody, "Plot"))
	annPlayer.do(noteOn(ann, "Diary"))
	bobPlayer.do(noteOn(bob, "Debts"))
	return f, gm, annPlayer, bobPlayer
}

func TestNotesStayWithTheirWriterWhenAHeroMoves(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seatedWithNotes(t)
	for _, to := range []*client{bobPlayer, gm, f.join(wire.Join{})} {
		had := to.titles()
		gm.do(wire.Ask{Type: wire.AskAssign, Character: ann, Seat: to.seat()})
		to.hasPages(had...)
		to.refused(writePage(annPlayer.pages()[0]), "not yours")
	}
	f.restart(0)
	annPlayer.do(noteOn(engine.Nobody, "Without a hero"))
	annPlayer.hasPages("Diary", "Without a hero")
	annPlayer.refused(noteOn(bob, "Forged"), "their own player")

	cyPlayer := f.join(hero("Cy"))
	cyPlayer.do(noteOn(3, "Soon gone"))
	gm.do(gm.undo())
	f.join(hero("Di")).hasPages()
	cyPlayer.hasPages("Soon gone")
}

func TestNotesFollowAPlayerToANewDevice(t *testing.T) {
	f, gm, annPlayer, _ := seatedWithNotes(t)
	annPlayer.leave()
	f.claimAndApprove(ann).hasPages("Diary")
	f.restart(0)
	gm.hasPages("Plot")

	moved := f.imported(compressed(f.decompressed(f.export())))
	moved.host.hasPages("Plot")
	moved.claimAndApprove(ann).hasPages("Diary")
	moved.claimAndApprove(bob).hasPages("Debts")
}

func TestAGMCannotReachNotesThroughAClaim(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seatedWithNotes(t)
	gm.do(wire.Ask{Type: wire.AskAssign, Character: ann, Seat: gm.seat()})
	gm.do(wire.Ask{Type: wire.AskRemove, Seat: bobPlayer.seat()})
	moved := f.imported(compressed(f.decompressed(f.export())))
	for _, table := range []*fixture{f, moved} {
		table.claimAndApprove(ann).hasPages()
		table.claimAndApprove(bob).hasPages()
		table.host.hasPages("Plot")
	}
	annPlayer.hasPages("Diary")
}

func TestALaterGMsNotesNeverReachTheOwner(t *testing.T) {
	f, first, second, _ := seatedWithNotes(t)
	first.do(wire.Ask{Type: wire.AskHandOver, Seat: second.seat()})
	second.do(noteOn(engine.Nobody, "Twist"))
	second.do(writePage(wire.Page{Kind: wire.PageHandout, Title: "Map"}))
	first.hasPages("Plot")

	own := f.decompressed(f.exportForOwner(owner))
	for title, held := range map[string]bool{"Plot": true, "Map": true, "Twist": false, "Diary": false, "Debts": false} {
		f.equal(title+" in the owner's file", strings.Contains(own, title), held)
	}
	f.imported(compressed(own)).host.hasPages("Plot", "Map")

	moved := f.imported(compressed(f.decompressed(f.export())))
	moved.host.hasPages("Diary", "Twist", "Map")
	pass, err := f.hub.OwnerPass(f.Context(), moved.id, owner)
	f.check(err)
	moved.connect(pass.Secret).hasPages("Plot")

	second.do(wire.Ask{Type: wire.AskRemove, Seat: first.seat()})
	f.imported(compressed(f.decompressed(f.exportForOwner(owner)))).host.hasPages("Plot", "Map")
	pass, err = f.hub.OwnerPass(f.Context(), f.id, owner)
	f.check(err)
	back := f.connect(pass.Secret)
	back.do(wire.Ask{Type: wire.AskHandOver, Seat: back.seat()})
	back.hasPages("Plot", "Map")
	second.hasPages("Diary", "Twist")
}

func TestFormat1NotesGoToTheSeatsThatCouldReadThem(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	gm.do(wire.Ask{Type: wire.AskAssign, Character: bob, Seat: gm.seat()})
	live := gm.conn.table
	old := live.room.clone()
	old.Format, old.LastPage = 1, 4
	room, err := json.Marshal(old)
	f.check(err)
	step := store.Step{Table: f.id, Number: live.stepNumber + 1, LastEntry: live.lastEntry, Room: room}
	step.Pages = []store.Page{
		{ID: 1, Body: []byte(`{"kind":"note","title":"Plot","text":"7. a","body":[{"tag":"ol"}]}`)},
		{ID: 2, Body: []byte(`{"kind":"note","title":"Diary","character":1}`)},
		{ID: 3, Body: []byte(`{"kind":"note","title":"Debts","character":2}`)},
		{ID: 4, Body: []byte(`{"kind":"note","title":"Of a player who was removed","character":9}`)},
	}
	f.check(f.store.Commit(&step))
	f.restart(0)
	gm.do(wire.Ask{Type: wire.AskAssign, Character: ann, Seat: bobPlayer.seat()})
	gm.do(wire.Ask{Type: wire.AskHandOver, Seat: annPlayer.seat()})
	f.restart(0)
	gm.hasPages("Plot")
	annPlayer.hasPages("Diary")
	bobPlayer.hasPages("Debts")
	f.equal("where an old list starts", gm.pages()[0].Body[0].Start, new(7))
}
