package table

import (
	"bytes"
	"net/url"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const (
	// maxNesting is the depth below which Markdown keeps only its words.
	maxNesting = 16
	// maxCells bounds a grid, whose short rows the parser would fill out.
	maxCells = 20000
	maxHref  = 2000
)

var (
	gridParser  = goldmark.New(goldmark.WithExtensions(extension.Strikethrough, extension.Linkify, extension.Table)).Parser()
	plainParser = goldmark.New(goldmark.WithExtensions(extension.Strikethrough, extension.Linkify)).Parser()

	tags = map[ast.NodeKind]string{
		ast.KindParagraph: "p", ast.KindListItem: "li", ast.KindBlockquote: "blockquote", ast.KindThematicBreak: "hr",
		extast.KindStrikethrough: "del", extast.KindTableRow: "tr",
	}
)

// markdown is the source that a parsed tree points into.
type markdown []byte

func parseMarkdown(source string) []wire.Node {
	widest, parser := 0, gridParser
	for line := range strings.Lines(source) {
		widest = max(widest, strings.Count(line, "|"))
	}
	if widest*strings.Count(source, "\n") > maxCells {
		parser = plainParser
	}
	m := markdown(source)
	return m.children(parser.Parse(text.NewReader(m)), 0)
}

func (m markdown) children(parent ast.Node, depth int) []wire.Node {
	var nodes []wire.Node
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		for _, node := range m.convert(child, depth+1) {
			if last := len(nodes) - 1; node.Tag == "" && last >= 0 && nodes[last].Tag == "" {
				nodes[last].Text += node.Text
			} else {
				nodes = append(nodes, node)
			}
		}
	}
	return nodes
}

func (m markdown) convert(node ast.Node, depth int) []wire.Node {
	tag, href := tags[node.Kind()], ""
	var start *int
	switch n := node.(type) {
	case *ast.Text:
		words := []wire.Node{{Text: string(unescape(n.Value(m)))}}
		if n.SoftLineBreak() || n.HardLineBreak() {
			return append(words, wire.Node{Tag: "br"})
		}
		return words
	case *ast.RawHTML:
		return []wire.Node{{Text: string(n.Segments.Value(m))}}
	case *ast.HTMLBlock:
		raw := n.Lines().Value(m)
		if n.HasClosure() {
			raw = append(raw, n.ClosureLine.Value(m)...)
		}
		return []wire.Node{{Tag: "p", Text: string(bytes.TrimSpace(raw))}}
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		return []wire.Node{{Tag: "pre", Text: string(n.Lines().Value(m))}}
	case *ast.CodeSpan:
		return []wire.Node{m.code(n)}
	case *ast.AutoLink:
		address := string(n.URL(m))
		if n.AutoLinkType == ast.AutoLinkEmail && !strings.HasPrefix(strings.ToLower(address), "mailto:") {
			address = "mailto:" + address
		}
		return []wire.Node{{Tag: "a", Href: safeHref(address), Text: string(n.Label(m))}}
	case *ast.Link:
		tag, href = "a", safeHref(string(unescape(n.Destination)))
	case *ast.Heading:
		tag = either(n.Level == 1, "h3", "h4")
	case *ast.Emphasis:
		tag = either(n.Level == 1, "em", "strong")
	case *ast.List:
		tag = either(n.IsOrdered(), "ol", "ul")
		if n.IsOrdered() && n.Start != 1 {
			start = new(n.Start)
		}
	case *extast.TableCell:
		tag = either(n.Parent().Kind() == extast.KindTableHeader, "th", "td")
	case *extast.TableHeader:
		return []wire.Node{{Tag: "thead", Children: []wire.Node{{Tag: "tr", Children: m.children(n, depth)}}}}
	case *extast.Table:
		rows := m.children(n, min(depth, maxNesting-2))
		return []wire.Node{{Tag: "table", Children: []wire.Node{rows[0], {Tag: "tbody", Children: rows[1:]}}}}
	}
	if tag == "" || depth > maxNesting {
		return m.children(node, depth)
	}
	return []wire.Node{{Tag: tag, Href: href, Start: start, Children: m.children(node, depth)}}
}

func (m markdown) code(span *ast.CodeSpan) wire.Node {
	code := wire.Node{Tag: "code"}
	for child := span.FirstChild(); child != nil; child = child.NextSibling() {
		if words, ok := child.(*ast.Text); ok {
			code.Text += string(words.Value(m))
		}
	}
	return code
}

func unescape(words []byte) []byte {
	return util.UnescapePunctuations(util.ResolveEntityNames(util.ResolveNumericReferences(words)))
}

func safeHref(address string) string {
	if u, err := url.Parse(address); err != nil || len(address) > maxHref || !slices.Contains([]string{"http", "https", "mailto"}, u.Scheme) {
		return ""
	}
	return address
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}
