package table

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestAStaleDeviceReplacesNoNewerText(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	gm.do(writePage(wire.Page{Kind: wire.PageHandout, Title: "Map", Text: "North"}))
	laptop := gm.pages()[0]
	phone := gm.pages()[0]
	laptop.Text = "South"
	gm.do(writePage(laptop))
	gm.do(writePage(laptop))

	phone.Shared = true
	gm.refused(writePage(phone), "changed on another device")
	phone.Shared, phone.Text = false, "East"
	gm.refused(writePage(phone), "changed on another device")
	gm.refused(wire.Ask{Type: wire.AskErase, Ref: phone.ID, Version: phone.Revision}, "changed on another device")
	f.equal("the text", gm.pages()[0].Text, "South")
	annPlayer.hasPages()

	phone.Revision = 0
	gm.do(writePage(phone))
	f.equal("the text from a client that names no revision", gm.pages()[0].Text, "East")
	gm.do(wire.Ask{Type: wire.AskErase, Ref: phone.ID})
	gm.refused(writePage(phone), "has been deleted")
}

func TestAnEditBegunBeforeHidingSharesNothing(t *testing.T) {
	_, gm, annPlayer, _ := seated(t)
	gm.do(writePage(wire.Page{Kind: wire.PageHandout, Title: "Map", Shared: true}))
	draft := gm.pages()[0]
	hidden := gm.pages()[0]
	hidden.Shared = false
	gm.do(writePage(hidden))
	draft.Text = "The treasure is here"
	gm.refused(writePage(draft), "changed on another device")
	annPlayer.hasPages()
}
