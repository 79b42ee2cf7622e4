// Package journal writes a table's log as a document to keep: in plain Markdown (markdown.go) or in Lonelog
// (lonelog.go). It writes every entry that it is given, so the caller must leave out what the reader may not see.
package journal

import (
	"bytes"
	"fmt"
	"iter"
	"regexp"
	"strings"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/printable"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

// About is what a journal needs to know besides the log.
type About struct {
	// Title is the table's name, and Game the game's.
	Title, Game string
	// Zone is the time zone of the dates.
	Zone *time.Location
	Cast []engine.Member
	// Hero is the reader's own hero, if they have exactly one.
	Hero engine.ID
	// Illustrations are shown after the log. PictureFile gives a picture by its ID, or nil if there is none.
	Illustrations []Illustration
	PictureFile   func(id string) []byte
}

// A Format writes a log, oldest entry first.
type Format func(About, iter.Seq[store.Entry]) []byte

// A document is Markdown that is being written.
type document struct {
	bytes.Buffer
	// inGroup is set while the document ends in a list or a code block, which the next line can continue.
	inGroup bool
	// pictures has the IDs of those that are shown so far.
	pictures []string
}

// block adds a paragraph or a heading.
func (d *document) block(text string) {
	if d.Len() > 0 {
		d.WriteByte('\n')
	}
	fmt.Fprintln(d, text)
	d.inGroup = false
}

// listItem adds a line to the list at the end, or starts a list.
func (d *document) listItem(text string) {
	if !d.inGroup {
		d.WriteByte('\n')
	}
	fmt.Fprintln(d, text)
	d.inGroup = true
}

const fence = "```\n"

// codeLine adds a line to the code block at the end, or starts one. The line must not start with a fence.
func (d *document) codeLine(line string) {
	if d.inGroup {
		d.Truncate(d.Len() - len(fence))
	} else {
		d.WriteString("\n" + fence)
	}
	d.WriteString(line + "\n" + fence)
	d.inGroup = true
}

var (
	markup = regexp.MustCompile("[\\\\`*_\\[\\]<>#|&~$]")
	// listStart matches what would begin a list or a rule at the start of a line.
	listStart = regexp.MustCompile(`^(\d*)([-+=.)])`)
)

// escape makes any text one line of Markdown that reads as it was typed.
func escape(text string) string {
	return listStart.ReplaceAllString(markup.ReplaceAllString(oneLine(text), `\$0`), `$1\$2`)
}

const hardBreak = "  \n"

// escapeLines is escape for text that keeps its lines. Each line after the first starts with indent.
func escapeLines(text, indent string) string {
	var lines []string
	for line := range strings.Lines(text) {
		if escaped := escape(line); escaped != "" {
			lines = append(lines, escaped)
		}
	}
	return strings.Join(lines, hardBreak+indent)
}

func oneLine(text string) string { return strings.Join(strings.Fields(printable.Line(text)), " ") }
