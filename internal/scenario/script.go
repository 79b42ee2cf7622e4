package scenario

import (
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

// header is the keys that every game's scenarios have.
type header struct {
	About    string         `json:"about"`
	System   string         `json:"system"`
	Options  engine.Options `json:"options"`
	Packs    *int           `json:"packs"`
	With     []string       `json:"with"`
	Discards card.Pile      `json:"discards"`
	Seed     *int64         `json:"seed"`
	// Steps are read from their nodes, which have lines.
	Steps any `json:"steps"`
}

// script is a scenario as read. Its commands are still text, because the names in them depend on the play so far.
type script struct {
	header
	file  *yamlfile.File
	rules engine.Rules
	// setup is the game's own keys.
	setup *yamlfile.Node
	steps []step
	next  []nextCard
}

type step struct {
	line    int
	command string
	refused bool
	expect  *yamlfile.Node
}

// readScript records the faults that need no game in progress. It is nil if they leave nothing to arrange.
func readScript(file *yamlfile.File, find func(string) (engine.Rules, error)) *script {
	s := &script{file: file}
	s.setup = file.DecodeSome(file.Root, &s.header)
	if s.System == "" {
		file.Fault(s.lineOf("system"), "this is not a scenario: it needs a line such as \"system: suits\"")
		return nil
	}
	var err error
	s.rules, err = find(strings.ToLower(s.System))
	if err != nil {
		file.Fault(s.lineOf("system"), "%v", err)
		return nil
	}
	if len(s.With) > 0 {
		if err := s.layPacks(); err != nil {
			file.Fault(s.lineOf("with"), "%v", err)
			return nil
		}
	}
	file.Decode(s.setup, s.rules.NewSetup())
	s.resolveOptions()
	if s.Packs != nil && (*s.Packs < 1 || *s.Packs > engine.MaxPacks) {
		file.Fault(s.lineOf("packs"), "packs: a table has 1 to %d packs, not %d (D4)", engine.MaxPacks, *s.Packs)
	}
	valid := file.Err() == nil
	s.readSteps(file.Root.Get("steps"))
	if !valid {
		return nil
	}
	return s
}

// lineOf is the line of a key at the top, or else the first.
func (s *script) lineOf(key string) int {
	for _, entry := range s.file.Root.Entries {
		if entry.Key == key {
			return entry.Line
		}
	}
	return s.file.Root.Line
}

func (s *script) resolveOptions() {
	info := s.rules.Info()
	if options := s.file.Root.Get("options"); options != nil {
		for _, entry := range options.Entries {
			_, err := info.Resolve(engine.Options{entry.Key: entry.Value.Text})
			if err != nil && entry.Value.Kind == yamlfile.Scalar {
				s.file.Fault(entry.Line, "%v", err)
			}
		}
	}
	s.Options, _ = info.Resolve(s.Options) // each fault is recorded above, at its own line
}

func (s *script) readSteps(steps *yamlfile.Node) {
	if steps == nil || steps.Kind != yamlfile.List {
		s.file.Fault(s.lineOf("steps"), "a scenario needs steps: a list with a line such as \"- gm fight\" for each")
		return
	}
	for _, n := range steps.Items {
		switch {
		case n.Kind == yamlfile.Scalar && strings.TrimSpace(n.Text) != "":
			isNext := s.readNext(n)
			if !isNext {
				s.steps = append(s.steps, step{line: n.Line, command: n.Text})
			}
		case len(n.Entries) == 1:
			s.readKeyed(n.Entries[0])
		case len(n.Entries) > 1:
			extra := n.Entries[1]
			s.file.Fault(extra.Line, "%s needs a step of its own, or more indentation", yamlfile.Excerpt(extra.Key))
		default:
			s.file.Fault(n.Line, "expected a step, but found %s", n.Describe())
		}
	}
}

func (s *script) readKeyed(entry yamlfile.Entry) {
	switch value := entry.Value; {
	case entry.Key == "expect" && value.Kind == yamlfile.Mapping:
		s.steps = append(s.steps, step{line: entry.Line, expect: value})
	case entry.Key == "expect":
		s.file.Fault(entry.Line, "expect takes keys with values, such as {deck: 40}, but found %s", value.Describe())
	case entry.Key == "refused" && value.Kind == yamlfile.Scalar && !value.Null():
		s.steps = append(s.steps, step{line: entry.Line, command: value.Text, refused: true})
	case entry.Key == "refused":
		s.file.Fault(entry.Line, "refused takes a command, but found %s", value.Describe())
	case entry.Key == "next":
		s.file.Fault(entry.Line, "write next without a colon: \"next 3h 9s\"")
	case strings.Contains(entry.Key, " "):
		s.file.Fault(entry.Line, "a step that holds a colon must be in quotes")
	default:
		suggestion := yamlfile.Suggest(entry.Key, []string{"expect", "refused"})
		s.file.Fault(entry.Line, "unknown step %s%s", yamlfile.Excerpt(entry.Key), suggestion)
	}
}

// readNext queues the cards of a next line, and says whether it is one.
func (s *script) readNext(n *yamlfile.Node) bool {
	words := strings.Fields(n.Text)
	if !strings.EqualFold(words[0], "next") {
		return false
	}
	cards, err := card.ParsePile(strings.Join(words[1:], " "))
	switch {
	case err != nil && s.castStartsWithNext():
		return false
	case err != nil:
		s.file.Fault(n.Line, "%v", err)
	case len(cards) == 0:
		s.file.Fault(n.Line, "next needs at least one card")
	}
	for _, c := range cards {
		s.next = append(s.next, nextCard{c, n.Line})
	}
	return true
}

func (s *script) castStartsWithNext() bool {
	for _, name := range namesIn(s.setup.Get("cast")) {
		if first, _, _ := strings.Cut(name.Text, " "); strings.EqualFold(first, "next") {
			return true
		}
	}
	return false
}

// namesIn finds the value of every name key, outermost first: characters, spells and so on.
func namesIn(n *yamlfile.Node) []*yamlfile.Node {
	if n == nil {
		return nil
	}
	var names []*yamlfile.Node
	if name := n.Get("name"); name != nil && name.Text != "" {
		names = append(names, name)
	}
	for _, entry := range n.Entries {
		names = append(names, namesIn(entry.Value)...)
	}
	for _, item := range n.Items {
		names = append(names, namesIn(item)...)
	}
	return names
}

// lineOfComplaint is the line of the character whom a game's complaint about the cast names, or else of the cast.
func (s *script) lineOfComplaint(complaint string) int {
	line := s.lineOf("cast")
	cast := s.setup.Get("cast")
	if cast == nil {
		return line
	}
	longest := 2 // a name of one letter is in almost any complaint
	for _, member := range cast.Items {
		name := member.Get("name")
		if name != nil && len(name.Text) >= longest && strings.Contains(complaint, name.Text) {
			line = name.Line
			longest = len(name.Text)
		}
	}
	return line
}
