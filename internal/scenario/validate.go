package scenario

import (
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/names"
)

// validateSteps records the faults of every step that can be judged against the opening position.
// A step that may name someone whom the GM has brought in since, or whom a power has summoned, is left until it is
// played.
func (r *runner) validateSteps() {
	newNames := lists.Map(r.rules.Catalog().Foes, func(foe engine.Foe) string { return names.Key(foe.Name) })
	mayBeNew := func(text string) bool {
		text = names.Key(text)
		return slices.ContainsFunc(newNames, func(name string) bool { return strings.Contains(text, name) })
	}
	for _, step := range r.steps {
		r.line = step.line
		if r.file.Full() {
			return
		}
		if step.expect != nil {
			for _, c := range expectationsOf(step.expect) {
				if !mayBeNew(c.name) {
					r.compare(c)
				}
			}
			continue
		}
		cmd, err := parseCommand(step.command, &r.words, r.rules)
		switch {
		case err != nil && !mayBeNew(step.command):
			r.file.Fault(step.line, "%v", err)
		case step.refused:
		case err != nil && cmd.Actor == engine.GM:
			// The names that this step adds are unknown, so any later name may be new.
			newNames = []string{""}
		case cmd.Actor == engine.GM && (cmd.Name != "" || len(cmd.Args) > 0):
			if name := names.Key(cmd.Name); !slices.Contains(newNames, name) {
				newNames = append(newNames, name)
			}
		}
	}
}
