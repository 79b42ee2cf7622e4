package journal

import (
	"iter"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// Markdown writes sessions and scenes as headings, posts as quotations, and everything else as lists.
func Markdown(about About, entries iter.Seq[store.Entry]) []byte {
	w := &markdownWriter{zone: about.Zone}
	w.block("# " + escape(about.Title))
	for entry := range entries {
		w.add(&entry)
	}
	w.endWithPictures(about)
	return w.Bytes()
}

type markdownWriter struct {
	document
	zone *time.Location
}

func (w *markdownWriter) add(e *store.Entry) {
	head := escape(e.Head.String())
	switch e.Kind {
	case wire.KindNotice, wire.KindUndo:
		// These are no part of the story.
	case engine.KindSession:
		// A lasting session is one that the table began after a break. Its title is its date.
		if e.Lasting {
			head = time.UnixMilli(e.At).In(w.zone).Format(wire.SessionDate)
		}
		w.section("## "+head, e.Lines, "")
	case wire.KindScene:
		if e.Chapter {
			w.section("### "+head, e.Lines, "")
			w.picture(e.Head.String(), e.Picture)
		} else {
			w.section("*"+head+"*", e.Lines, "")
		}
	case engine.KindEncounter:
		w.section("**"+head+"**", e.Lines, "")
	case engine.KindRound:
		w.section("*"+head+"*", e.Lines, "")
	case wire.KindPost:
		w.section("**"+head+"**", e.Lines, "> ")
	case wire.KindChat:
		w.speech("**"+head+"**:", e.Lines)
	case wire.KindWhisper:
		w.speech("**"+head+"**, in a whisper:", e.Lines)
	default:
		w.event(head, &e.Event)
	}
}

// section writes a title and its paragraphs. Every line of those starts with the prefix.
func (w *markdownWriter) section(title string, paragraphs []engine.Text, prefix string) {
	w.block(title)
	for _, paragraph := range paragraphs {
		w.block(prefix + escapeLines(paragraph.String(), prefix))
	}
}

func (w *markdownWriter) speech(speaker string, lines []engine.Text) {
	item := "- " + speaker
	for _, line := range lines {
		item += " " + escapeLines(line.String(), "  ")
	}
	w.listItem(item)
}

func (w *markdownWriter) event(head string, e *engine.Event) {
	if e.Tag != nil {
		head += " (" + escape(e.Tag.Text) + ")"
	}
	w.listItem("- " + head)
	for _, line := range e.Lines {
		w.listItem("  - " + escapeLines(line.String(), "    "))
	}
}
