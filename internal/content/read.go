package content

import (
	"errors"
	"regexp"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
)

// File is a YAML file whose top is a mapping. It gathers faults, so that one run reports them all.
type File struct {
	Name string
	Root *Node

	faults Faults
	// found counts faults, whether or not they were kept.
	found int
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

func faultOf(err error) Fault {
	if fault, ours := errors.AsType[Fault](err); ours {
		return fault
	}
	// A syntax error's own Error draws the source, which takes minutes for a long line.
	syntax, located := errors.AsType[yaml.Error](err)
	if !located {
		return Fault{Cause: err.Error()}
	}
	fault := Fault{Line: lineOf(syntax.GetToken()), Cause: "this is not valid YAML: " + syntax.GetMessage()}
	switch message := syntax.GetMessage(); {
	case strings.Contains(message, "\t"), strings.Contains(message, "tab character"):
		fault.Cause = "this is not valid YAML: indent with spaces, not tabs"
	case strings.Contains(message, "not allowed in this context"):
		fault.Cause += " (check the indentation, and put quotes round a whole value that holds a colon or starts with a quote)"
	}
	return fault
}

func (f *File) parse(data []byte) (err error) {
	defer func() {
		// The YAML library panics on some broken files.
		if recover() != nil {
			err = errors.New("this is not valid YAML")
		}
	}()
	text, err := Text(data)
	if err != nil {
		return err
	}
	tokens := lexer.Tokenize(plainSpaces(text))
	if err := checkLimits(tokens); err != nil {
		return err
	}
	parsed, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if err != nil {
		return err
	}
	for _, doc := range parsed.Docs {
		if doc.Body == nil || doc.Body.Type() == ast.DirectiveType {
			continue
		}
		if f.Root != nil {
			return Fault{Line: lineOf(doc.Start), Cause: "a second document starts here: keep one to a file"}
		}
		if f.Root, err = (&builder{f, map[string]*Node{}}).build(doc.Body); err != nil {
			return err
		}
	}
	switch {
	case f.Root == nil:
		return errors.New("the file is empty")
	case f.Root.Kind != Mapping:
		return Fault{Line: f.Root.Line, Cause: "expected keys with values, such as \"system: suits\", but found " + f.Root.Describe()}
	}
	return nil
}

var layoutSpace = regexp.MustCompile(`(?m)(^|[-:,])[ \x{a0}]+`)

// plainSpaces mends YAML copied from a web page, where the spaces that give it its shape are non-breaking.
func plainSpaces(text string) string {
	const nonBreaking = "\u00a0"
	if !strings.Contains(text, nonBreaking) {
		return text
	}
	return layoutSpace.ReplaceAllStringFunc(text, func(gap string) string { return strings.ReplaceAll(gap, nonBreaking, " ") })
}

func lineOf(t *token.Token) int {
	if t == nil || t.Position == nil {
		return 0
	}
	return t.Position.Line
}

// builder turns the library's tree into Nodes.
type builder struct {
	file    *File
	anchors map[string]*Node
}

func (b *builder) build(from ast.Node) (*Node, error) {
	t := from.GetToken()
	n := &Node{Line: lineOf(t)}
	var err error
	switch from := from.(type) {
	case *ast.AnchorNode:
		n, err = b.build(from.Value)
		b.anchors[from.Name.GetToken().Value] = n
		return n, err
	case *ast.AliasNode:
		name := from.Value.GetToken().Value
		if b.anchors[name] == nil {
			return nil, Fault{Line: n.Line, Cause: "no earlier value has the anchor " + Excerpt("&"+name)}
		}
		return b.anchors[name], nil
	case *ast.TagNode:
		if !strings.HasPrefix(t.Value, "!!") || t.Value == "!!binary" {
			return nil, Fault{Line: n.Line, Cause: Excerpt(t.Value) + " reads as a YAML tag: put the value in quotes"}
		}
		return b.build(from.Value)
	case *ast.MappingKeyNode:
		return b.build(from.Value)
	case *ast.SequenceNode:
		err = b.list(n, from.Values)
	case *ast.MappingNode:
		err = b.mapping(n, from.Values)
	case *ast.MappingValueNode:
		err = b.mapping(n, []*ast.MappingValueNode{from})
	case *ast.LiteralNode:
		n.Text, n.quoted = from.Value.Value, true
	default:
		if t.Type != token.ImplicitNullType {
			n.Text, n.quoted = t.Value, t.Type == token.SingleQuoteType || t.Type == token.DoubleQuoteType
		}
	}
	switch n.size += 1 + len(n.Text); {
	case err != nil:
		return nil, err
	case n.depth > maxDepth:
		return nil, tooDeep(n.Line)
	case n.size > maxExpanded:
		return nil, tooLarge(n.Line)
	}
	return n, nil
}

func (b *builder) list(n *Node, items []ast.Node) error {
	n.Kind = List
	for _, from := range items {
		item, err := b.build(from)
		if err != nil {
			return err
		}
		if n.contain(item); n.size > maxExpanded {
			return tooLarge(lineOf(from.GetToken()))
		}
		n.Items = append(n.Items, item)
	}
	return nil
}

func (b *builder) mapping(n *Node, pairs []*ast.MappingValueNode) error {
	n.Kind = Mapping
	lines := map[string]int{}
	var merged []*Node
	for _, pair := range pairs {
		key, err := b.build(pair.Key)
		if err != nil {
			return err
		}
		value, err := b.build(pair.Value)
		if err != nil {
			return err
		}
		n.contain(key)
		if n.contain(value); n.size > maxExpanded {
			return tooLarge(key.Line)
		}
		switch first, repeated := lines[key.Text]; {
		case key.Kind != Scalar:
			b.file.Fault(key.Line, "a key must be a word, not %s", key.Describe())
		case pair.Key.IsMergeKey() && value.Kind == List:
			merged = append(merged, value.Items...)
		case pair.Key.IsMergeKey():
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
