package yamlfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// flowWidth is the longest that a list or a mapping is written on one line.
const flowWidth = 100

// FromJSON rewrites a JSON object as a file that Read takes back with every character of its text. Keys stay in their
// order. One whose value is null is left out, and so is one at the top whose value is empty text.
//
// The library's own writer is not used, since it writes YAML 1.1, in which some characters end a line.
func FromJSON(data []byte) ([]byte, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	root, err := nodeFromJSON(decoder)
	if err != nil {
		return nil, err
	}
	root.Entries = slices.DeleteFunc(root.Entries, func(e Entry) bool { return e.Value.quoted && e.Value.Text == "" })
	var out bytes.Buffer
	writeEntries(&out, root.Entries, "", "")
	return out.Bytes(), nil
}

// nodeFromJSON marks a JSON string as quoted.
func nodeFromJSON(decoder *json.Decoder) (*Node, error) {
	token, err := decoder.Token()
	if err != nil {
		return nil, err
	}
	n := &Node{}
	switch token {
	case nil:
		return n, nil
	case json.Delim('['):
		n.Kind = List
	case json.Delim('{'):
		n.Kind = Mapping
	default:
		_, n.quoted = token.(string)
		n.Text = fmt.Sprint(token)
		return n, nil
	}
	for decoder.More() {
		item, err := nodeFromJSON(decoder)
		if err != nil {
			return nil, err
		}
		n.Items = append(n.Items, item)
	}
	if n.Kind == Mapping {
		n.pairItems()
	}
	_, err = decoder.Token()
	return n, err
}

// pairItems turns alternating keys and values into entries.
func (n *Node) pairItems() {
	for pair := range slices.Chunk(n.Items, 2) {
		if len(pair) == 2 && !pair[1].Null() {
			n.Entries = append(n.Entries, Entry{Key: pair[0].Text, Value: pair[1]})
		}
	}
	n.Items = nil
}

// writeEntries starts its first line with lead, which may hold a list's dash, and the others with indent.
func writeEntries(out *bytes.Buffer, entries []Entry, lead, indent string) {
	for _, entry := range entries {
		out.WriteString(lead + Quote(entry.Key) + ":")
		writeValue(out, entry.Value, indent+"  ")
		lead = indent
	}
}

func writeValue(out *bytes.Buffer, n *Node, indent string) {
	if line, fits := flowOf(n); fits {
		out.WriteString(" " + line + "\n")
		return
	}
	switch n.Kind {
	case Scalar:
		writeText(out, n.Text, indent)
	case Mapping:
		out.WriteString("\n")
		writeEntries(out, n.Entries, indent, indent)
	case List:
		out.WriteString("\n")
		for _, item := range n.Items {
			if _, fits := flowOf(item); item.Kind == Mapping && !fits {
				writeEntries(out, item.Entries, indent+"- ", indent+"  ")
				continue
			}
			out.WriteString(indent + "-")
			writeValue(out, item, indent+"  ")
		}
	}
}

// flowOf writes a value on one line, and says whether it belongs there.
func flowOf(n *Node) (line string, fits bool) {
	if n.Kind == Scalar && !n.quoted {
		return n.Text, true
	}
	if n.Kind == Scalar {
		isShort := len(n.Text) <= flowWidth && !strings.Contains(n.Text, "\n")
		if !isShort {
			return "", false
		}
		return Quote(n.Text), true
	}
	var parts []string
	for _, item := range n.Items {
		part, fits := flowOf(item)
		if !fits || item.Kind == Mapping || len(parts) > flowWidth {
			return "", false
		}
		parts = append(parts, part)
	}
	for _, entry := range n.Entries {
		part, fits := flowOf(entry.Value)
		if !fits {
			return "", false
		}
		parts = append(parts, Quote(entry.Key)+": "+part)
	}
	line = strings.Join(parts, ", ")
	if n.Kind == List {
		return "[" + line + "]", len(line) <= flowWidth
	}
	return "{" + line + "}", len(line) <= flowWidth
}

// writeText writes paragraphs as they stand, unless only quotes would keep them exact.
func writeText(out *bytes.Buffer, text, indent string) {
	body, endsLine := strings.CutSuffix(text, "\n")
	if !fitsBlock(body) {
		out.WriteString(" " + strconv.Quote(text) + "\n")
		return
	}
	if endsLine {
		out.WriteString(" |\n")
	} else {
		out.WriteString(" |-\n")
	}
	for line := range strings.SplitSeq(body, "\n") {
		if line != "" {
			out.WriteString(indent + line)
		}
		out.WriteString("\n")
	}
}

func fitsBlock(text string) bool {
	needsEscape := func(r rune) bool { return r == '\\' || r == utf8.RuneError || (r != '\n' && !strconv.IsPrint(r)) }
	hasLooseSpace := text == "" || text != strings.TrimSpace(text) || strings.Contains(text, " \n")
	return !hasLooseSpace && !strings.ContainsFunc(text, needsEscape)
}

var (
	plainWords = regexp.MustCompile(`^\pL[\pL\d'’-]*( [\pL\d][\pL\d'’-]*)*$`)
	yamlWords  = regexp.MustCompile(`(?i)^(y|n|yes|no|on|off|true|false|null)$`)
)

// Quote quotes all text that any YAML reader might take for something else. Go's escapes are all YAML's too.
func Quote(text string) string {
	if plainWords.MatchString(text) && !yamlWords.MatchString(text) {
		return text
	}
	return strconv.Quote(text)
}
