package table

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/fault"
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

// writeScene writes a scene, and gives the ask that puts it into play.
func (c *client) writeScene(scene wire.Page) wire.Ask {
	scene.Kind = wire.PageScene
	c.do(writePage(scene))
	pages := c.pages()
	return wire.Ask{Type: wire.AskStage, Ref: pages[len(pages)-1].ID}
}

func TestPagesReachOnlyTheirReaders(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	gm.do(writePage(wire.Page{Kind: wire.PageHandout, Title: "Map", Text: "North"}))
	gm.do(writePage(wire.Page{Kind: wire.PageNote, Title: "Plot", Shared: true}))
	stage := gm.writeScene(wire.Page{Title: "Inn", Text: "Warm", Notes: "The cook did it"})
	annPlayer.do(writePage(wire.Page{Kind: wire.PageNote, Title: "Diary", Character: ann}))
	f.equal("what Bob knows of all that", []any{bobPlayer.sees().Room.Pages, len(bobPlayer.pages())}, []any{0, 0})

	handout, diary := gm.pages()[0], annPlayer.pages()[0]
	handout.Shared = true
	gm.do(writePage(handout))
	gm.do(stage)
	gm.do(wire.Ask{Type: wire.AskAssign, Character: ann, Seat: gm.seat()})
	f.restart(0)
	f.equal("the GM's", gm.titles(), []string{"Map", "Plot", "Inn"})
	f.equal("Ann's", annPlayer.titles(), []string{"Map", "Inn", "Diary"})
	f.equal("Bob's scene", bobPlayer.pages()[1], wire.Page{ID: stage.Ref, Kind: wire.PageScene, Title: "Inn", Body: markdown.Parse("Warm")})
	bobPlayer.reads(1, "notice|There is a new handout to read: Map")

	gm.refused(writePage(diary), "not yours")
	gm.refused(wire.Ask{Type: wire.AskErase, Ref: diary.ID}, "not yours")
	bobPlayer.refused(writePage(handout), "not yours")
	bobPlayer.refused(writePage(wire.Page{Kind: wire.PageHandout, Title: "Mine"}), "Only the GM")
	bobPlayer.refused(stage, "Only the GM")
	gm.refused(writePage(wire.Page{Kind: wire.PageNote}), "needs a title")
	gm.refused(writePage(wire.Page{Kind: wire.PageNote, Title: "Long", Text: strings.Repeat("é", MaxPageText+1)}), "at most 20000")

	gm.do(gm.undo())
	f.equal("after undoing the scene", bobPlayer.titles(), []string{"Map"})
	gm.do(stage)
	gm.do(wire.Ask{Type: wire.AskErase, Ref: stage.Ref})
	gm.do(gm.undo())
	f.equal("a deleted scene", bobPlayer.sees().Room.Scene, "")

	for range MaxNotes {
		bobPlayer.do(writePage(wire.Page{Kind: wire.PageNote, Title: "Again", Character: bob}))
	}
	bobPlayer.refused(writePage(wire.Page{Kind: wire.PageNote, Title: "Again", Character: bob}), "room for 50")
	annPlayer.do(writePage(diary))
}

// foe is a command for the first opponent in a game's catalogue.
func (f *fixture) foe() engine.Command {
	for _, m := range enginetest.Moves(f.host.sees().Game) {
		if m.Group == engine.GroupFoe {
			cmd := m.Default()
			for key, value := range f.rules.Catalog().Foes[0].Values {
				f.check(cmd.Set(key, value))
			}
			return cmd
		}
	}
	panic("no move adds an opponent")
}

func TestASceneBringsAllItsOpponentsOrNone(t *testing.T) {
	eachGame(t, engine.ModeTable, func(f *fixture) {
		gm, player := f.host, f.join(f.newcomer("Ann", 0))
		foe, unfit := f.foe(), f.foe()
		unfit.Args["count"] = "1000"
		gm.refused(gm.writeScene(wire.Page{Title: "Horde", Foes: []engine.Command{foe, unfit}}), "cannot be added")
		gm.refused(gm.writeScene(wire.Page{Title: "Trick", Foes: []engine.Command{{Verb: engine.VerbFlipCard}}}), "as an opponent")
		gm.do(gm.writeScene(wire.Page{Title: "Docks", Foes: []engine.Command{foe}, Fight: true}))
		f.equal("the round", player.sees().Game.Round, 1)
		cast := len(player.update.Game.Cast)
		gm.do(gm.writeScene(wire.Page{Title: "More", Foes: []engine.Command{foe}, Fight: true}))
		f.equal("reinforcements", len(player.sees().Game.Cast), 2*cast-1)
		player.reads(1, "scene|Docks")
	})
}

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
	f.equal("two pages", []any{len(reply.Entries), reply.More, len(rest.Entries), rest.More}, []any{PageSize, true, 1, false})
	onwards := gm.do(wire.Ask{Type: wire.AskHistory, After: 2})
	f.equal("reading on", []any{onwards.Entries[0].Seq, len(onwards.Entries), onwards.More}, []any{int64(3), PageSize, true})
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
