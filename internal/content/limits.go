package content

import (
	"fmt"

	"github.com/goccy/go-yaml/token"
)

const (
	maxDepth  = 32
	maxKeys   = 2000
	maxEmpty  = 5000
	maxTokens = 200000
	// maxExpanded bounds a file's size with its aliases written out.
	maxExpanded = 2 * MaxBytes
)

func tooDeep(line int) error {
	return Fault{Line: line, Cause: fmt.Sprintf("values are nested deeper than the limit of %d", maxDepth)}
}

func tooLarge(line int) error {
	return Fault{Line: line, Cause: fmt.Sprintf("aliases make the file larger than the limit of %d MB", maxExpanded>>20)}
}

// checkLimits runs before the parser, whose time grows with the square of the nesting, the keys and the empty values.
func checkLimits(tokens token.Tokens) error {
	if len(tokens) > maxTokens {
		return Fault{Cause: fmt.Sprintf("the file has more than the limit of %d values and punctuation marks", maxTokens)}
	}
	var o outline
	for _, t := range tokens {
		switch o.add(t); {
		case len(o.brackets)+len(o.blocks) > maxDepth:
			return tooDeep(lineOf(t))
		case len(o.blocks) > 0 && o.blocks[len(o.blocks)-1].keys > maxKeys:
			return Fault{Line: lineOf(t), Cause: fmt.Sprintf("there are more keys here than the limit of %d", maxKeys)}
		case o.empty > maxEmpty:
			return Fault{Line: lineOf(t), Cause: fmt.Sprintf("more than the limit of %d keys and items have no value", maxEmpty)}
		}
	}
	return nil
}

// outline is the shape of a file up to a token, as far as it shows without parsing.
type outline struct {
	brackets []token.Type
	blocks   []block
	empty    int
}

// block is an indented list or mapping.
type block struct{ column, keys int }

func (o *outline) add(t *token.Token) {
	switch depth := len(o.brackets); t.Type {
	case token.SequenceStartType, token.MappingStartType:
		o.brackets = append(o.brackets, t.Type)
	case token.SequenceEndType, token.MappingEndType:
		o.brackets = o.brackets[:max(0, depth-1)]
	case token.CollectEntryType:
		if depth > 0 && o.brackets[depth-1] == token.MappingStartType && t.Next != nil && t.Next.NextType() != token.MappingValueType {
			o.empty++
		}
	case token.SequenceEntryType, token.MappingKeyType, token.MappingValueType:
		if lacksValue(t) {
			o.empty++
		}
		if depth == 0 || t.Type != token.MappingValueType {
			o.enterBlock(t)
		}
	}
}

func (o *outline) enterBlock(t *token.Token) {
	column := startColumn(t)
	for len(o.blocks) > 0 && o.blocks[len(o.blocks)-1].column > column {
		o.blocks = o.blocks[:len(o.blocks)-1]
	}
	if len(o.blocks) == 0 || o.blocks[len(o.blocks)-1].column < column {
		o.blocks = append(o.blocks, block{column: column})
	}
	if t.Type != token.SequenceEntryType {
		o.blocks[len(o.blocks)-1].keys++
	}
}

// lacksValue is whether nothing belongs to a dash or a colon.
func lacksValue(t *token.Token) bool {
	next := t.Next
	for next != nil && next.Type == token.CommentType {
		next = next.Next
	}
	switch {
	case next == nil, next.Type == token.CollectEntryType, next.Type == token.MappingEndType:
		return true
	case lineOf(next) == lineOf(t):
		return false
	case t.Type == token.MappingValueType && next.Type == token.SequenceEntryType:
		return next.Position.Column < startColumn(t)
	}
	return next.Position.Column <= startColumn(t)
}

// startColumn is where the item or key that a token marks begins.
func startColumn(t *token.Token) int {
	if t.Type == token.MappingValueType && t.Prev != nil && lineOf(t.Prev) == lineOf(t) {
		t = t.Prev
	}
	return t.Position.Column
}
