package journal

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// Lonelog writes the shorthand of solo players. In it @ starts an action, ? a question, d: the cards drawn,
// -> an outcome, and => what follows. Programs that read Lonelog look only in the code blocks of a numbered scene
// of a numbered session.
func Lonelog(about About, entries iter.Seq[store.Entry]) []byte {
	w := &lonelogWriter{About: about}
	w.block(fmt.Sprintf("---\ntitle: %q\nruleset: %q\n---", oneLine(about.Title), about.Game))
	w.block("# " + escape(about.Title))
	for entry := range entries {
		w.add(&entry)
	}
	w.endWithPictures(about)
	return w.Bytes()
}

type lonelogWriter struct {
	document
	About
	// sessions and scenes count the headings so far.
	sessions, scenes   int
	inSession, inScene bool
	// setting is the title of the latest scene, which may go on in the next session.
	setting string
}

func (w *lonelogWriter) add(e *store.Entry) {
	switch e.Kind {
	case wire.KindTable, wire.KindNotice, wire.KindUndo:
		// These are no part of the story.
	case engine.KindSession:
		w.inSession = false
		w.inScene = false
		for _, line := range e.Lines {
			w.enterScene(e.At)
			w.codeLine("=> " + shorthand(line))
		}
	case wire.KindScene:
		w.scene(e)
	case wire.KindPost:
		w.enterScene(e.At)
		w.block("**" + escape(e.Head.String()) + "**")
		w.narrative(e.Lines)
	case wire.KindChat, wire.KindWhisper:
		w.enterScene(e.At)
		w.dialogue(&e.Event)
	case engine.KindOracle:
		w.enterScene(e.At)
		answer := max(len(e.Lines)-1, 0)
		w.codeLine("? " + shorthand(e.Head))
		w.codeLine("d: draw=" + shorthand(e.Lines[:answer]...) + " -> " + shorthand(e.Lines[answer:]...))
	default:
		w.enterScene(e.At)
		w.event(&e.Event)
	}
}

// enterScene writes the session and scene headings that an entry of the given time needs above it.
func (w *lonelogWriter) enterScene(at int64) {
	if !w.inSession {
		w.sessions++
		date := time.UnixMilli(at).In(w.Zone).Format(time.DateOnly)
		w.block(fmt.Sprintf("## Session %d\n*Date: %s*", w.sessions, date))
	}
	if !w.inScene {
		w.scenes++
		heading := "### S" + strconv.Itoa(w.scenes)
		if w.setting != "" {
			heading += " *" + escape(w.setting) + "*"
		}
		w.block(heading)
	}
	w.inSession = true
	w.inScene = true
}

func (w *lonelogWriter) scene(e *store.Entry) {
	w.inScene = false
	w.setting = ""
	if !e.Chapter {
		return
	}
	title := e.Head.String()
	w.setting = oneLine(lonelogTag.ReplaceAllString(title, "$1"))
	w.enterScene(e.At)
	w.picture(w.setting, e.Picture)
	for _, tag := range lonelogTag.FindAllString(title, -1) {
		w.codeLine(oneLine(tag))
	}
	w.narrative(e.Lines)
}

var (
	// lonelogTag matches [N:Jonah|wounded] and the like, on one line or several, and captures the name.
	lonelogTag = regexp.MustCompile(`\[#?\pL+:([^\[\]|]*)[^\[\]]*\]`)
	notation   = regexp.MustCompile(`^(@[ (]|\? |d:|->|=>|tbl:|gen:|\[#?\pL+:[^\[\]]*\])`)
)

// narrative writes paragraphs as prose. Lines with a tag or a sign of the notation stay as they were typed.
func (w *lonelogWriter) narrative(paragraphs []engine.Text) {
	for _, paragraph := range paragraphs {
		w.paragraph(lonelogTag.ReplaceAllStringFunc(paragraph.String(), oneLine))
	}
}

func (w *lonelogWriter) paragraph(text string) {
	var prose []string
	hasNotation := false
	for line := range strings.Lines(text) {
		line = oneLine(line)
		if !notation.MatchString(line) && !lonelogTag.MatchString(line) {
			prose = append(prose, line)
			continue
		}
		w.prose(prose)
		prose = nil
		// A blank line separates this paragraph's notation from that of the one before.
		if !hasNotation && w.inGroup {
			w.codeLine("")
		}
		if !notation.MatchString(line) {
			line = "=> " + line
		}
		w.codeLine(line)
		hasNotation = true
	}
	w.prose(prose)
}

func (w *lonelogWriter) prose(lines []string) {
	if len(lines) > 0 {
		w.block(escapeLines(strings.Join(lines, "\n"), ""))
	}
}

// inParentheses removes parentheses from a name, which would close those written round it.
var inParentheses = strings.NewReplacer("(", "", ")", "")

func (w *lonelogWriter) dialogue(e *engine.Event) {
	role := "N"
	if e.Actor > 0 {
		role = "PC"
	}
	var manner string
	if e.Kind == wire.KindWhisper {
		manner = "[whispers] "
	}
	speaker := inParentheses.Replace(shorthand(e.Head))
	w.codeLine(fmt.Sprintf(`%s (%s): %s"%s"`, role, speaker, manner, shorthand(e.Lines...)))
}

// action is the first line of an event: "@ Bran draws" for the reader's hero, and "@(Ogre) draws" for anyone else.
func (w *lonelogWriter) action(e *engine.Event) string {
	head := shorthand(e.Head)
	if e.Actor <= 0 {
		return "=> " + head
	}
	if e.Actor == w.Hero {
		return "@ " + head
	}
	// Those who have left the cast are named only by the entry.
	var name string
	if i := slices.IndexFunc(w.Cast, func(m engine.Member) bool { return m.ID == e.Actor }); i >= 0 {
		name = oneLine(w.Cast[i].Name)
	} else if i := slices.IndexFunc(e.Head, func(span engine.Span) bool { return span.Strong }); i >= 0 {
		name = oneLine(e.Head[i].Text)
	}
	if name == "" {
		return "=> " + head
	}
	return "@(" + inParentheses.Replace(name) + ") " + strings.TrimPrefix(head, name+" ")
}

// event puts the outcome on the first line that has cards in it, or else on a line of its own.
func (w *lonelogWriter) event(e *engine.Event) {
	var outcome string
	if e.Tag != nil {
		outcome = " -> " + oneLine(e.Tag.Text)
	}
	cardLine := slices.IndexFunc(e.Lines, hasCard)
	w.codeLine(w.action(e))
	if cardLine < 0 && outcome != "" {
		w.codeLine(strings.TrimSpace(outcome))
	}
	for i, line := range e.Lines {
		if i == cardLine && outcome != "" {
			w.codeLine("d: " + shorthand(line) + outcome)
		} else {
			w.codeLine("=> " + shorthand(line))
		}
	}
}

func hasCard(line engine.Text) bool {
	return slices.ContainsFunc(line, func(span engine.Span) bool { return span.Card != card.None })
}

// shorthand joins text into one line, with cards in Lonelog's plain letters.
func shorthand(lines ...engine.Text) string {
	var b strings.Builder
	for _, line := range lines {
		for _, span := range line {
			b.WriteString(span.Card.String() + span.Text)
		}
		b.WriteByte(' ')
	}
	return oneLine(b.String())
}
