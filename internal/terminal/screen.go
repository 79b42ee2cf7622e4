// Package terminal plays one seat of a table in a terminal. Like the page, it draws views and fills in moves, and
// holds no rules.
//
// screen.go prints and reads lines, options.go asks for numbered choices, and draw.go prints views and the log.
// player.go is the main loop, menu.go offers the moves, and move_form.go and foes.go ask for a move's details.
package terminal

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/printable"
)

// ErrQuit means that the player has left, or that the input has run out.
var ErrQuit = errors.New("the player has left")

var errBack = errors.New("the player has gone back")

// Screen reads lines from a keyboard and prints wrapped, coloured text.
type Screen struct {
	In     *bufio.Scanner
	Out    io.Writer
	Width  int
	Colour bool
	// Echo prints what is read, so that piped play reads like typed play.
	Echo bool

	// afterBlank is set when the last line printed was blank.
	afterBlank bool
}

const (
	// These are the parameters of ANSI colour codes.
	bold      = "1"
	faint     = "2"
	redCard   = "1;31;107"
	blackCard = "1;30;107"
)

var (
	tones = map[string]string{
		engine.Good: "32", engine.Even: "33", engine.Harm: "31", engine.Gold: "1;33", engine.Off: faint,
	}
	escapes = regexp.MustCompile("\x1b\\[[0-9;]*m")
)

// styled removes control codes from a text, and colours it. All text from a table must pass through it.
func (s *Screen) styled(style, words string) string {
	words = printable.Line(words)
	if !s.Colour || style == "" || words == "" {
		return words
	}
	return "\x1b[" + style + "m" + words + "\x1b[0m"
}

func (s *Screen) card(c card.Card) string {
	switch {
	case c == card.None:
		return "[?]"
	case c.Suit() == card.Hearts || c.Suit() == card.Diamonds:
		return s.styled(redCard, c.Pretty())
	}
	return s.styled(blackCard, c.Pretty())
}

func (s *Screen) text(text engine.Text) string {
	var b strings.Builder
	for _, span := range text {
		switch {
		case span.Card != card.None:
			b.WriteString(s.card(span.Card))
		case span.Strong:
			b.WriteString(s.styled(bold, span.Text))
		default:
			b.WriteString(s.styled("", span.Text))
		}
	}
	return b.String()
}

func widthOf(styledText string) int {
	return utf8.RuneCountInString(escapes.ReplaceAllString(styledText, ""))
}

// printWrapped prints a prefix and a styled text. Lines that wrap are indented to the width of the prefix.
func (s *Screen) printWrapped(prefix, styledText string) {
	line := prefix
	indent := strings.Repeat(" ", widthOf(prefix))
	empty := true
	for word := range strings.FieldsSeq(styledText) {
		if !empty && widthOf(line)+1+widthOf(word) > s.Width {
			fmt.Fprintln(s.Out, line)
			line, empty = indent, true
		}
		if !empty {
			line += " "
		}
		line, empty = line+word, false
	}
	if !empty {
		fmt.Fprintln(s.Out, line)
		s.afterBlank = false
	}
}

// blankLine prints a blank line, unless the last line was one.
func (s *Screen) blankLine() {
	if !s.afterBlank {
		fmt.Fprintln(s.Out)
	}
	s.afterBlank = true
}

func (s *Screen) heading(title string) {
	s.blankLine()
	s.printWrapped("", s.styled(bold, title))
}

func (s *Screen) warn(words string) { s.printWrapped("! ", s.styled(tones[engine.Harm], words)) }

func joinNonEmpty(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

// readLine returns the next line of input, or the default if that is empty. A "q" gives ErrQuit.
func (s *Screen) readLine(defaultLine string) (string, error) {
	if defaultLine != "" {
		fmt.Fprintf(s.Out, "[%s] ", s.styled("", defaultLine))
	}
	fmt.Fprint(s.Out, "> ")
	if !s.In.Scan() {
		fmt.Fprintln(s.Out)
		if err := s.In.Err(); err != nil {
			return "", fmt.Errorf("cannot read the input: %w", err)
		}
		return "", ErrQuit
	}
	line := strings.TrimSpace(s.In.Text())
	if s.Echo {
		fmt.Fprintln(s.Out, s.styled("", line))
	}
	if strings.EqualFold(line, "q") {
		return "", ErrQuit
	}
	return cmp.Or(line, defaultLine), nil
}
