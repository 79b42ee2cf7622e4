package table

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// Lonelog is the Journal in the shorthand of solo players: @ an action, ? a question, d: cards, -> an outcome, => what follows.
func (h *Hub) Lonelog(ctx context.Context, id, secret string) (File, error) {
	l := &lonelog{}
	return h.retell(ctx, id, secret, "-lonelog.md", &l.journal, l.add)
}

type lonelog struct {
	journal
	scenes int
}

func (l *lonelog) add(e *store.Entry) {
	switch e.Kind {
	case wire.KindTable, wire.KindNotice, wire.KindUndo:
	case engine.KindSession, wire.KindPost:
		l.journal.add(e)
	case wire.KindScene:
		if e.Chapter {
			l.scenes++
			l.block(fmt.Sprintf("### S%d *%s*", l.scenes, escape(e.Head.String())))
		}
	case wire.KindChat, wire.KindWhisper:
		l.block("**" + escape(e.Head.String()) + "**: " + escape(shorthand(e.Lines...)))
	case engine.KindOracle:
		answer := max(len(e.Lines)-1, 0)
		l.note("? " + shorthand(e.Head))
		l.note("d: draw=" + shorthand(e.Lines[:answer]...) + " -> " + shorthand(e.Lines[answer:]...))
	default:
		l.happening(&e.Event)
	}
}

// happening gives the outcome to the first line that has cards in it.
func (l *lonelog) happening(e *engine.Event) {
	var outcome string
	if e.Tag != nil {
		outcome = " -> " + shorthand(engine.Text{{Text: e.Tag.Text}})
	}
	played := slices.IndexFunc(e.Lines, func(line engine.Text) bool {
		return outcome != "" && slices.ContainsFunc(line, func(span engine.Span) bool { return span.Card != card.None })
	})
	l.note(either(e.Actor > 0, "@ ", "=> ") + shorthand(e.Head) + either(played < 0, outcome, ""))
	for i, line := range e.Lines {
		l.note(either(i == played, "d: "+shorthand(line)+outcome, "=> "+shorthand(line)))
	}
}

const fence = "```\n"

// note adds a line to the block of notation at the end, or starts one. No line starts with a user's words, so none can close it.
func (l *lonelog) note(line string) {
	if l.inList {
		l.Truncate(l.Len() - len(fence))
	} else {
		l.WriteString("\n" + fence)
	}
	l.WriteString(line + "\n" + fence)
	l.inList = true
}

// shorthand is one line, with cards in Lonelog's plain letters.
func shorthand(lines ...engine.Text) string {
	var b strings.Builder
	for _, line := range lines {
		for _, span := range line {
			b.WriteString(span.Card.String() + span.Text)
		}
		b.WriteByte(' ')
	}
	return strings.Join(strings.Fields(strings.Map(blankControl, b.String())), " ")
}
