package formats

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func compare(t *testing.T, what string, got, want []string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s:\n%s\nwant:\n%s", what, strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

// withoutNewKeys drops the "key=value" lines whose keys a recording lacks, such as options that were added since.
func withoutNewKeys(lines, recorded []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool {
		key, _, _ := strings.Cut(line, "=")
		return !slices.ContainsFunc(recorded, func(old string) bool { return strings.HasPrefix(old, key+"=") })
	})
}

// compareShown compares every topic except those named. There may be more log entries, options and standing orders
// than were recorded.
func compareShown(t *testing.T, table string, got, want shown, except ...string) {
	t.Helper()
	got["log"] = got["log"][:min(len(got["log"]), len(want["log"]))]
	got["options"] = withoutNewKeys(got["options"], want["options"])
	got["orders"] = withoutNewKeys(got["orders"], want["orders"])
	topics := []string{"table", "piles", "prompt", "cast", "hands", "options", "orders", "packs", "pages", "log"}
	for _, topic := range topics {
		if !slices.Contains(except, topic) {
			compare(t, table+" "+topic, got[topic], want[topic])
		}
	}
}

// playOn makes a few moves, and fails if the table is stuck.
func playOn(t *testing.T, table tableFacts, seats []*seat) {
	t.Helper()
	host := seats[0]
	host.view()
	before := host.Update.Room.Version
	for range 3 {
		moved := slices.ContainsFunc(seats, (*seat).takeHint)
		if moved {
			continue
		}
		switch {
		case table.Mode == engine.ModeTable:
			host.move(nextFlow(t, host.view()))
		case len(seats) == 1:
			must(host.Next())(t)
		}
	}
	host.view()
	if host.Update.Room.Version == before {
		t.Errorf("%s does not play on: %s", table.Name, host.Update.Game.Prompt.Title)
	}
}

// undoToFightStart undoes into the state with which the fight began, which is stored in the old format too.
func undoToFightStart(t *testing.T, gm *seat) {
	t.Helper()
	points := gm.do(wire.Ask{Type: wire.AskPoints}).Points
	i := slices.IndexFunc(points, func(p wire.UndoPoint) bool { return p.Landmark })
	if i < 0 {
		t.Fatalf("no fight's start is among %v", points)
	}
	gm.do(wire.Ask{Type: wire.AskUndo, Version: points[i].Version})
	if view := gm.view(); view.Round != 1 || view.Answer {
		t.Errorf("going back leads to round %d: %s", view.Round, view.Prompt.Title)
	}
}

// reworded gives today's words for what a release said of an entry. They are made from the entry, and not stored.
var reworded = strings.NewReplacer("An attack at +2.", "Attack anyone at +2.")

func TestDatabaseOpensAndPlaysOn(t *testing.T) {
	eachFixture(t, func(t *testing.T, f fixture) {
		data := f.restore(t)
		base, stop := serve(t, data)
		compare(t, "library", observeLibrary(t, base), lists.Map(f.Library, reworded.Replace))
		var later []shown
		for _, table := range f.Tables {
			seats := sitAll(t, base, table)
			for i, s := range seats {
				compareShown(t, table.Name, s.observe(), table.Seats[i].Shown)
			}
			playOn(t, table, seats)
			if table.Mode == engine.ModeTable {
				undoToFightStart(t, seats[0])
				playOn(t, table, seats)
			}
			later = append(later, seats[0].observe())
			closeAll(seats)
		}

		// What was upgraded and played on is stored whole.
		stop()
		base, _ = serve(t, data)
		for i, table := range f.Tables {
			seats := sitAll(t, base, table)
			now := seats[0].observe()
			recorded := table.Seats[0].Shown["options"]
			compare(t, table.Name+" options", withoutNewKeys(now["options"], recorded), recorded)
			// A story's bots may have moved since.
			if len(seats) > 1 {
				compareShown(t, table.Name, now, later[i])
			}
			closeAll(seats)
		}
	})
}

var forOneSeat = regexp.MustCompile(`^\d+ (whisper|notice):`)

func TestExportImportsAndPlaysOn(t *testing.T) {
	eachFixture(t, func(t *testing.T, f fixture) {
		base, _ := serve(t, t.TempDir())
		for _, table := range f.Tables {
			host := importTable(t, base, f.read(t, table.Name+".deckhand"))
			compareShown(t, table.Name, host.observe(), table.Seats[0].Shown)
			seats := []*seat{host}
			for _, facts := range table.Seats[1:] {
				if facts.Hero != engine.Nobody {
					player := claim(t, base, host, facts)
					var except []string
					if table.Mode == "duel" {
						// A claim deals a duellist's hidden cards afresh, and does not show the old ones.
						except = []string{"hands", "log"}
					}
					// Whispers and notices stay with the seat that they were for, which a claim closes.
					facts.Shown["log"] = slices.DeleteFunc(facts.Shown["log"], forOneSeat.MatchString)
					compareShown(t, table.Name, player.observe(), facts.Shown, except...)
					seats = append(seats, player)
				}
			}
			playOn(t, table, seats)
			if table.Mode == engine.ModeTable {
				undoToFightStart(t, host)
				playOn(t, table, seats)
			}
			closeAll(seats)
		}
	})
}

// The scene has two opponents whose names match, and one with a name that nobody may take.
func TestPreparedScenePlays(t *testing.T) {
	eachFixture(t, func(t *testing.T, f fixture) {
		base, _ := serve(t, f.restore(t))
		seats := sitAll(t, base, f.Tables[0])
		defer closeAll(seats)
		gm := seats[0]
		undoToFightStart(t, gm)
		before := len(gm.view().Cast)
		for _, page := range gm.do(wire.Ask{Type: wire.AskPages}).Pages {
			if page.Kind == wire.PageScene {
				gm.do(wire.Ask{Type: wire.AskStage, Ref: page.ID})
			}
		}
		added := gm.view().Cast[before:]
		if len(added) != 3 {
			t.Fatalf("the scene added %v", added)
		}
		for i, want := range []string{"A column of peat.", "A puddle."} {
			if sheet := gm.sheet(added[i].ID); !strings.Contains(sheet, want) {
				t.Errorf("%s is not %q: %s", added[i].Name, want, sheet)
			}
		}
	})
}
