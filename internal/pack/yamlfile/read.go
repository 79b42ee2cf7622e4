// Package yamlfile is the strict YAML reader for packs, adventures and scenarios. It finds every fault with its line,
// and bounds what a file may cost to read.
package yamlfile

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"
)

// File is a YAML file whose top is a mapping. It gathers faults, so that one run reports them all.
type File struct {
	Name string
	Root *Node

	encoding Encoding
	faults   Faults
	// found counts faults, whether or not they were kept.
	found int
	// comparisons is the work of looking up the names that the file uses.
	comparisons int
}

// Read parses a file. It fails only if there is nothing to go on with: lesser faults wait in Err.
func Read(name string, data []byte) (*File, error) {
	file := &File{Name: name}
	if err := file.parse(data); err != nil {
		fault := faultOf(err)
		file.Fault(fault.Line, "%s", fault.Cause)
		return nil, file.Err()
	}
	return file, nil
}

// EncodingNotice says which encoding was taken, or is empty for a file in Unicode.
func (f *File) EncodingNotice() string {
	if f.encoding.Unicode() {
		return ""
	}
	return fmt.Sprintf("%s: the file is not Unicode, and was read as %s: if any letters are wrong, save it as UTF-8", f.Name, f.encoding)
}

func faultOf(err error) Fault {
	if fault, ours := errors.AsType[Fault](err); ours {
		return fault
	}
	syntax, located := errors.AsType[*yaml.LoadError](err)
	if !located {
		return Fault{Cause: err.Error()}
	}
	line, message := syntax.Mark.Line, syntax.Message
	switch {
	case strings.Contains(message, "max depth"):
		return tooDeep(line)
	case strings.HasPrefix(message, "unknown anchor"):
		name := strings.TrimSuffix(strings.TrimPrefix(message, "unknown anchor '"), "' referenced")
		return noAnchor(line, name)
	case strings.Contains(message, "tab character"):
		message = "indent with spaces, not tabs"
	case strings.Contains(message, "cannot start any token"):
		message = "indent with spaces, not tabs, and put quotes round a value that starts with @, % or `"
	case strings.Contains(message, "not allowed in this context"), strings.Contains(message, "did not find expected key"):
		message += " (check the indentation, and put quotes round a whole value that holds a colon or starts with a quote)"
	case syntax.ContextMark.Line > 0 && !strings.Contains(syntax.ContextMsg, "block"):
		// What was never closed is found out far below the line that needs mending.
		line = syntax.ContextMark.Line
		message = syntax.ContextMsg + ", " + message
	}
	return Fault{Line: line, Cause: "this is not valid YAML: " + message}
}

func noAnchor(line int, name string) Fault {
	return Fault{Line: line, Cause: "no earlier value has the anchor " + Excerpt("&"+name)}
}

func (f *File) parse(data []byte) error {
	text, encoding, err := Text(data, "")
	if err != nil {
		return err
	}
	f.encoding = encoding
	if err := checkSize(text); err != nil {
		return err
	}
	limits := loaderlimits.New(loaderlimits.DepthValue(maxDepth))
	loader, err := yaml.NewLoader(strings.NewReader(forLibrary(plainSpaces(text))), yaml.WithPlugin(limits))
	if err != nil {
		return err
	}
	for {
		var document yaml.Node
		err := loader.Load(&document)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return err
		}
		if len(document.Content) == 0 || document.Content[0].Kind == yaml.ScalarNode && document.Content[0].Value == "" {
			continue
		}
		if f.Root != nil {
			return Fault{Line: document.Line, Cause: "a second document starts here: keep one to a file"}
		}
		f.Root, err = (&builder{f, map[*yaml.Node]*Node{}}).build(document.Content[0])
		if err != nil {
			return err
		}
	}
	switch {
	case f.Root == nil:
		return errors.New("the file is empty")
	case f.Root.Kind != Mapping:
		return Fault{Line: f.Root.Line, Cause: "expected keys with values, such as \"system: suits\", but found " + f.Root.Describe()}
	}
	return f.checkLists()
}

// plainSpaces mends YAML copied from a web page, where the spaces that give it its shape are non-breaking.
func plainSpaces(text string) string {
	layout := true
	return strings.Map(func(r rune) rune {
		if layout && r == '\u00a0' {
			return ' '
		}
		layout = layout && r == ' ' || r == '\n' || r == '-' || r == ':' || r == ','
		return r
	}, text)
}

// builder turns the library's tree into Nodes.
type builder struct {
	file    *File
	anchors map[*yaml.Node]*Node
}

func (b *builder) build(from *yaml.Node) (*Node, error) {
	if from.Kind == yaml.AliasNode {
		if b.anchors[from.Alias] == nil {
			return nil, noAnchor(from.Line, from.Value)
		}
		return b.anchors[from.Alias], nil
	}
	if from.Tag == "!" || from.Style&yaml.TaggedStyle != 0 && (!strings.HasPrefix(from.Tag, "!!") || from.Tag == "!!binary") {
		return nil, Fault{Line: from.Line, Cause: Excerpt(from.Tag) + " reads as a YAML tag: put the value in quotes"}
	}
	n := &Node{Line: from.Line, size: 1, values: 1}
	var err error
	switch from.Kind {
	case yaml.SequenceNode:
		err = b.list(n, from.Content)
	case yaml.MappingNode:
		err = b.mapping(n, from.Content)
	default:
		n.Text = fromLibrary(from.Value)
		n.quoted = from.Style&^yaml.TaggedStyle != 0
		n.size += len(n.Text)
	}
	if from.Anchor != "" {
		b.anchors[from] = n
	}
	return n, err
}

// child builds a value within another, which it must not take past a limit.
func (b *builder) child(parent *Node, from *yaml.Node) (*Node, error) {
	n, err := b.build(from)
	if err != nil {
		return nil, err
	}
	parent.contain(n)
	return n, checkNode(parent, from.Line)
}

func (b *builder) list(n *Node, items []*yaml.Node) error {
	n.Kind = List
	for i, from := range items {
		item, err := b.child(n, from)
		if err != nil {
			return err
		}
		n.Items = append(n.Items, item)
		items[i] = nil // so that the two trees are never both whole in memory
	}
	return nil
}

func (b *builder) mapping(n *Node, pairs []*yaml.Node) error {
	n.Kind = Mapping
	if len(pairs) > 2*maxKeys {
		return Fault{Line: n.Line, Cause: fmt.Sprintf("there are more keys here than the limit of %d", maxKeys)}
	}
	lines := map[string]int{}
	var merged []*Node
	for pair := range slices.Chunk(pairs, 2) {
		key, err := b.child(n, pair[0])
		if err != nil {
			return err
		}
		value, err := b.child(n, pair[1])
		if err != nil {
			return err
		}
		merges := key.Text == "<<" && !key.quoted
		switch first, repeated := lines[key.Text]; {
		case key.Kind != Scalar:
			b.file.Fault(key.Line, "a key must be a word, not %s", key.Describe())
		case merges && value.Kind == List:
			merged = append(merged, value.Items...)
		case merges:
			merged = append(merged, value)
		case repeated:
			b.file.Fault(key.Line, "the key %s is repeated: it is already on line %d", Excerpt(key.Text), first)
		default:
			lines[key.Text] = key.Line
			n.Entries = append(n.Entries, Entry{key.Text, key.Line, value})
		}
	}
	for _, base := range merged {
		if base.Kind != Mapping {
			b.file.Fault(n.Line, "<< merges keys with values, not %s", base.Describe())
		}
		for _, entry := range base.Entries {
			if _, overridden := lines[entry.Key]; !overridden {
				lines[entry.Key] = entry.Line
				n.Entries = append(n.Entries, entry)
			}
		}
	}
	return nil
}
