package rulebook

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

const (
	titleLevel = iota + 1
	sectionLevel
	ruleLevel
)

var ruleHeading = regexp.MustCompile(`^(` + ruleID + `) (.+)$`)

// Cells are aligned by attribute because the pages' content security policy forbids inline styles.
var markdown = goldmark.New(
	goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))),
	goldmark.WithParserOptions(parser.WithAutoHeadingID()),
)

// builder assembles a Book from the top-level blocks of its Markdown.
type builder struct {
	source []byte
	book   Book
	html   strings.Builder
	// rule is the one whose text is being read, or nil outside any rule.
	rule *Rule
}

func parse(source []byte) (*Book, error) {
	b := builder{source: source}
	document := markdown.Parser().Parse(text.NewReader(source))
	for block := document.FirstChild(); block != nil; block = block.NextSibling() {
		if err := b.add(block); err != nil {
			return nil, err
		}
	}
	b.book.HTML = b.html.String()
	return &b.book, nil
}

func (b *builder) add(block ast.Node) error {
	rendered, err := b.render(block)
	if err != nil {
		return err
	}
	if heading, ok := block.(*ast.Heading); ok && heading.Level <= ruleLevel {
		return b.addHeading(heading, plainText(rendered))
	}
	decorated, marks := decorate(rendered)
	b.html.WriteString(decorated)
	if b.rule == nil {
		return nil
	}
	if b.rule.Summary == "" && block.Kind() == ast.KindParagraph {
		b.rule.Summary = plainText(rendered)
	}
	for _, mark := range marks {
		if !slices.Contains(b.rule.Marks, mark) {
			b.rule.Marks = append(b.rule.Marks, mark)
		}
	}
	return nil
}

func (b *builder) addHeading(heading *ast.Heading, title string) error {
	b.rule = nil
	switch heading.Level {
	case titleLevel:
		b.book.Title = title
		return nil
	case sectionLevel:
		id, _ := heading.AttributeString("id")
		b.book.Sections = append(b.book.Sections, Section{ID: fmt.Sprintf("%s", id), Title: title})
	case ruleLevel:
		if match := ruleHeading.FindStringSubmatch(title); match != nil {
			heading.SetAttributeString("id", []byte(match[1]))
			b.book.Rules = append(b.book.Rules, Rule{ID: match[1], Title: match[2], Marks: []string{}})
			b.rule = &b.book.Rules[len(b.book.Rules)-1]
		}
	}
	rendered, err := b.render(heading)
	b.html.WriteString(rendered)
	return err
}

func (b *builder) render(block ast.Node) (string, error) {
	var out strings.Builder
	if err := markdown.Renderer().Render(&out, b.source, block); err != nil {
		return "", fmt.Errorf("render %s: %w", block.Kind(), err)
	}
	return out.String(), nil
}
