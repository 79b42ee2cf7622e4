package table

import (
	"bytes"
	"context"
	"fmt"
	"regexp"
	"strings"
	"time"
	_ "time/tzdata" // a container or a Windows computer may have no time zones of its own

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/printable"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// MarkdownJournal is a table's log, with only what a seat may read.
func (h *Hub) MarkdownJournal(ctx context.Context, id string, query *wire.JournalQuery) (File, error) {
	v, zone, err := h.openJournal(ctx, id, query)
	if err != nil {
		return File{}, err
	}
	j := &journal{zone: zone}
	j.block("# " + escape(v.room.Settings.Name))
	err = v.retell(ctx, j.add)
	return File{fileName(v.room.Settings.Name, "-journal.md"), j.Bytes()}, err
}

func (h *Hub) openJournal(ctx context.Context, id string, query *wire.JournalQuery) (v *visit, zone *time.Location, err error) {
	zone = h.cfg.Clock.Now().Location()
	if query.Zone != "" {
		zone, err = time.LoadLocation(query.Zone)
		if err != nil {
			return nil, nil, refuse("There is no time zone %.40q. Name one such as Europe/Paris.", query.Zone)
		}
	}
	err = h.with(ctx, id, func(t *table) (err error) {
		v, err = t.visitBy(digest(query.Secret))
		return err
	})
	return v, zone, err
}

// retell gives a seat's log an entry at a time.
func (v *visit) retell(ctx context.Context, add func(*store.Entry)) error {
	hub, id := v.table.hub, v.table.id
	return hub.chore(ctx, id, func() error {
		return hub.cfg.Store.Log(ctx, id, store.Query{Forward: true, Before: v.lastEntry + 1}, func(entry store.Entry) bool {
			if v.reader.mayRead(entry) && !entry.Undone {
				entry.Event, _ = entry.For(v.reader.viewerOf(entry))
				add(&entry)
			}
			return true
		})
	})
}

type journal struct {
	bytes.Buffer
	zone   *time.Location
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
		if e.Lasting {
			head = time.UnixMilli(e.At).In(j.zone).Format(wire.SessionDate)
		}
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
	var quote string
	if e.Kind == wire.KindPost {
		quote = "> "
	}
	for _, paragraph := range e.Lines {
		j.block(quote + escapeLines(paragraph.String(), quote))
	}
}

func (j *journal) happening(e *store.Entry, head string) {
	if e.Kind == wire.KindChat || e.Kind == wire.KindWhisper {
		head = "**" + head + "**" + either(e.Kind == wire.KindWhisper, ", in a whisper:", ":")
		for _, line := range e.Lines {
			head += " " + escapeLines(line.String(), "  ")
		}
		j.item("- " + head)
		return
	}
	if e.Tag != nil {
		head += " (" + escape(e.Tag.Text) + ")"
	}
	j.item("- " + head)
	for _, line := range e.Lines {
		j.item("  - " + escapeLines(line.String(), "    "))
	}
}

var (
	markup = regexp.MustCompile("[\\\\`*_\\[\\]<>#|&~$]")
	// listStart is what would begin a list or a rule at the start of a line.
	listStart = regexp.MustCompile(`^(\d*)([-+=.)])`)
)

// escape makes any words one line of Markdown that reads as they were typed.
func escape(words string) string {
	return listStart.ReplaceAllString(markup.ReplaceAllString(oneLine(words), `\$0`), `$1\$2`)
}

const hardBreak = "  \n"

// escapeLines is escape for words that keep their lines. Each line after the first starts with indent.
func escapeLines(words, indent string) string {
	var lines []string
	for line := range strings.Lines(words) {
		if escaped := escape(line); escaped != "" {
			lines = append(lines, escaped)
		}
	}
	return strings.Join(lines, hardBreak+indent)
}

func oneLine(words string) string { return strings.Join(strings.Fields(printable.Line(words)), " ") }
