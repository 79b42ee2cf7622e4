package yamlfile

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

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
	standardTag := strings.HasPrefix(from.Tag, "!!") && from.Tag != "!!binary"
	tagged := from.Style&yaml.TaggedStyle != 0
	if from.Tag == "!" || (tagged && !standardTag) {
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
	parent.countChild(n)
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
		return faultf(n.Line, "there are more keys here than the limit of %d", maxKeys)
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
