package adventure

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

// maxFaults is how many faults of flow are listed, and how many others.
const maxFaults = 1000

// Fault is one thing wrong with an adventure.
type Fault struct {
	Text string `json:"text"`
	// Path leads to it from the top of the file, by keys and positions. Scene is the ID of the scene that it is in.
	Path  []string `json:"path"`
	Scene string   `json:"scene,omitempty"`
	Line  int      `json:"line,omitempty"`
	// Flow marks a fault in how scenes lead on, which matters only when Deckhand runs the story.
	Flow bool `json:"flow,omitempty"`
	// Kind is set for the faults that an editor may want to word in its own way.
	Kind string `json:"kind,omitempty"`
}

// The kinds of fault that have a name, as the Fault that each begins as.
var (
	noWayOn       = Fault{Kind: "no-way-on", Flow: true}
	emptyLink     = Fault{Kind: "empty-link", Flow: true}
	noOpenChoice  = Fault{Kind: "no-open-choice", Flow: true}
	unreachable   = Fault{Kind: "unreachable", Flow: true}
	noEnding      = Fault{Kind: "no-ending", Flow: true}
	endlessLoop   = Fault{Kind: "endless-loop", Flow: true}
	severalWaysOn = Fault{Kind: "several-ways-on"}
	noFoes        = Fault{Kind: "no-foes"}
	noTurnBack    = Fault{Kind: "no-turn-back"}
)

// IsInScene is false for a fault in the keys at the top, without which a story cannot even be started.
func (f Fault) IsInScene() bool { return len(f.Path) > 1 && f.Path[0] == "scenes" }

// place is a value of the file. Where the value is missing, its line is that of the nearest one around it.
type place struct {
	node *yamlfile.Node
	line int
	path []string
}

func (p place) key(key string) place {
	for _, entry := range p.node.Entries {
		if entry.Key == key {
			return place{entry.Value, entry.Line, with(p.path, key)}
		}
	}
	return place{&yamlfile.Node{}, p.line, with(p.path, key)}
}

func (p place) item(i int) place {
	p.path = with(p.path, strconv.Itoa(i))
	if i >= len(p.node.Items) {
		return p
	}
	return place{p.node.Items[i], p.node.Items[i].Line, p.path}
}

// element is item for a key that may hold one name in place of a list.
func (p place) element(i int) place {
	if p.node.Kind != yamlfile.List {
		return p
	}
	return p.item(i)
}

func (v *validator) report(at place, format string, args ...any) {
	v.record(Fault{Text: fmt.Sprintf(format, args...)}, at)
}

func (v *validator) record(fault Fault, at place) {
	fault.Path = at.path
	fault.Line = at.line
	if fault.IsInScene() {
		i, _ := strconv.Atoi(at.path[1]) // item wrote it
		fault.Scene = v.Scenes[i].ID
	}
	// One mistake may be met several times in a row, as a foe's is for each size of party.
	if n := len(v.faults); n > 0 && v.faults[n-1].Text == fault.Text && slices.Equal(v.faults[n-1].Path, at.path) {
		return
	}
	v.found[fault.Flow]++
	if v.found[fault.Flow] <= maxFaults {
		v.faults = append(v.faults, fault)
	}
}

func (v *validator) require(holds bool, at place, format string, args ...any) {
	v.requireElse(Fault{}, holds, at, format, args...)
}

// requireElse is require for a named kind of fault.
func (v *validator) requireElse(fault Fault, holds bool, at place, format string, args ...any) {
	if !holds {
		fault.Text = fmt.Sprintf(format, args...)
		v.record(fault, at)
	}
}

// reportUnknown suggests another name only for the first few faults, since that is slow.
func (v *validator) reportUnknown(noun, name string, known []string, at place) {
	suggestion := ""
	if v.found[false] < yamlfile.MaxFaults {
		suggestion = yamlfile.Suggest(name, known)
	}
	v.report(at, "unknown %s %s%s", noun, yamlfile.Excerpt(name), suggestion)
}
