package journal

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestLonelogFollowsItsNotation(t *testing.T) {
	say := engine.Say
	nine := card.Of(9, card.Clubs)
	cast := []engine.Member{{ID: 1, Name: "Bran"}, {ID: 2, Name: "Odo"}}
	var entries []store.Entry
	for _, event := range []engine.Event{
		{Kind: wire.KindChat, Actor: 1, Head: say("Bran"), Lines: []engine.Text{say("Ask [N:Jonah|sly]")}},
		{Kind: wire.KindScene, Head: say("The *old* [L:Gate|shut]")},
		{Kind: engine.KindOracle, Head: say("Locked?\n```"), Lines: []engine.Text{say("%v", nine), say("No, but…")}},
		{
			Actor: 1, Head: say("Bran lifts it"), Tag: &engine.Tag{Text: "Success"},
			Lines: []engine.Text{say("%v = 9", nine), say("It rises")},
		},
		{Actor: 2, Head: say("Odo ducks"), Tag: &engine.Tag{Text: "Fail"}},
		{Actor: 3, Head: say("%v flees", engine.Strong("Ogre (big)"))},
		{Kind: wire.KindTable, Head: say("A spectator sits down")},
		{Kind: engine.KindSession, Head: say("Thursday")},
		{Kind: engine.KindSession, Head: say("A new session")},
		{Kind: wire.KindPost, Head: say("Bran"), Lines: []engine.Text{
			say("In we go.\n## Session 9"),
			say("I meet [N:Ida_B|kind].\n[PC:Bran\n | hurt\n]"),
			say("@ Run"),
			say("```"),
		}},
		{Kind: engine.KindOracle, Head: say("From a damaged import")},
	} {
		entries = append(entries, store.Entry{Event: event, Chapter: event.Kind == wire.KindScene})
	}
	want := strings.ReplaceAll(`---
title: "The Gate"
ruleset: "Four Suits"
---

# The Gate

## Session 1
*Date: 1970-01-01*

### S1

'''
PC (Bran): "Ask [N:Jonah|sly]"
'''

### S2 *The \*old\* Gate*

'''
[L:Gate|shut]
? Locked? '''
d: draw=9c -> No, but…
@ Bran lifts it
d: 9c = 9 -> Success
=> It rises
@(Odo) ducks
-> Fail
@(Ogre big) flees
'''

## Session 2
*Date: 1970-01-01*

### S3 *The \*old\* Gate*

**Bran**

In we go.`+hardBreak+`\#\# Session 9

'''
=> I meet [N:Ida_B|kind].
[PC:Bran | hurt ]

@ Run
'''

\'\'\'

'''
? From a damaged import
d: draw= ->`+" \n'''\n", "'", "`")
	about := About{Title: "The Gate", Game: "Four Suits", Zone: time.UTC, Cast: cast, Hero: 1}
	if got := string(Lonelog(about, slices.Values(entries))); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}
