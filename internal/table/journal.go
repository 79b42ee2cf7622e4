package table

import (
	"bytes"
	"context"
	"fmt"
	"regexp"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// Journal is a table's log as Markdown, with only what a seat may read.
func (h *Hub) Journal(ctx context.Context, id, secret string) (File, error) {
	j := &journal{}
	return h.retell(ctx, id, secret, "-journal.md", j, j.add)
}

// retell writes a seat's log into a journal, an entry at a time.
func (h *Hub) retell(ctx context.Context, id, secret, ending string, j *journal, add func(*store.Entry)) (File, error) {
	var v *visit
	err := h.with(ctx, id, func(t *table) (err error) {
		v, err = t.visitBy(digest(secret))
		return err
	})
	if err != nil {
		return File{}, err
	}
	j.block("# " + escape(v.room.Settings.Name))
	err = h.chore(ctx, id, func() error {
		return h.cfg.Store.Log(ctx, id, store.Query{Forward: true, Before: v.lastEntry + 1}, func(entry store.Entry) bool {
			if v.reader.mayRead(entry) && !entry.Undone {
				entry.Event, _ = entry.For(v.reader.viewer)
				add(&entry)
			}
			return true
		})
	})
	return File{fileName(v.room.Settings.Name, ending), j.Bytes()}, err
}

type journal struct {
	bytes.Buffer
	inList bool
}

func (j *journal) block(text string) {
	if j.Len() > 0 {
		j.WriteByte('\n')
	}
	fmt.Fprintln(j, text)
	j.inList = false
}

func (j *journal) item(text string) {
	if !j.inList {
		j.WriteByte('\n')
	}
	fmt.Fprintln(j, text)
	j.inList = true
}

func (j *journal) add(e *store.Entry) {
	head := escape(e.Head.String())
	switch e.Kind {
	case wire.KindNotice, wire.KindUndo:
		return
	case engine.KindSession:
		j.block("## " + head)
	case wire.KindScene:
		j.block(either(e.Chapter, "### "+head, "*"+head+"*"))
	case engine.KindEncounter, wire.KindPost:
		j.block("**" + head + "**")
	case engine.KindRound:
		j.block("*" + head + "*")
	default:
		j.happening(e, head)
		return
	}
	for _, line := range e.Lines {
		j.block(either(e.Kind == wire.KindPost, "> ", "") + escape(line.String()))
	}
}

func (j *journal) happening(e *store.Entry, head string) {
	if e.Kind == wire.KindChat || e.Kind == wire.KindWhisper {
		head = "**" + head + "**" + either(e.Kind == wire.KindWhisper, ", in a whisper:", ":")
		for _, line := range e.Lines {
			head += " " + escape(line.String())
		}
		j.item("- " + head)
		return
	}
	if e.Tag != nil {
		head += " (" + escape(e.Tag.Text) + ")"
	}
	j.item("- " + head)
	for _, line := range e.Lines {
		j.item("  - " + escape(line.String()))
	}
}

var (
	markup = regexp.MustCompile("[\\\\`*_\\[\\]<>#|&~$]")
	// listStart is what would begin a list or a rule at the start of a line.
	listStart = regexp.MustCompile(`^(\d*)([-+=.)])`)
)

// escape makes any words one line of Markdown that reads as they were typed.
func escape(words string) string {
	line := strings.Join(strings.Fields(strings.Map(blankControl, words)), " ")
	return listStart.ReplaceAllString(markup.ReplaceAllString(line, `\$0`), `$1\$2`)
}
