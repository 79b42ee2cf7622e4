package editor

import (
	"context"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/sim/queue"
)

// ratings is the design's bar in each chart that ranks it, and the last verdict.
func ratings(game, kind, from string, changes ...string) (lengths []float64, verdict string) {
	p := editors[game].NewPack()
	for _, chart := range testBalance(p, copyOf(p, kind, from, changes...)) {
		if chart.Verdict != nil {
			mine := slices.IndexFunc(chart.Bars, func(bar Bar) bool { return bar.Mine })
			lengths = append(lengths, chart.Bars[mine].Length)
			verdict = chart.Verdict.Text
		}
	}
	return lengths, verdict
}

func TestAFoeThatWipesOutAnyPartyIsFarAboveTheRange(t *testing.T) {
	for _, c := range []struct {
		game, from string
		changes    []string
	}{
		{"suits", "Orc", []string{"toughness", "30", "hits", "50"}},
		{"suits", "Skeleton", []string{"toughness", "30", "hits", "50"}},
		{"suits", "Dragon", []string{"hits", "40"}},
		{"showdown", "Kraken", []string{"hand", "12", "health", "12"}},
	} {
		if _, verdict := ratings(c.game, "monsters", c.from, c.changes...); !strings.HasPrefix(verdict, "Stronger than any") {
			t.Errorf("%s with %v: %q", c.from, c.changes, verdict)
		}
	}
}

func TestMoreOfAStrengthNeverRatesLower(t *testing.T) {
	for _, c := range []struct {
		game, kind, from, key string
		least, most           int
		// some are the values that are tried outside a soak.
		some []int
	}{
		{"suits", "monsters", "Orc", "toughness", 2, 99, []int{7, 13, 14, 30, 99}},
		{"suits", "monsters", "Dragon", "hits", 1, 120, []int{19, 20, 21, 999}},
		{"suits", "spells", "Ember Dart", "bonus", 0, 20, []int{0, 3, 19, 20}},
		{"suits", "items", "Mail Shirt", "defence", 0, 20, []int{2, 3, 20}},
		{"suits", "items", "Mail Shirt", "attack", 0, 20, []int{0, 1}},
		{"showdown", "monsters", "Deputy", "hand", 0, 12, []int{3, 11, 12}},
		{"showdown", "monsters", "Kraken", "health", 0, 12, []int{6, 7, 12}},
		{"showdown", "classes", "Fighter", "hand", 1, 12, []int{8, 12}},
		{"showdown", "classes", "Priest", "health", 0, 12, []int{4, 6}},
	} {
		values := c.some
		if os.Getenv("DECKHAND_SOAK") != "" {
			values = nil
			for value := c.least; value <= c.most; value++ {
				values = append(values, value)
			}
		}
		var first, last []float64
		for _, value := range values {
			now, _ := ratings(c.game, c.kind, c.from, c.key, strconv.Itoa(value))
			for i := range last {
				if now[i] < last[i] {
					t.Errorf("%s with %s %d rates %.4f, down from %.4f", c.from, c.key, value, now[i], last[i])
				}
			}
			if first == nil {
				first = now
			}
			last = now
		}
		if last[0] <= first[0] {
			t.Errorf("%s gains nothing from %s", c.from, c.key)
		}
	}
}

func testBalance(p *Pack, design schema.Design) []Chart {
	test := func(ctx context.Context, job *queue.Job) (BalanceReport, error) {
		return p.TestBalance(ctx, job, design, "")
	}
	return must(queue.Run(context.Background(), queue.Shared, 0, test)).Charts
}

func TestBalanceTestsTellStrongFromFair(t *testing.T) {
	for _, c := range []struct {
		game, kind, from string
		changes          []string
		want             string
	}{
		{"suits", "classes", "Warrior", nil, "nearest to Warrior"},
		{"suits", "monsters", "Orc", []string{"name", "9x4:odd"}, "nearest to Orc"},
		// Four of any minion do no harm, so luck decides which of them is nearest.
		{"suits", "monsters", "Orc", []string{"toughness", "2", "hits", "1"}, "Within the built-in range"},
		{"suits", "spells", "Ember Dart", []string{"bonus", "20", "difficulty", "2"}, "Stronger than any built-in spell"},
		{"suits", "miracles", "Smite", []string{"name", "Smite"}, "nearest to Smite"},
		{"suits", "items", "Mail Shirt", []string{"defence", "20"}, "Stronger than any built-in item"},
		{"showdown", "classes", "Fighter", []string{"hand", "12", "health", "12"}, "Stronger than any built-in class"},
		{"showdown", "classes", "Fighter", []string{"hand", "1", "health", "0"}, "Weaker than any built-in class"},
		{"showdown", "monsters", "Deputy", nil, "nearest to Deputy"},
	} {
		p := editors[c.game].NewPack()
		charts := testBalance(p, copyOf(p, c.kind, c.from, c.changes...))
		if verdict := charts[len(charts)-1].Verdict; !strings.Contains(verdict.Text, c.want) {
			t.Errorf("%s with %v: got %q, want %q", c.from, c.changes, verdict.Text, c.want)
		}
		for _, chart := range charts {
			for _, bar := range chart.Bars {
				if bar.baseline && (bar.Length < 0.15 || bar.Length > 0.75) {
					t.Errorf("%s wins %s, which leaves no room to tell things apart", bar.Name, bar.Text)
				}
			}
		}
	}
}

func TestBalanceTestsSayWhatTheyLeftOut(t *testing.T) {
	p := editors["showdown"].NewPack()
	design := copyOf(p, "classes", "Thief")
	design.Rows = []schema.Answers{{"name": "Smoke Bomb", "cost": "2"}}
	if note := testBalance(p, design)[0].Note; !strings.Contains(note, "left out Smoke Bomb") {
		t.Errorf("a power in free text: %q", note)
	}
	p = editors["suits"].NewPack()
	chart := testBalance(p, copyOf(p, "spells", "Witchlight"))[0]
	if chart.Bars != nil || !strings.Contains(chart.Note, "left out this spell") {
		t.Errorf("a spell in free text: %+v", chart)
	}
}

func TestAChartShowsExactChances(t *testing.T) {
	rows := []schema.Answers{{"name": "Sure", "target": "1"}, {"name": "Never", "target": "99"}}
	design := schema.Design{Kind: "chart", Rows: rows}
	if bars := testBalance(editors["showdown"].NewPack(), design)[0].Bars; bars[0].Text != "100%" || bars[1].Text != "0%" {
		t.Errorf("got %+v", bars)
	}
	slices.Reverse(design.Rows)
	if preview := must(editors["showdown"].NewPack().Put(design)); !strings.Contains(preview.Problem, "must rise") {
		t.Errorf("falling targets: %q", preview.Problem)
	}
}
