package rulebook

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
)

type game struct {
	name, title, prefix string
	rules               int
}

var expectedBooks = []game{
	{"suits", "Four Suits", "S", 42},
	{"showdown", "Showdown", "W", 32},
}

func eachBook(t *testing.T, check func(t *testing.T, g game, book *Book)) {
	t.Helper()
	for _, g := range expectedBooks {
		t.Run(g.name, func(t *testing.T) {
			book, err := Open(g.name)
			if err != nil {
				t.Fatal(err)
			}
			check(t, g, book)
		})
	}
}

func captures(pattern, text string) []string {
	var found []string
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

func numbered(prefix string, count int) []string {
	ids := make([]string, count)
	for i := range ids {
		ids[i] = fmt.Sprint(prefix, i+1)
	}
	return ids
}

// ruleBody returns the HTML between a rule's heading and the next heading.
func ruleBody(book *Book, id string) string {
	_, body, _ := strings.Cut(book.HTML, `<h3 id="`+id+`">`)
	_, body, _ = strings.Cut(body, "</h3>\n")
	body, _, _ = strings.Cut(body, "<h")
	return body
}

func TestOpenReturnsTheSameBook(t *testing.T) {
	eachBook(t, func(t *testing.T, g game, book *Book) {
		if book.Title != g.title || book.Sections[0].ID != "quick-start" {
			t.Errorf("got %q, starting with %+v", book.Title, book.Sections[0])
		}
		if again, err := Open(g.name); err != nil || again != book {
			t.Errorf("the book was not cached (error: %v)", err)
		}
	})
}

func TestOpenRefusesUnknownGames(t *testing.T) {
	for _, name := range []string{"", "chess", "../rules/suits", "suits.md"} {
		_, err := Open(name)
		if !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), fmt.Sprintf("%q", name)) {
			t.Errorf("Open(%q): got error %v", name, err)
		}
	}
}

func TestEveryRuleAppearsOnce(t *testing.T) {
	eachBook(t, func(t *testing.T, g game, book *Book) {
		var got []string
		for _, rule := range book.Rules {
			got = append(got, rule.ID)
		}
		if want := slices.Concat(numbered("D", 7), numbered(g.prefix, g.rules)); !slices.Equal(got, want) {
			t.Errorf("got %v\nwant %v", got, want)
		}
	})
}

func TestEveryRuleOpensWithAMarkedSummary(t *testing.T) {
	eachBook(t, func(t *testing.T, _ game, book *Book) {
		for _, rule := range book.Rules {
			if len(rule.Marks) == 0 || !strings.HasPrefix(ruleBody(book, rule.ID), `<p><span class="mark `) {
				t.Errorf("%s does not start with a mark", rule.ID)
			}
			if sentences := len(captures(`([.!?])(?: |$)`, rule.Summary)); sentences < 1 || sentences > 2 {
				t.Errorf("%s: want a summary of one or two sentences, got %q", rule.ID, rule.Summary)
			}
		}
	})
}

func TestEveryMentionResolves(t *testing.T) {
	eachBook(t, func(t *testing.T, _ game, book *Book) {
		targets := captures(`href="#([^"]*)"`, book.HTML)
		if len(targets) == 0 {
			t.Error("the book has no links")
		}
		for _, section := range book.Sections {
			targets = append(targets, section.ID)
		}
		for _, target := range targets {
			if count := strings.Count(book.HTML, ` id="`+target+`"`); count != 1 {
				t.Errorf("#%s has %d anchors", target, count)
			}
		}
	})
}

func TestEveryOptionIsExplainedAndListed(t *testing.T) {
	eachBook(t, func(t *testing.T, g game, book *Book) {
		rules, table, _ := strings.Cut(book.HTML, `id="options-and-presets"`)
		rows := captures(`(?s)<tr>(.*?)</tr>`, table)
		played, _ := games.Find(g.name)
		for _, option := range played.Info().Options {
			if !strings.Contains(rules, "ption <code>"+option.ID+"</code>") {
				t.Errorf("no rule explains the option %s", option.ID)
			}
			// A row has the option's name, its default and its other values, and then what the tuned preset takes.
			want := option.ID + " " + strings.Join(engine.Values(option.Choices), " ")
			listed := slices.ContainsFunc(rows, func(row string) bool {
				return strings.HasPrefix(strings.Join(captures(`<code>(.*?)</code>`, row), " "), want)
			})
			if !listed {
				t.Errorf("the table of options has no row for %q", want)
			}
		}
	})
}

// The scenario runner proves that the examples are true, and this test that none has drifted from its scenario.
func TestEveryExampleHasAScenarioWithItsCards(t *testing.T) {
	eachBook(t, func(t *testing.T, g game, book *Book) {
		for _, rule := range book.Rules {
			for _, example := range captures(`(?s)<strong>Example\.</strong>(.*?)</blockquote>`, ruleBody(book, rule.ID)) {
				cards := captures(`class="chip is-.">(.*?)<`, example)
				if !hasScenario(t, g.name, rule.ID, cards) {
					t.Errorf("no scenarios/%s/examples/%s-*.yaml uses %v", g.name, strings.ToLower(rule.ID), cards)
				}
			}
		}
	})
}

func hasScenario(t *testing.T, game, rule string, cards []string) bool {
	t.Helper()
	examples := os.DirFS("../../scenarios/" + game + "/examples")
	names, err := fs.Glob(examples, strings.ToLower(rule)+"-*.yaml")
	if err != nil {
		t.Fatal(err)
	}
	notation := strings.NewReplacer("♣", "c", "♦", "d", "♥", "h", "♠", "s")
	return slices.ContainsFunc(names, func(name string) bool {
		scenario, err := fs.ReadFile(examples, name)
		if err != nil {
			t.Fatal(err)
		}
		words := captures(`(\w+)`, string(scenario))
		isMissing := func(card string) bool { return !slices.Contains(words, notation.Replace(card)) }
		return !slices.ContainsFunc(cards, isMissing)
	})
}
