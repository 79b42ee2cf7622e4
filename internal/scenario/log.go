package scenario

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/printable"
)

var headings = map[string]string{engine.KindSession: "====", engine.KindEncounter: "==", engine.KindRound: "--"}

// PrintEvent writes an event for a terminal, with its secrets.
func PrintEvent(w io.Writer, event engine.Event) {
	head := event.Head.String()
	if bar, divides := headings[event.Kind]; divides {
		fmt.Fprintln(w)
		head = bar + " " + head + " " + bar
	}
	if event.Tag != nil {
		head += " [" + event.Tag.Text + "]"
	}
	rules := slices.DeleteFunc(slices.Clone(event.Rules), func(rule string) bool { return rule == "" })
	if len(rules) > 0 {
		head += " (" + strings.Join(rules, ", ") + ")"
	}
	fmt.Fprintln(w, printable.Line(head))
	for _, line := range event.Lines {
		fmt.Fprintln(w, "    "+printable.Line(line.String()))
	}
}
