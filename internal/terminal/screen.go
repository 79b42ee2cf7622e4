// Package terminal plays one seat of a table in a terminal. Like the page, it draws views and fills in moves, and holds no rules.
package terminal

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/printable"
)

// ErrQuit means that the player has left, or that the input has run out.
var ErrQuit = errors.New("the player has left")

var errBack = errors.New("the player has gone back")

// Screen is a keyboard and somewhere to print.
type Screen struct {
	In     *bufio.Scanner
	Out    io.Writer
	Width  int
	Colour bool
	// Echo prints what is read, so that piped play reads like typed play.
	Echo bool

	gapped bool
}

const (
	bold      = "1"
	faint     = "2"
	redCard   = "1;31;107"
	blackCard = "1;30;107"
)

var (
	tones   = map[string]string{engine.Good: "32", engine.Even: "33", engine.Harm: "31", engine.Gold: "1;33", engine.Off: faint}
	escapes = regexp.MustCompile("\x1b\\[[0-9;]*m")
)

// paint is the only way for a table's words to reach the screen, so that none of them can control it.
func (s *Screen) paint(style, words string) string {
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
		return s.paint(redCard, c.Pretty())
	}
	return s.paint(blackCard, c.Pretty())
}

func (s *Screen) text(text engine.Text) string {
	var b strings.Builder
	for _, span := range text {
		switch {
		case span.Card != card.None:
			b.WriteString(s.card(span.Card))
		case span.Strong:
			b.WriteString(s.paint(bold, span.Text))
		default:
			b.WriteString(s.paint("", span.Text))
		}
	}
	return b.String()
}

func widthOf(painted string) int {
	return utf8.RuneCountInString(escapes.ReplaceAllString(painted, ""))
}

// say prints painted words after a lead, and wraps them under their start.
func (s *Screen) say(lead, painted string) {
	line, indent, empty := lead, strings.Repeat(" ", widthOf(lead)), true
	for word := range strings.FieldsSeq(painted) {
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
		s.gapped = false
	}
}

// gap leaves one blank line, however often it is asked for.
func (s *Screen) gap() {
	if !s.gapped {
		fmt.Fprintln(s.Out)
	}
	s.gapped = true
}

func (s *Screen) heading(title string) {
	s.gap()
	s.say("", s.paint(bold, title))
}

func (s *Screen) warn(words string) { s.say("! ", s.paint(tones[engine.Harm], words)) }

func joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

// read gives a line, or what Enter alone stands for.
func (s *Screen) read(usual string) (string, error) {
	if usual != "" {
		fmt.Fprintf(s.Out, "[%s] ", s.paint("", usual))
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
		fmt.Fprintln(s.Out, s.paint("", line))
	}
	if strings.EqualFold(line, "q") {
		return "", ErrQuit
	}
	return cmp.Or(line, usual), nil
}

// An option is a numbered line of painted words.
type option struct {
	words string
	// alias can be typed in place of the number.
	alias string
	usual bool
}

func (s *Screen) option(label, hint string) option {
	return option{words: joined(" – ", s.paint("", label), s.paint(faint, hint))}
}

// list prints options, and gives the numbers that Enter stands for.
func (s *Screen) list(options []option) string {
	var usual []string
	for i, o := range options {
		s.say(fmt.Sprintf("%3d  ", i+1), o.words)
		if o.usual {
			usual = append(usual, strconv.Itoa(i+1))
		}
	}
	return strings.Join(usual, " ")
}

// picked reads the places of some options, or gives false.
func picked(line string, options []option) ([]int, bool) {
	var places []int
	for word := range strings.FieldsSeq(strings.ReplaceAll(line, ",", " ")) {
		place := -1
		for i, o := range options {
			if !slices.Contains(places, i) && (word == strconv.Itoa(i+1) || strings.EqualFold(word, o.alias)) {
				place = i
				break
			}
		}
		if place < 0 {
			return nil, false
		}
		places = append(places, place)
	}
	return places, true
}

// pick asks until it has from least to most of the options.
func (s *Screen) pick(options []option, least, most int) ([]int, error) {
	usual := s.list(options)
	for {
		line, err := s.read(usual)
		switch {
		case err != nil:
			return nil, err
		case strings.EqualFold(line, "b"):
			return nil, errBack
		case line == "0":
			line = ""
		}
		if places, ok := picked(line, options); ok && len(places) >= least && len(places) <= most {
			return places, nil
		}
		how := "a number"
		if most > 1 {
			how = fmt.Sprintf("%d to %d numbers, with spaces between,", max(least, 1), most)
		}
		if how += fmt.Sprintf(" from 1 to %d", len(options)); least == 0 {
			how += ", 0 for none"
		}
		s.warn("Type " + how + ", b to go back, or q to quit.")
	}
}

// Choose asks for one of some choices, of which the first is the usual one.
func (s *Screen) Choose(question string, choices []engine.Choice) (int, error) {
	options := make([]option, len(choices))
	for i, choice := range choices {
		options[i] = s.option(choice.Label, choice.Hint)
		options[i].alias, options[i].usual = choice.Value, i == 0
	}
	s.heading(question)
	for {
		places, err := s.pick(options, 1, 1)
		if err == nil {
			return places[0], nil
		} else if !errors.Is(err, errBack) {
			return 0, err
		}
	}
}
