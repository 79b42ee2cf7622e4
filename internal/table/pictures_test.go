package table

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/picture"
	"github.com/deckhand-rpg/deckhand/internal/picture/picturetest"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func (f *fixture) addPicture(file []byte) string {
	f.Helper()
	id, err := f.hub.AddPicture(f.Context(), f.hub.tableUploader(f.id), file)
	f.check(err)
	return id
}

func (f *fixture) hasPicture(id string) bool {
	_, err := f.hub.Pictures().File(f.Context(), id, store.LargePicture)
	return err == nil
}

// knows reports whether an ID is in a seat's update, its log or its pages.
func (c *client) knows(id string) bool {
	sent, _ := json.Marshal([]any{c.sees(), c.do(wire.Ask{Type: wire.AskHistory}), c.do(wire.Ask{Type: wire.AskPages})})
	return strings.Contains(string(sent), id)
}

func TestAPictureGoesADayAfterItsLastUse(t *testing.T) {
	f, gm, _, _ := seated(t)
	never := f.addPicture(picturetest.Small())
	brief := f.addPicture(picturetest.Small())
	f.clock.advance(23 * time.Hour)
	gm.do(writePage(wire.Page{Kind: wire.PageHandout, Title: "Map", Picture: brief}))
	gm.do(wire.Ask{Type: wire.AskErase, Ref: "p1"})
	f.equal("an unused picture after 23 hours", f.hasPicture(never), true)
	f.clock.advance(time.Hour)
	f.equal("an unused picture after a day", f.hasPicture(never), false)
	f.clock.advance(23 * time.Hour)
	f.equal("a picture that was used less than a day ago", f.hasPicture(brief), true)
	f.clock.advance(time.Hour)
	f.equal("a picture that was used a day ago", f.hasPicture(brief), false)
}

func TestAPictureReachesNobodyBeforeItIsShown(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	scene := f.addPicture(picturetest.Small())
	handout := f.addPicture(picturetest.Small())
	stage := gm.writeScene(wire.Page{Title: "Inn", Picture: scene})
	gm.do(writePage(wire.Page{Kind: wire.PageHandout, Title: "Map", Picture: handout}))
	gm.refused(writePage(wire.Page{Kind: wire.PageHandout, Title: "Map", Picture: "//example.org"}), "not a picture")
	f.equal("a prepared picture is known", annPlayer.knows(scene) || annPlayer.knows(handout), false)
	gm.do(stage)
	f.equal("the scene's picture is known", annPlayer.knows(scene), true)

	point := func(x float64) wire.Ask {
		return wire.Ask{Type: wire.AskShow, Show: &wire.Shown{Picture: handout, Spot: &wire.Spot{X: x, Y: 1}}}
	}
	annPlayer.refused(point(0), "Only the GM")
	gm.refused(point(1.5), "from 0 to 1")
	gm.do(point(0.25))
	first := *annPlayer.sees().Room.Shown
	f.equal("the spot", *first.Spot, wire.Spot{X: 0.25, Y: 1})
	gm.do(point(0.25))
	f.equal("pointing again shows", annPlayer.sees().Room.Shown.At > first.At, true)
	gm.do(wire.Ask{Type: wire.AskShow})
	f.equal("it is put away", annPlayer.sees().Room.Shown == nil, true)
}

func TestPicturesTravelInATablesFile(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	long := f.addPicture(picturetest.Noise(480))
	private := f.addPicture(picturetest.Small())
	gm.do(writePage(wire.Page{Kind: wire.PageHandout, Title: "Map", Picture: long}))
	annPlayer.do(writePage(wire.Page{Kind: wire.PageNote, Title: "Diary", Picture: private}))
	file, err := f.exportForOwner(owner)
	records := f.decompressed(file, err)
	f.equal("someone else's note's picture is in the file", strings.Contains(records, private), false)

	other := tableOf(t, f.rules, f.host.sees().Room.Mode, f.chance)
	_, err = other.hub.Import(t.Context(), owner, strings.NewReader(compressed(records+"{}\n")))
	other.fails(err, fault.Refused, "damaged")
	f.equal("a failed import has left its picture", other.hasPicture(long), false)
	svg := `{"picture":{"id":"` + private + `","file":"PHN2Zy8+"}}` + "\n"
	withoutPictures, _, _ := strings.Cut(records, `{"picture":`)
	_, err = other.hub.Import(t.Context(), owner, strings.NewReader(compressed(withoutPictures+svg)))
	other.fails(err, fault.Refused, "one of its pictures cannot be read")

	copied := other.imported(string(file.Body))
	other.clock.advance(picture.KeptUnused)
	other.clock.advance(picture.KeptUnused)
	f.equal("the imported page has its picture", copied.host.knows(long) && other.hasPicture(long), true)
}

func TestPicturesLeaveATableRoomToPlay(t *testing.T) {
	f, _, annPlayer, _ := seated(t)
	f.hub.cfg.Quota.TableBytes = 100_000
	f.addPicture(picturetest.Noise(120))
	_, err := f.hub.AddPicture(t.Context(), f.hub.tableUploader(f.id), picturetest.Noise(100))
	f.fails(err, fault.Refused, "no room for that picture")
	annPlayer.do(move(ann, "draw"))
	player := f.hub.playerUploader(f.id, annPlayer.seat())
	f.fails(player.CheckRoom(t.Context(), MaxPlayerPictureBytes+1), fault.Refused, "A player can add 10 MB")
}

func TestAJournalHoldsOnlyThePicturesThatWereShared(t *testing.T) {
	f, gm, _, _ := seated(t)
	for _, page := range []wire.Page{{Title: "Map", Shared: true}, {Title: "Plot"}} {
		page.Kind = wire.PageHandout
		page.Picture = f.addPicture(picturetest.Small())
		gm.do(writePage(page))
	}
	reader := f.join(hero("Cat"))
	file, err := f.hub.MarkdownJournal(t.Context(), f.id, &wire.JournalQuery{Pass: wire.Pass{Secret: reader.secret}})
	f.check(err)
	_, pictures, _ := strings.Cut(string(file.Body), "## Pictures\n")
	const want = "\n**Map**\n\n![Map][picture-1]\n\n[picture-1]: data:image/jpeg;base64,/9j/"
	if !strings.HasPrefix(pictures, want) || strings.Count(pictures, "data:") != 1 {
		t.Errorf("the journal ends with %.200q", pictures)
	}
}
