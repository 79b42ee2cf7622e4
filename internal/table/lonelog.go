package table

import (
	"context"
	"fmt"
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

// LonelogJournal is the log in the shorthand of solo players: @ an action, ? a question, d: cards, -> an outcome, => what follows.
func (h *Hub) LonelogJournal(ctx context.Context, id string, query *wire.JournalQuery) (File, error) {
	v, zone, err := h.openJournal(ctx, id, query)
	if err != nil {
		return File{}, err
	}
	l := &lonelog{journal: journal{zone: zone}, cast: v.room.Cast}
	own := slices.DeleteFunc(v.room.heroes(), func(m engine.Member) bool { return v.room.runner(m.ID) != v.seat })
	if len(own) == 1 {
		l.hero = own[0].ID
	}
	title := v.room.Settings.Name
	rules, _ := h.rulesAt(&v.position)
	l.block(fmt.Sprintf("---\ntitle: %q\nruleset: %q\n---", oneLine(title), rules.Info().Title))
	l.block("# " + escape(title))
	err = v.retell(ctx, l.add)
	return File{fileName(title, "-lonelog.md"), l.Bytes()}, err
}

// Programs that read Lonelog look only in the code blocks of a numbered scene of a numbered session.
type lonelog struct {
	journal
	cast []engine.Member
	// hero is the reader's own, if they have just one. Anyone else's action carries their name.
	hero               engine.ID
	sessions, scenes   int
	inSession, inScene bool
	// setting is the title of the latest scene, which may go on in the next session.
	setting string
}

func (l *lonelog) add(e *store.Entry) {
	switch e.Kind {
	case wire.KindTable, wire.KindNotice, wire.KindUndo:
	case engine.KindSession:
		l.inSession, l.inScene = false, false
		for _, line := range e.Lines {
			l.enterScene(e.At)
			l.note("=> " + shorthand(line))
		}
	case wire.KindScene:
		l.scene(e)
	case wire.KindPost:
		l.enterScene(e.At)
		l.block("**" + escape(e.Head.String()) + "**")
		l.narrative(e.Lines)
	case wire.KindChat, wire.KindWhisper:
		l.enterScene(e.At)
		l.dialogue(&e.Event)
	case engine.KindOracle:
		l.enterScene(e.At)
		answer := max(len(e.Lines)-1, 0)
		l.note("? " + shorthand(e.Head))
		l.note("d: draw=" + shorthand(e.Lines[:answer]...) + " -> " + shorthand(e.Lines[answer:]...))
	default:
		l.enterScene(e.At)
		l.happening(&e.Event)
	}
}

// enterScene writes the headings that are still lacking above something that happened at some time.
func (l *lonelog) enterScene(at int64) {
	if !l.inSession {
		l.sessions++
		l.block(fmt.Sprintf("## Session %d\n*Date: %s*", l.sessions, time.UnixMilli(at).In(l.zone).Format(time.DateOnly)))
	}
	if !l.inScene {
		l.scenes++
		heading := "### S" + strconv.Itoa(l.scenes)
		if l.setting != "" {
			heading += " *" + escape(l.setting) + "*"
		}
		l.block(heading)
	}
	l.inSession, l.inScene = true, true
}

func (l *lonelog) scene(e *store.Entry) {
	l.inScene, l.setting = false, ""
	if !e.Chapter {
		return
	}
	title := e.Head.String()
	l.setting = oneLine(lonelogTag.ReplaceAllString(title, "$1"))
	l.enterScene(e.At)
	for _, tag := range lonelogTag.FindAllString(title, -1) {
		l.note(oneLine(tag))
	}
	l.narrative(e.Lines)
}

var (
	// lonelogTag matches [N:Jonah|wounded] and the like, on one line or several, and captures the name.
	lonelogTag = regexp.MustCompile(`\[#?\pL+:([^\[\]|]*)[^\[\]]*\]`)
	notation   = regexp.MustCompile(`^(@[ (]|\? |d:|->|=>|tbl:|gen:|\[#?\pL+:[^\[\]]*\])`)
)

// narrative writes paragraphs as prose, except for lines with a tag or a sign of the notation, which stay as they were typed.
func (l *lonelog) narrative(paragraphs []engine.Text) {
	for _, paragraph := range paragraphs {
		var prose []string
		endProse := func() {
			if len(prose) > 0 {
				l.block(escapeLines(strings.Join(prose, "\n"), ""))
			}
			prose = nil
		}
		first := true
		for line := range strings.Lines(lonelogTag.ReplaceAllStringFunc(paragraph.String(), oneLine)) {
			line = oneLine(line)
			if !notation.MatchString(line) && !lonelogTag.MatchString(line) {
				prose = append(prose, line)
				continue
			}
			endProse()
			if first && l.inList {
				l.note("")
			}
			if !notation.MatchString(line) {
				line = "=> " + line
			}
			l.note(line)
			first = false
		}
		endProse()
	}
}

// inParentheses keeps a name from closing the parentheses round it.
var inParentheses = strings.NewReplacer("(", "", ")", "")

func (l *lonelog) dialogue(e *engine.Event) {
	role, manner := "N", ""
	if e.Actor > 0 {
		role = "PC"
	}
	if e.Kind == wire.KindWhisper {
		manner = "[whispers] "
	}
	l.note(fmt.Sprintf(`%s (%s): %s"%s"`, role, inParentheses.Replace(shorthand(e.Head)), manner, shorthand(e.Lines...)))
}

// action is the first line of a happening: "@ Bran draws" for the reader's hero, and "@(Ogre) draws" for anyone else.
func (l *lonelog) action(e *engine.Event) string {
	head := shorthand(e.Head)
	if e.Actor <= 0 {
		return "=> " + head
	}
	if e.Actor == l.hero {
		return "@ " + head
	}
	// Those who have left the cast are named only by the entry.
	var name string
	if i := slices.IndexFunc(l.cast, func(m engine.Member) bool { return m.ID == e.Actor }); i >= 0 {
		name = oneLine(l.cast[i].Name)
	} else if i := slices.IndexFunc(e.Head, func(span engine.Span) bool { return span.Strong }); i >= 0 {
		name = oneLine(e.Head[i].Text)
	}
	if name == "" {
		return "=> " + head
	}
	return "@(" + inParentheses.Replace(name) + ") " + strings.TrimPrefix(head, name+" ")
}

// happening gives the outcome to the first line that has cards in it.
func (l *lonelog) happening(e *engine.Event) {
	var outcome string
	if e.Tag != nil {
		outcome = " -> " + oneLine(e.Tag.Text)
	}
	played := slices.IndexFunc(e.Lines, func(line engine.Text) bool {
		return outcome != "" && slices.ContainsFunc(line, func(span engine.Span) bool { return span.Card != card.None })
	})
	l.note(l.action(e))
	if played < 0 && outcome != "" {
		l.note(strings.TrimSpace(outcome))
	}
	for i, line := range e.Lines {
		if i == played {
			l.note("d: " + shorthand(line) + outcome)
		} else {
			l.note("=> " + shorthand(line))
		}
	}
}

const fence = "```\n"

// note adds a line to the block of notation at the end, or starts one. Each line starts with a sign, so none can close it.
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
	return oneLine(b.String())
}
