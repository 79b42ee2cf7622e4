package terminal

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// An option is one numbered line of a menu. Its words are already styled.
type option struct {
	words string
	// alias can be typed in place of the number.
	alias string
	// isDefault marks the options that Enter alone chooses.
	isDefault bool
}

func (s *Screen) option(label, hint string) option {
	return option{words: joinNonEmpty(" – ", s.styled("", label), s.styled(faint, hint))}
}

// printOptions prints options, and gives the numbers that Enter stands for.
func (s *Screen) printOptions(options []option) string {
	var defaultLine []string
	for i, o := range options {
		s.printWrapped(fmt.Sprintf("%3d  ", i+1), o.words)
		if o.isDefault {
			defaultLine = append(defaultLine, strconv.Itoa(i+1))
		}
	}
	return strings.Join(defaultLine, " ")
}

// parseChoice returns the indexes of the options that a line names, or false if it names anything else.
func parseChoice(line string, options []option) ([]int, bool) {
	var indexes []int
	for word := range strings.FieldsSeq(strings.ReplaceAll(line, ",", " ")) {
		index := -1
		for i, o := range options {
			named := word == strconv.Itoa(i+1) || strings.EqualFold(word, o.alias)
			if named && !slices.Contains(indexes, i) {
				index = i
				break
			}
		}
		if index < 0 {
			return nil, false
		}
		indexes = append(indexes, index)
	}
	return indexes, true
}

// pick prints options, and asks until the number chosen is from least to most. It returns their indexes.
func (s *Screen) pick(options []option, least, most int) ([]int, error) {
	defaultLine := s.printOptions(options)
	for {
		line, err := s.readLine(defaultLine)
		switch {
		case err != nil:
			return nil, err
		case strings.EqualFold(line, "b"):
			return nil, errBack
		case line == "0":
			line = ""
		}
		if indexes, ok := parseChoice(line, options); ok && len(indexes) >= least && len(indexes) <= most {
			return indexes, nil
		}
		how := "a number"
		if most > 1 {
			how = fmt.Sprintf("%d to %d numbers, with spaces between,", max(least, 1), most)
		}
		how += fmt.Sprintf(" from 1 to %d", len(options))
		if least == 0 {
			how += ", 0 for none"
		}
		s.warn("Type " + how + ", b to go back, or q to quit.")
	}
}

// Choose asks for one of some choices, and returns its index. The first is the default.
func (s *Screen) Choose(question string, choices []engine.Choice) (int, error) {
	options := make([]option, len(choices))
	for i, choice := range choices {
		options[i] = s.option(choice.Label, choice.Hint)
		options[i].alias, options[i].isDefault = choice.Value, i == 0
	}
	s.heading(question)
	for {
		indexes, err := s.pick(options, 1, 1)
		if err == nil {
			return indexes[0], nil
		} else if !errors.Is(err, errBack) {
			return 0, err
		}
	}
}
