package rulebook

import (
	"reflect"
	"strings"
	"testing"
)

func mustParse(t *testing.T, source string) *Book {
	t.Helper()
	book, err := parse([]byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return book
}

func TestIndex(t *testing.T) {
	book := mustParse(t, `# A game

## Cards & suits

### S1 Values

[reading] Aces are **low** & "small".
[text] See S2.

- [added] More, [reading] and more.

### S2 Trump

[text] Flip.

## Afterwards

[added] This belongs to no rule.
`)
	book.HTML = ""
	want := &Book{
		Title:    "A game",
		Sections: []Section{{ID: "cards--suits", Title: "Cards & suits"}, {ID: "afterwards", Title: "Afterwards"}},
		Rules: []Rule{
			{ID: "S1", Title: "Values", Marks: []string{"reading", "text", "added"}, Summary: `Aces are low & "small". See S2.`},
			{ID: "S2", Title: "Trump", Marks: []string{"text"}, Summary: "Flip."},
		},
	}
	if !reflect.DeepEqual(book, want) {
		t.Errorf("got %+v\nwant %+v", book, want)
	}
}

func TestHTML(t *testing.T) {
	for source, want := range map[string]string{
		"# Title":        ``,
		"## Quick start": `<h2 id="quick-start">Quick start</h2>`,
		"### S6 Trump":   `<h3 id="S6">S6 Trump</h3>`,
		"[text] a":       `<p><span class="mark mark--text">original</span> a</p>`,
		"[reading] a":    `<p><span class="mark mark--reading">our reading</span> a</p>`,
		"[added] a":      `<p><span class="mark mark--added">our addition</span> a</p>`,
		"9♣ 10♦":         `<p><span class="chip is-c">9♣</span> <span class="chip is-d">10♦</span></p>`,
		"Q♥, A♠":         `<p><span class="chip is-h">Q♥</span>, <span class="chip is-s">A♠</span></p>`,
		"(S21, D6)":      `<p>(<a href="#S21">S21</a>, <a href="#D6">D6</a>)</p>`,
		"PS21 S21x":      `<p>PS21 S21x</p>`,
		"`[text] S1 9♣`": `<p><code>[text] S1 9♣</code></p>`,
		"[see S1](#S1)":  `<p><a href="#S1">see S1</a></p>`,
		"1 < 2 (S1) > 0": `<p>1 &lt; 2 (<a href="#S1">S1</a>) &gt; 0</p>`,
	} {
		if got := strings.TrimSpace(mustParse(t, source).HTML); got != want {
			t.Errorf("%q:\n got %s\nwant %s", source, got, want)
		}
	}
}

func TestHTMLSuitsAStrictPolicy(t *testing.T) {
	got := mustParse(t, "<script>alert(1)</script>\n\n<b style=\"color:red\">a</b>\n\n| a |\n|--:|\n| 1 |\n").HTML
	unsafe := strings.Contains(got, "<script") || strings.Contains(got, "style=")
	if unsafe || !strings.Contains(got, `<td align="right">1</td>`) {
		t.Errorf("want a table with no raw HTML or inline style, got %s", got)
	}
}
