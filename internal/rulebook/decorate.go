package rulebook

import (
	"fmt"
	"html"
	"regexp"
	"strings"
)

// These patterns run over rendered HTML, where every "<" starts a tag because the text has been escaped.
const (
	ruleID      = `[A-Z][0-9]+`
	tagPattern  = `<[^>]*>`
	markPattern = `\[(?P<mark>text|reading|added)\]`
	cardPattern = `\b(?:10|[2-9AJQK])(?P<suit>[♣♦♥♠])`
	rulePattern = `\b(?P<rule>` + ruleID + `)\b`
	// Code, links and tags are matched whole so that nothing inside them is decorated.
	verbatimPattern = `(?s:<code[ >].*?</code>|<a .*?</a>)|` + tagPattern
)

var (
	token      = regexp.MustCompile(verbatimPattern + `|` + markPattern + `|` + cardPattern + `|` + rulePattern)
	tagsOrMark = regexp.MustCompile(tagPattern + `|` + markPattern)

	markLabels  = map[string]string{"text": "original", "reading": "our reading", "added": "our addition"}
	suitLetters = map[string]string{"♣": "c", "♦": "d", "♥": "h", "♠": "s"}
)

// decorate turns marks into badges, cards into chips and rule numbers into links.
// It also returns the marks that it met.
func decorate(rendered string) (decorated string, marks []string) {
	decorated = token.ReplaceAllStringFunc(rendered, func(found string) string {
		groups := token.FindStringSubmatch(found)
		if mark := groups[token.SubexpIndex("mark")]; mark != "" {
			marks = append(marks, mark)
			return fmt.Sprintf(`<span class="mark mark--%s">%s</span>`, mark, markLabels[mark])
		}
		if suit := groups[token.SubexpIndex("suit")]; suit != "" {
			return fmt.Sprintf(`<span class="chip is-%s">%s</span>`, suitLetters[suit], found)
		}
		if rule := groups[token.SubexpIndex("rule")]; rule != "" {
			return fmt.Sprintf(`<a href="#%s">%s</a>`, rule, rule)
		}
		return found
	})
	return decorated, marks
}

// plainText reduces rendered HTML to one line of words, without marks.
func plainText(rendered string) string {
	words := html.UnescapeString(tagsOrMark.ReplaceAllString(rendered, ""))
	return strings.Join(strings.Fields(words), " ")
}
