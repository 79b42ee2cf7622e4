package yamlfile

import "strings"

// Kind is the shape of a Node.
type Kind int

const (
	Scalar Kind = iota
	List
	Mapping
)

// Node is a YAML value with its aliases resolved. A scalar keeps the text that was typed, because
// whether 10e2 or no is a number, a switch or a word depends on where it is used.
type Node struct {
	Kind    Kind
	Line    int
	Text    string
	Items   []*Node
	Entries []Entry

	quoted bool
	// These count the values within, their bytes and their nesting, as if aliases were written out.
	values, size, depth int
	// decodedKeys lists the keys that DecodeSome has dealt with, for suggestions.
	decodedKeys []string
}

// Entry is a key of a mapping, at its line.
type Entry struct {
	Key   string
	Line  int
	Value *Node
}

// Get is the value of a key, or nil.
func (n *Node) Get(key string) *Node {
	for _, entry := range n.Entries {
		if entry.Key == key {
			return entry.Value
		}
	}
	return nil
}

// Null is whether the value was left out.
func (n *Node) Null() bool {
	return n.Kind == Scalar && !n.quoted && (n.Text == "" || n.Text == "~" || strings.EqualFold(n.Text, "null"))
}

// Describe names the value in a message.
func (n *Node) Describe() string {
	switch {
	case n.Kind == List:
		return "a list"
	case n.Kind == Mapping:
		return "keys with values"
	case n.Text == "":
		return "nothing"
	}
	return Excerpt(n.Text)
}

// countChild adds a value within the node to its counts.
func (n *Node) countChild(child *Node) {
	n.values += child.values
	n.size += child.size
	n.depth = max(n.depth, child.depth+1)
}
