// Package markdown parses what users write into a tree that the page can show without ever handling HTML.
package markdown

import (
	"bytes"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/deckhand-rpg/deckhand/internal/picture/pictureid"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const (
	// maxNesting is the depth below which Markdown keeps only its words.
	maxNesting = 16
	// maxCells limits a table. The parser fills out short rows, so a short text could make millions of cells.
	maxCells = 20000
	maxHref  = 2000
)

var (
	tableParser = goldmark.New(
		goldmark.WithExtensions(extension.Strikethrough, extension.Linkify, extension.Table),
	).Parser()
	plainParser = goldmark.New(goldmark.WithExtensions(extension.Strikethrough, extension.Linkify)).Parser()

	tags = map[ast.NodeKind]string{
		ast.KindParagraph:        "p",
		ast.KindListItem:         "li",
		ast.KindBlockquote:       "blockquote",
		ast.KindThematicBreak:    "hr",
		extast.KindStrikethrough: "del",
		extast.KindTableRow:      "tr",
	}
)

// source is the text that a parsed tree points into.
type source []byte

// Parse turns Markdown into nodes. HTML in it stays text, and only http, https and mailto links keep their address.
func Parse(markdown string) []wire.Node {
	parser := tableParser
	if possibleCells(markdown) > maxCells {
		parser = plainParser
	}
	s := source(markdown)
	return s.children(parser.Parse(text.NewReader(s)), 0)
}

// possibleCells is the most cells that a table in some Markdown could have.
func possibleCells(markdown string) int {
	widest := 0
	for line := range strings.Lines(markdown) {
		widest = max(widest, strings.Count(line, "|"))
	}
	return widest * strings.Count(markdown, "\n")
}

// children converts a node's children, and joins neighbouring pieces of plain text.
func (s source) children(parent ast.Node, depth int) []wire.Node {
	var nodes []wire.Node
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		for _, node := range s.convert(child, depth+1) {
			last := len(nodes) - 1
			if node.Tag == "" && last >= 0 && nodes[last].Tag == "" {
				nodes[last].Text += node.Text
			} else {
				nodes = append(nodes, node)
			}
		}
	}
	return nodes
}

func (s source) convert(node ast.Node, depth int) []wire.Node {
	switch n := node.(type) {
	case *ast.Text:
		words := []wire.Node{{Text: string(unescape(n.Value(s)))}}
		if n.SoftLineBreak() || n.HardLineBreak() {
			return append(words, wire.Node{Tag: "br"})
		}
		return words
	case *ast.RawHTML:
		return []wire.Node{{Text: string(n.Segments.Value(s))}}
	case *ast.HTMLBlock:
		raw := n.Lines().Value(s)
		if n.HasClosure() {
			raw = append(raw, n.ClosureLine.Value(s)...)
		}
		return []wire.Node{{Tag: "p", Text: string(bytes.TrimSpace(raw))}}
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		return []wire.Node{{Tag: "pre", Text: string(n.Lines().Value(s))}}
	case *ast.CodeSpan:
		return []wire.Node{s.code(n)}
	case *ast.Image:
		return []wire.Node{s.image(n, depth)}
	case *ast.AutoLink:
		return []wire.Node{s.autoLink(n)}
	case *extast.TableHeader:
		return []wire.Node{{Tag: "thead", Children: []wire.Node{{Tag: "tr", Children: s.children(n, depth)}}}}
	case *extast.Table:
		// However deep a table is, its rows and cells keep their tags.
		rows := s.children(n, min(depth, maxNesting-2))
		return []wire.Node{{Tag: "table", Children: []wire.Node{rows[0], {Tag: "tbody", Children: rows[1:]}}}}
	}
	element := elementOf(node)
	element.Children = s.children(node, depth)
	if element.Tag == "" || depth > maxNesting {
		return element.Children
	}
	return []wire.Node{element}
}

// elementOf gives the tag and attributes of a node that holds others. It has no tag if only its children are shown.
func elementOf(node ast.Node) wire.Node {
	switch n := node.(type) {
	case *ast.Link:
		return wire.Node{Tag: "a", Href: safeHref(string(unescape(n.Destination)))}
	case *ast.Heading:
		// The page has headings of its own above these.
		if n.Level == 1 {
			return wire.Node{Tag: "h3"}
		}
		return wire.Node{Tag: "h4"}
	case *ast.Emphasis:
		if n.Level == 1 {
			return wire.Node{Tag: "em"}
		}
		return wire.Node{Tag: "strong"}
	case *ast.List:
		return listElement(n)
	case *extast.TableCell:
		if n.Parent().Kind() == extast.KindTableHeader {
			return wire.Node{Tag: "th"}
		}
		return wire.Node{Tag: "td"}
	}
	return wire.Node{Tag: tags[node.Kind()]}
}

func listElement(list *ast.List) wire.Node {
	switch {
	case !list.IsOrdered():
		return wire.Node{Tag: "ul"}
	case list.Start == 1:
		return wire.Node{Tag: "ol"}
	}
	return wire.Node{Tag: "ol", Start: new(list.Start)}
}

func (s source) autoLink(link *ast.AutoLink) wire.Node {
	address := string(link.URL(s))
	if link.AutoLinkType == ast.AutoLinkEmail && !strings.HasPrefix(strings.ToLower(address), "mailto:") {
		address = "mailto:" + address
	}
	return wire.Node{Tag: "a", Href: safeHref(address), Text: string(link.Label(s))}
}

// image shows a picture that was uploaded or is built in. Nothing is fetched from any other address, so it says so.
func (s source) image(image *ast.Image, depth int) wire.Node {
	description := wordsOf(s.children(image, depth))
	address := string(image.Destination)
	name := strings.TrimPrefix(strings.TrimPrefix(address, pictureid.FacePrefix), "api/pictures/")
	switch {
	case pictureid.ValidName(name):
		return wire.Node{Tag: "img", Picture: name, Text: description}
	case description == "":
		return wire.Node{Tag: "em", Text: "[No picture here]"}
	}
	return wire.Node{Tag: "em", Text: fmt.Sprintf("[No picture here: %s]", description)}
}

func wordsOf(nodes []wire.Node) string {
	var words strings.Builder
	for _, node := range nodes {
		words.WriteString(node.Text + wordsOf(node.Children))
	}
	return words.String()
}

func (s source) code(span *ast.CodeSpan) wire.Node {
	code := wire.Node{Tag: "code"}
	for child := span.FirstChild(); child != nil; child = child.NextSibling() {
		if words, ok := child.(*ast.Text); ok {
			code.Text += string(words.Value(s))
		}
	}
	return code
}

func unescape(words []byte) []byte {
	return util.UnescapePunctuations(util.ResolveEntityNames(util.ResolveNumericReferences(words)))
}

var safeSchemes = []string{"http", "https", "mailto"}

// safeHref gives an address that is safe to link to, or else nothing.
func safeHref(address string) string {
	parsed, err := url.Parse(address)
	if err != nil || len(address) > maxHref || !slices.Contains(safeSchemes, parsed.Scheme) {
		return ""
	}
	return address
}
