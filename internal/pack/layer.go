package pack

import (
	"errors"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Rules lays packs over the built-in ones, in order. Any may use the names of the others. It fails with the faults
// of them all.
func Rules(game engine.Game, files ...*yamlfile.File) (engine.Rules, error) {
	if len(files) == 0 {
		return Builtin(game)
	}
	contents, err := BuiltinContents(game)
	if err != nil {
		return nil, err
	}
	return Lay(game, contents, files...)
}

// Lay is Rules over any content.
func Lay(game engine.Game, contents []any, files ...*yamlfile.File) (engine.Rules, error) {
	s := stack{files: files, withdrawn: map[string]bool{}}
	for _, file := range files {
		contents = append(contents, s.add(game, file))
		if file.Full() {
			return nil, s.faults()
		}
	}
	// A game may stop at its first complaint, so each faulty entry is withdrawn and the game is asked again.
	// It checks every value each time, so large packs get fewer tries.
	rules, err := game.Rules(contents...)
	for tries := yamlfile.AffordableChecks(files); err != nil; tries-- {
		allWithdrawn := s.blame(err)
		if !allWithdrawn || tries <= 0 {
			break
		}
		_, err = game.Rules(contents...)
	}
	if err := s.faults(); err != nil {
		return nil, err
	}
	return rules, err
}

func (s *stack) faults() error {
	faults := make([]error, len(s.files))
	for i, file := range s.files {
		faults[i] = file.Err()
	}
	return errors.Join(faults...)
}

// stack is the packs being laid, with the way from each decoded entry back to its line.
type stack struct {
	files []*yamlfile.File
	lists []*packList
	// withdrawn holds the names, in lower case, of the entries taken out.
	withdrawn map[string]bool
}

// A packList is one list of a pack, both as YAML nodes, which have lines, and as decoded entries.
type packList struct {
	file    *yamlfile.File
	nodes   []*yamlfile.Node
	entries reflect.Value
}

// add decodes a pack, notes its lists, and returns its content.
func (s *stack) add(game engine.Game, file *yamlfile.File) any {
	pack := Decode(file, game).Content
	decoded := reflect.Indirect(reflect.ValueOf(pack))
	for field, entries := range decoded.Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		node := file.Root.Get(key)
		if node == nil || entries.Kind() != reflect.Slice || entries.Len() != len(node.Items) {
			continue
		}
		list := &packList{file, slices.Clone(node.Items), entries}
		s.lists = append(s.lists, list)
		if file.Err() == nil || file.Full() {
			continue
		}
		// What could not be decoded has its fault already, and the game would only add that a value is missing.
		s.withdrawUndecoded(list)
	}
	return pack
}

func (s *stack) withdrawUndecoded(list *packList) {
	kept := 0
	for i, node := range list.nodes {
		if !(&yamlfile.File{}).Decode(node, reflect.New(list.entries.Type().Elem()).Interface()) {
			s.withdrawn[strings.ToLower(nameOf(node))] = true
			continue
		}
		list.nodes[kept] = node
		list.entries.Index(kept).Set(list.entries.Index(i))
		kept++
	}
	list.nodes = list.nodes[:kept]
	list.entries.SetLen(kept)
}

func nameOf(entry *yamlfile.Node) string {
	if name := entry.Get("name"); name != nil {
		return name.Text
	}
	return ""
}

func (s *stack) withdraw(list *packList, i int) {
	s.withdrawn[strings.ToLower(nameOf(list.nodes[i]))] = true
	list.nodes = slices.Delete(list.nodes, i, i+1)
	list.entries.Set(reflect.AppendSlice(list.entries.Slice(0, i), list.entries.Slice(i+1, list.entries.Len())))
}

var quotation = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// blame records each of a game's complaints at the entry that it quotes first, and withdraws that entry.
// It reports whether every complaint had one.
func (s *stack) blame(err error) (placedAll bool) {
	placedAll = true
	complaints := strings.Split(err.Error(), "\n")
	for _, complaint := range complaints[:min(len(complaints), yamlfile.MaxFaults)] {
		var names []string
		for _, quoted := range quotation.FindAllString(complaint, -1) {
			name, _ := strconv.Unquote(quoted) // the games quote with %q
			names = append(names, name)
		}
		list, i := s.find(names, complaint)
		// A name that is unknown only because its entry was withdrawn is no new fault.
		endsWithWithdrawn := len(names) > 0 && s.withdrawn[strings.ToLower(names[len(names)-1])]
		consequence := endsWithWithdrawn && (list == nil || len(names) > 1)
		switch {
		case consequence:
		case list != nil:
			list.file.Fault(lineAt(list.nodes[i], pathOf(err, complaint)), "%s", complaint)
		default:
			file, line := s.section(complaint)
			file.Fault(line, "%s", complaint)
		}
		if list == nil {
			placedAll = false
		} else {
			s.withdraw(list, i)
		}
	}
	return placedAll
}

// pathOf leads from an entry to the key that one of a game's complaints is about, if the complaint knows it.
func pathOf(err error, complaint string) []string {
	if joined, isSeveral := err.(interface{ Unwrap() []error }); isSeveral {
		for _, one := range joined.Unwrap() {
			if path := pathOf(one, complaint); path != nil {
				return path
			}
		}
		return nil
	}
	if fault, has := errors.AsType[*power.Fault](err); has && err.Error() == complaint {
		return fault.Path
	}
	return nil
}

// lineAt follows a path of keys and positions as far as the file has them, and gives the line that it reaches.
func lineAt(node *yamlfile.Node, path []string) int {
	line := node.Line
	for _, step := range path {
		position, notPosition := strconv.Atoi(step)
		key := slices.IndexFunc(node.Entries, func(entry yamlfile.Entry) bool { return entry.Key == step })
		switch {
		case notPosition == nil && position < len(node.Items):
			node = node.Items[position]
			line = node.Line
		case key >= 0:
			line = node.Entries[key].Line
			node = node.Entries[key].Value
		default:
			return line
		}
	}
	return line
}

// find is the last entry with the first of some names, preferring a list of the kind that the complaint starts with.
func (s *stack) find(names []string, complaint string) (found *packList, at int) {
	if len(names) == 0 {
		return nil, 0
	}
	for _, list := range s.lists {
		if found != nil && found.isSubjectOf(complaint) && !list.isSubjectOf(complaint) {
			continue
		}
		hasNames := yamlfile.FieldsOf(list.entries.Type().Elem())["name"] != nil
		if names[0] == "" && !hasNames {
			continue
		}
		for i, node := range list.nodes {
			if strings.EqualFold(nameOf(node), names[0]) {
				found, at = list, i
			}
		}
	}
	return found, at
}

// isSubjectOf reports whether a complaint starts with the name of the entries' type, as in `monster "Orc": …`.
func (list *packList) isSubjectOf(complaint string) bool {
	return strings.HasPrefix(complaint, strings.ToLower(list.entries.Type().Elem().Name()))
}

// section places a complaint about no one entry: at the last key that it mentions, or else in the last file.
func (s *stack) section(complaint string) (*yamlfile.File, int) {
	header := slices.Collect(maps.Keys(yamlfile.FieldsOf(reflect.TypeFor[Header]())))
	for _, file := range slices.Backward(s.files) {
		for _, entry := range file.Root.Entries {
			if !slices.Contains(header, entry.Key) && strings.Contains(complaint, entry.Key) {
				return file, entry.Line
			}
		}
	}
	return s.files[len(s.files)-1], 0
}
