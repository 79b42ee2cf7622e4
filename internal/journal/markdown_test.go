package journal

import (
	"slices"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestMarkdownShowsWhatWasTypedAsText(t *testing.T) {
	lines := func(text string) []engine.Text { return []engine.Text{engine.Say("%v", text)} }
	entries := []store.Entry{
		{Event: engine.Event{Kind: engine.KindSession}, Lasting: true},
		{Event: engine.Event{Kind: wire.KindScene, Head: engine.Say("The <b>inn")}, Chapter: true},
		{Event: engine.Event{Kind: wire.KindNotice, Head: engine.Say("It is your turn")}},
		{Event: engine.Event{Kind: wire.KindWhisper, Head: engine.Say("Ann"), Lines: lines("*Run*")}},
		{Event: engine.Event{Head: engine.Say("Ann runs"), Tag: &engine.Tag{Text: "Fail"}, Lines: lines("1. Ouch")}},
		{Event: engine.Event{Kind: wire.KindPost, Head: engine.Say("The GM"), Lines: lines("One\ntwo")}},
	}
	want := `# \#1

## Thursday 1 January 1970

### The \<b\>inn

- **Ann**, in a whisper: \*Run\*
- Ann runs (Fail)
  - 1\. Ouch

**The GM**

> One` + hardBreak + "> two\n"
	if got := Markdown(About{Title: "#1", Zone: time.UTC}, slices.Values(entries)); string(got) != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}
