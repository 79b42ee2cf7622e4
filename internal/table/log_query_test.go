package table

import (
	"fmt"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestASearchFindsOnlyWhatTheReaderMayRead(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	annPlayer.do(say("Zoë’s ÜBER plan", bob))
	annPlayer.do(move(ann, "draw"))
	drawn := annPlayer.hand(ann)[1].Pretty()
	for phrase, want := range map[string][3]int{
		"zoë's  über": {0, 1, 1}, "DRAWS " + drawn: {0, 1, 0}, "draws a card": {1, 0, 1}, "plan zoë": {}, "%": {},
	} {
		for i, c := range []*client{gm, annPlayer, bobPlayer} {
			reply := c.do(wire.Ask{Type: wire.AskSearch, Text: phrase})
			f.equal(fmt.Sprint(phrase, " for seat ", i), []any{len(reply.Entries), reply.More}, []any{want[i], false})
		}
	}
	for i := range PageSize + 1 {
		gm.do(say(fmt.Sprint("bell ", i)))
	}
	reply := gm.do(wire.Ask{Type: wire.AskSearch, Text: "bell"})
	rest := gm.do(wire.Ask{Type: wire.AskSearch, Text: "bell", Before: reply.Before})
	f.equal("entries of the first page", len(reply.Entries), PageSize)
	f.equal("more after it", reply.More, true)
	f.equal("entries of the second page", len(rest.Entries), 1)
	f.equal("more after that", rest.More, false)
	onwards := gm.do(wire.Ask{Type: wire.AskHistory, After: 2})
	f.equal("the first entry when reading on", onwards.Entries[0].Seq, int64(3))
	f.equal("entries when reading on", len(onwards.Entries), PageSize)
	f.equal("more when reading on", onwards.More, true)
}

func TestTheLogIsDividedBySessionAndScene(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	entriesOf := func(ask wire.Ask) []string { return heads(annPlayer.do(ask).Entries) }
	gm.do(say("Welcome"))
	gm.do(gm.writeScene(wire.Page{Title: "Inn"}))
	f.clock.advance(sessionBreak - time.Minute)
	annPlayer.do(move(ann, "feat"))
	f.restart(7 * 24 * time.Hour)
	today := f.clock.now.Format("Monday 2 January 2006")
	annPlayer.do(move(ann, "feat"))
	gm.do(gm.undo())
	f.equal("the recap", entriesOf(wire.Ask{Type: wire.AskRecap}), []string{"Inn", "Ann does a feat"})
	gm.do(gm.writeScene(wire.Page{Title: "Road"}))
	gm.do(wire.Ask{Type: wire.AskStage})
	f.equal("the next recap", entriesOf(wire.Ask{Type: wire.AskRecap}), []string{"Road"})
	f.equal("chapters", entriesOf(wire.Ask{Type: wire.AskChapters}), []string{"GM", "Inn", today, "Road"})
	f.equal("Ann's history", entriesOf(wire.Ask{Type: wire.AskSearch, Character: ann}), []string{"Ann does a feat"})

	gm.do(say("The cook", bob))
	gm.do(post("1. <b>Night</b>\n# falls\n\n[a](b)", nil))
	gm.do(settings(wire.Settings{Name: `../a "b"/*c*`}))
	file, err := f.hub.MarkdownJournal(f.Context(), f.id, &wire.JournalQuery{Pass: wire.Pass{Secret: annPlayer.secret}})
	f.check(err)
	f.equal("the file's name", file.Name, "deckhand-a-b-c-journal.md")
	f.equal("the journal", string(file.Body), `# \../a "b"/\*c\*

- **GM**: Welcome

### Inn

- Ann does a feat

## `+today+`

### Road

*The scene ends*

**GM**

> 1\. \<b\>Night\</b\>`+"  \n"+`> \# falls

> \[a\](b)

- The GM renames the table ../a "b"/\*c\*
`)
	_, err = f.hub.MarkdownJournal(f.Context(), f.id, &wire.JournalQuery{Pass: wire.Pass{Secret: "a guess"}})
	f.fails(err, fault.Denied, "no longer opens")
}

func TestALongLogComesInPages(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	bobPlayer.do(say("before"))
	gm.leave()
	bobPlayer.leave()
	for i := range PageSize + 20 {
		annPlayer.do(say(fmt.Sprint("line ", i)))
		annPlayer.do(say("psst", engine.GM))
	}
	bobPlayer.entries = bobPlayer.entries[:1]
	bobPlayer.open()
	page := bobPlayer.update.Entries
	f.equal("gap", bobPlayer.update.Gap, true)
	f.equal("the first of the page", page[0].Lines[0].String(), "line 20")
	f.equal("entries", len(page), PageSize)

	earlier := bobPlayer.do(wire.Ask{Type: wire.AskHistory, Before: page[0].Seq})
	f.equal("earlier entries", len(earlier.Entries), 21)
	f.equal("more", earlier.More, false)
	f.equal("more before the latest", bobPlayer.do(wire.Ask{Type: wire.AskHistory}).More, true)
}
