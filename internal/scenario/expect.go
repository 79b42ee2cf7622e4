package scenario

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

// expectation is one value of an expect. Name is empty for a key at the top.
type expectation struct {
	name string
	yamlfile.Entry
}

func expectationsOf(expect *yamlfile.Node) []expectation {
	var expectations []expectation
	for _, entry := range expect.Entries {
		if entry.Value.Kind != yamlfile.Mapping {
			expectations = append(expectations, expectation{Entry: entry})
		}
		for _, inner := range entry.Value.Entries {
			expectations = append(expectations, expectation{entry.Key, inner})
		}
	}
	return expectations
}

// compare gives what an expectation wants and what was found, as text, if they differ. An expectation that makes no
// sense is recorded as a fault of the file.
func (r *runner) compare(c expectation) (expected, found string) {
	who, label := engine.Nobody, c.Key
	if c.name != "" {
		var err error
		who, err = r.words.find(c.name)
		if err != nil {
			r.file.Fault(c.Line, "%v", err)
			return "", ""
		}
		label = c.name + "’s " + c.Key
		present := slices.ContainsFunc(r.state.Roster(), func(m engine.Member) bool { return m.ID == who })
		if who != engine.GM && !present {
			return label, "that " + c.name + " has left the game"
		}
	}
	got, err := r.state.Observe(who, c.Key)
	if err != nil {
		if _, unknown := r.words.find(c.Key); unknown == nil && who == engine.Nobody {
			err = fmt.Errorf("%s takes keys with values, such as {hand: [Kh]}", c.Key)
		}
		r.file.Fault(c.Line, "expect: %v", err)
		return "", ""
	}
	want := reflect.New(reflect.TypeOf(got))
	if kind := want.Elem().Kind(); c.Value.Null() && (kind == reflect.Int || kind == reflect.Bool) {
		r.file.Fault(c.Line, "%s has no value", c.Key)
		return "", ""
	}
	decoded := r.file.DecodeKey(c.Key, c.Value, want.Interface())
	if !decoded || same(want.Elem().Interface(), got) {
		return "", ""
	}
	if c.Line != r.line {
		label += fmt.Sprintf(" (line %d)", c.Line)
	}
	return label + " to be " + show(want.Elem().Interface()), c.Key + " " + show(got)
}

func same(want, got any) bool {
	if got, isText := got.(string); isText {
		word := strings.ToLower(want.(string))
		if suit, err := card.ParseSuit(word); err == nil && got == suit.String() {
			return true
		}
		if got == "" && slices.Contains([]string{"none", "nobody", "null"}, word) {
			return true
		}
	}
	switch got := got.(type) {
	case string:
		return sameWords(show(want), show(got))
	case []string:
		return slices.EqualFunc(byKey(want.([]string)), byKey(got), sameWords)
	}
	return strings.EqualFold(show(want), show(got))
}

// sameWords matches as names do, except that the sign of a number counts.
func sameWords(a, b string) bool {
	return names.Same(a, b) && len(negative.FindAllString(a, -1)) == len(negative.FindAllString(b, -1))
}

var negative = regexp.MustCompile(`(^|[^\pL\pN])[-−]\d`)

func byKey(list []string) []string {
	compare := func(a, b string) int { return strings.Compare(names.Key(a), names.Key(b)) }
	return slices.SortedFunc(slices.Values(list), compare)
}

// show writes a value with its lists sorted, since their order does not count.
func show(value any) string {
	switch value := value.(type) {
	case card.Pile:
		return bracket(cardNames(value))
	case []string:
		return bracket(slices.SortedFunc(slices.Values(value), func(a, b string) int {
			return strings.Compare(strings.ToLower(a), strings.ToLower(b))
		}))
	case string:
		if value == "" {
			return "none"
		}
		return singleSpaced(value)
	}
	return fmt.Sprint(value)
}

func cardNames(pile card.Pile) []string {
	return strings.Fields(card.Pile(slices.Sorted(slices.Values(pile))).String())
}

func bracket(items []string) string { return "[" + strings.Join(items, ", ") + "]" }

func (r *runner) expect(n *yamlfile.Node) error {
	if err := r.playForced(); err != nil {
		return err
	}
	var expected, found []string
	for _, c := range expectationsOf(n) {
		if want, got := r.compare(c); want != "" {
			expected = append(expected, want)
			found = append(found, got)
		}
	}
	if err := r.file.Err(); err != nil || len(expected) == 0 {
		return err
	}
	return r.fail(strings.Join(expected, "; "), strings.Join(found, "; "))
}
