package markdown

import (
	"reflect"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// outline writes nodes as tag(inside), or for a link tag=address(inside).
func outline(nodes []wire.Node) string {
	var text string
	for _, n := range nodes {
		inside := n.Text + outline(n.Children)
		switch {
		case n.Tag == "":
			text += inside
		case n.Href == "":
			text += n.Tag + "(" + inside + ")"
		default:
			text += n.Tag + "=" + n.Href + "(" + inside + ")"
		}
	}
	return text
}

func TestMarkdownIsNeverHTML(t *testing.T) {
	for source, want := range map[string]string{
		"# A\n### B\n*i* **b** ~~d~~ `<c>`\nnext":       "h3(A)h4(B)p(em(i) strong(b) del(d) code(<c>)br()next)",
		"<script>\nx()\n</script>":                      "p(<script>\nx()\n</script>)",
		"a <b onclick=x>c</b> &amp; \\*":                "p(a <b onclick=x>c</b> & *)",
		"![a map](https://example.org/m.png)":           "p(em([No picture here: a map]))",
		"[a](javascript:x()) [b](https://example.org)":  "p(a(a) a=https://example.org(b))",
		"[a](JaVa&#115;cript:x) [b](/here) <data:text>": "p(a(a) a(b) a(data:text))",
		"- a\n- b\n\n> c\n\n    d":                      "ul(li(a)li(b))blockquote(p(c))pre(d\n)",
		"a|b\n-|-\n1|2":                                 "table(thead(tr(th(a)th(b)))tbody(tr(td(1)td(2))))",
	} {
		if got := outline(Parse(source)); got != want {
			t.Errorf("%.60q gave %q, want %q", source, got, want)
		}
	}
}

func TestAnImageShowsOnlyAPictureOfThisServer(t *testing.T) {
	const id = "pic-abcdefghijklmnopqrstuvwxyz"
	for address, want := range map[string]wire.Node{
		id:                             {Tag: "img", Picture: id, Text: "the map"},
		"api/pictures/" + id:           {Tag: "img", Picture: id, Text: "the map"},
		"art:river":                    {Tag: "img", Picture: "art:river", Text: "the map"},
		"map.png":                      {Tag: "em", Text: "[No picture here: the map]"},
		"//example.org/" + id:          {Tag: "em", Text: "[No picture here: the map]"},
		"data:image/png;base64,AAAA==": {Tag: "em", Text: "[No picture here: the map]"},
	} {
		if got := Parse("![the *map*](" + address + ")")[0].Children[0]; !reflect.DeepEqual(got, want) {
			t.Errorf("%s gave %+v, want %+v", address, got, want)
		}
	}
}

func TestDeepNestingKeepsOnlyItsWords(t *testing.T) {
	want := strings.Repeat("blockquote(", maxNesting) + "deep" + strings.Repeat(")", maxNesting)
	if got := outline(Parse(strings.Repeat(">", 5000) + "deep")); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAHugeTableStaysText(t *testing.T) {
	grid := strings.Repeat("a|", 3000) + "\n" + strings.Repeat("-|", 3000) + strings.Repeat("\nb", 4000)
	if got := Parse(grid)[0].Tag; got != "p" {
		t.Errorf("a grid of millions of cells gave %s", got)
	}
}

func TestANumberedListKeepsItsFirstNumber(t *testing.T) {
	for source, want := range map[string]*int{
		"1347. Plague\n1348. Famine": new(1347),
		"0) Nil":                     new(0),
		"1. One":                     nil,
		"- Dot":                      nil,
	} {
		if got := Parse(source)[0].Start; !reflect.DeepEqual(got, want) {
			t.Errorf("%q starts at %v, want %v", source, got, want)
		}
	}
}
