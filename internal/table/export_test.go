package table

import (
	"bytes"
	"compress/gzip"
	"io"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/download"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/secrets"
	"github.com/deckhand-rpg/deckhand/internal/tablefile"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const heading = "Deckhand table, format 2\n"

func (f *fixture) export() (download.File, error) {
	var body bytes.Buffer
	err := f.hub.Export(f.Context(), f.id, &body)
	return download.File{Body: body.Bytes()}, err
}

func (f *fixture) exportForOwner(owner string) (download.File, error) {
	var body bytes.Buffer
	name, err := f.hub.ExportForOwner(f.Context(), f.id, owner, &body)
	return download.File{Name: name, Body: body.Bytes()}, err
}

func (f *fixture) decompressed(file download.File, err error) string {
	f.Helper()
	f.check(err)
	r, err := gzip.NewReader(bytes.NewReader(file.Body[len(heading):]))
	f.check(err)
	body, err := io.ReadAll(r)
	f.check(err)
	return string(body)
}

func compressed(records string) string {
	file := bytes.NewBufferString(heading)
	w := gzip.NewWriter(file)
	_, _ = io.WriteString(w, records) // a buffer takes everything
	_ = w.Close()
	return file.String()
}

// imported is the fixture of a new table, made from a file.
func (f *fixture) imported(file string) *fixture {
	f.Helper()
	pass, err := f.hub.Import(f.Context(), owner, strings.NewReader(file))
	f.check(err)
	copied := *f
	copied.clients = nil
	copied.sit(pass)
	return &copied
}

func TestAnExportedTablePlaysOnWithoutItsSecrets(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	display := lastPart(gm.do(wire.Ask{Type: wire.AskDisplay}).Link)
	annPlayer.do(say("between us", bob))
	annPlayer.do(say("for the GM", engine.GM))
	annPlayer.do(writePage(wire.Page{Kind: wire.PageNote, Title: "Diary", Character: ann}))
	gm.do(gm.writeScene(wire.Page{Title: "Inn", Text: "*Warm*"}))
	annPlayer.do(move(ann, "feat"))
	gm.do(gm.undo())
	annPlayer.do(move(ann, "draw"))

	_, err := f.exportForOwner(annPlayer.secret)
	f.fails(err, fault.Denied, "does not own")
	whole := f.decompressed(f.export())
	own := f.decompressed(f.exportForOwner(owner))
	annPlayer.reads(1, "exports the table")
	for _, secret := range []string{owner, gm.secret, annPlayer.secret, f.invite, display} {
		f.equal("a secret in the file", strings.Contains(whole, secret), false)
		f.equal("its hash in the file", strings.Contains(whole, secrets.Hash(secret)), false)
	}
	for words, private := range map[string]bool{"between us": true, "Diary": true, "for the GM": false} {
		f.equal(words, []bool{strings.Contains(whole, words), strings.Contains(own, words)}, []bool{true, !private})
	}

	g := f.imported(compressed(own))
	history := wire.Ask{Type: wire.AskHistory}
	was := gm.do(history).Entries
	f.equal("the log", g.host.do(history).Entries[:len(was)], was)
	f.equal("pages", []any{g.host.pages(), g.host.update.Room.Scene}, []any{gm.pages(), gm.sees().Room.Scene})
	f.equal("the recap", heads(g.host.do(wire.Ask{Type: wire.AskRecap}).Entries), []string{"Inn"})
	f.equal("what the GM sees of a hand", len(g.host.hand(ann)), 0)
	g.fails(g.tryConnect(annPlayer.secret), fault.Denied, "no longer opens")
	returning := g.join(wire.Join{Claim: ann})
	g.host.do(g.host.resolveFirst(true))
	f.equal("the hand", returning.hand(ann), annPlayer.hand(ann))
	g.host.do(g.host.undo())
	f.equal("the hands after an undo", []int{len(returning.hand(ann)), len(annPlayer.hand(ann))}, []int{1, 2})
}

func TestAnInvalidFileIsRefusedWithTheCause(t *testing.T) {
	f, gm, _, _ := seated(t)
	gm.do(say("hello"))
	gm.do(writePage(wire.Page{Kind: wire.PageNote, Title: "Plot"}))
	records := f.decompressed(f.export())
	good := compressed(records)
	edited := func(from, to string) string {
		f.equal("records with "+from, strings.Contains(records, from), true)
		return compressed(strings.Replace(records, from, to, 1))
	}
	flipped := []byte(good)
	flipped[len(good)-6] ^= 1
	files := map[string]string{
		"":                                "empty",
		"name,level\nAnn,3\n":             "not a table’s file",
		"SQLite format 3\x00":             "backup of a whole server",
		"Deckhand table, format 3\nhello": "newer Deckhand",
		string(flipped):                   "checksum",
		good + good:                       "damaged",
		compressed(""):                    "no game",
		compressed("{}\n"):                "start with one table",
		compressed(strings.Repeat(" ", tablefile.MaxRecord+1)): "too large",
		edited(`"game":"toy"`, `"game":"chess"`):               "does not have",
		edited(`"format":1`, `"format":9`):                     "newer Deckhand",
		edited(`"packs":1`, `"packs":2`):                       "of the card",
		edited(`"lastId":0`, `"lastId":1000000000`):            "malformed",
		edited(`"id":"s2"`, `"id":"s1"`):                       "seats",
		edited(`"kind":"chat"`, `"kind":"a notice"`):           "entry 1",
		edited(`"lasting":true`, `"undoes":[1,9]`):             "entry 1",
		edited(`{"at":1000`, `{"at":9991000`):                  "entry 1",
		edited(`{"text":"hello"}`, `{"card":"<img>"}`):         "cannot be read",
		edited(`"kind":"note"`, `"kind":"script"`):             "page 1",
	}
	for _, n := range []int{5, len(heading) - 1, len(heading), len(heading) + 4, len(good) / 2, len(good) - 1} {
		files[good[:n]] = "cut short"
	}
	for file, cause := range files {
		_, err := f.hub.Import(f.Context(), owner, strings.NewReader(file))
		f.fails(err, fault.Refused, cause)
	}
	f.equal("tables", len(f.ownedTables()), 1)

	forged := f.imported(edited(`"title":"Plot"`, `"title":"Plot","body":[{"tag":"a","href":"javascript:x()"}]`))
	f.equal("a page's body", len(forged.host.pages()[0].Body), 0)
}
