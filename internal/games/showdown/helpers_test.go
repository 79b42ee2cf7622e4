package showdown_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

func builtin(t testing.TB) engine.Rules {
	t.Helper()
	rules, err := pack.Builtin(showdown.Game)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func pile(text string) card.Pile {
	cards, err := card.ParsePile(text)
	if err != nil {
		panic(err)
	}
	return cards
}

// queuedChance gives named cards first, and then seeded ones.
type queuedChance struct {
	next card.Pile
	*engine.Seeded
}

func (s *queuedChance) Pick(from card.Pile) int {
	if len(s.next) > 0 {
		return slices.Index(from, s.next.Take(0))
	}
	return s.Seeded.Pick(from)
}

// table is a live game, with the log that a spectator reads.
type table struct {
	*showdown.State
	t      testing.TB
	chance *queuedChance
	env    *engine.Env
	log    []engine.Event
}

func newTable(t testing.TB) *table {
	g := &table{t: t, chance: &queuedChance{Seeded: engine.NewSeeded(1)}}
	g.env = &engine.Env{Chance: g.chance, OnEvent: func(e engine.Event) {
		seen, _ := e.For(engine.Viewer{})
		g.log = append(g.log, seen)
	}}
	return g
}

func start(t testing.TB, mode string, options engine.Options) *table {
	t.Helper()
	g := newTable(t)
	s, err := builtin(t).New(mode, options, g.env)
	if err != nil {
		t.Fatal(err)
	}
	g.State = s.(*showdown.State)
	return g
}

// arrange sets out a position in which hearts are trump.
func arrange(t testing.TB, discards string, cast ...showdown.SetupCharacter) *table {
	t.Helper()
	g := newTable(t)
	setup := builtin(t).NewSetup().(*showdown.Setup)
	setup.Trump = card.Hearts
	setup.Cast = cast
	s, err := setup.Arrange(engine.Arrangement{Packs: 1, Discards: pile(discards)}, g.env)
	if err != nil {
		t.Fatal(err)
	}
	g.State = s.(*showdown.State)
	g.Scripted = false
	return g
}

func (g *table) id(name string) engine.ID {
	if name == "gm" {
		return engine.GM
	}
	member, _ := engine.Named(g.Roster(), name)
	return member.ID
}

// command reads "Brand attack Ogre 9c", telling the arguments apart by their look.
func (g *table) command(line string) *engine.Command {
	words := strings.Fields(line)
	cmd := &engine.Command{Actor: g.id(words[0]), Verb: words[1]}
	for _, word := range words[2:] {
		if key, value, named := strings.Cut(word, "="); named {
			_ = cmd.Set(key, value)
		} else if c, err := card.Parse(word); err == nil {
			cmd.Cards.Add(c)
		} else {
			cmd.Targets = append(cmd.Targets, g.id(word))
		}
	}
	return cmd
}

func (g *table) play(lines ...string) {
	g.t.Helper()
	for _, line := range lines {
		if cards, ok := strings.CutPrefix(line, "next "); ok {
			g.chance.next.Add(pile(cards)...)
		} else if r := engine.Play(g, g.command(line), g.env); r != nil {
			g.t.Fatalf("%s: %v", line, r)
		}
	}
}

func (g *table) refusal(line string) *engine.Refusal {
	g.t.Helper()
	r := engine.Check(g, g.command(line))
	if r == nil {
		g.t.Fatalf("%s was accepted", line)
	}
	return r
}

func (g *table) seat(name string) engine.Viewer {
	return engine.Viewer{Runs: []engine.ID{g.id(name)}, Odds: true}
}

func (g *table) role(name string) engine.Role { return g.View(g.seat(name)).Roles[0] }

func (g *table) move(name, verb string) engine.Move {
	g.t.Helper()
	for _, move := range g.role(name).Moves {
		if move.Command.Verb == verb {
			return move
		}
	}
	g.t.Fatalf("%s has no %s", name, verb)
	return engine.Move{}
}

func (g *table) preview(line string) engine.Preview {
	return engine.PreviewOf(g, g.command(line), g.seat(strings.Fields(line)[0]))
}

// standing is the verb that a character's orders answer with, or "ask".
func (g *table) standing(name string, orders engine.Options) string {
	if cmd, ok := g.Standing(g.id(name), orders); ok {
		return cmd.Verb
	}
	return "ask"
}

func (g *table) lastComparison() engine.Event {
	for _, event := range slices.Backward(g.log) {
		if event.Comparison != nil {
			return event
		}
	}
	return engine.Event{}
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func oddsTable(t *testing.T) *table {
	return arrange(t, "Ac Ad Kc 2c 5d",
		showdown.SetupCharacter{Name: "Ann", Class: "priest", Hand: pile("Qs 9h 6c"), Wounds: pile("Kd")},
		showdown.SetupCharacter{Name: "Imp", Hand: pile("4c 4d"), Wounds: pile("As")},
		showdown.SetupCharacter{Name: "Orc", Hand: pile("8c 8d")})
}

func brandAndOgre(t *testing.T) *table {
	t.Helper()
	return arrange(t, "",
		showdown.SetupCharacter{Name: "Brand", Class: "fighter", Hand: pile("9c 4d"), Health: pile("2c")},
		showdown.SetupCharacter{Name: "Ogre", Hand: pile("10d")})
}

// trumpAgainstPlainTen is a fight in which Rusk's trump 10 is about to meet Maren's plain one.
func trumpAgainstPlainTen(t *testing.T) *table {
	g := arrange(t, "6h Qc 5d Jd 9c 9h 6s Ac 4d 8d 5s 3c 6d",
		showdown.SetupCharacter{
			Name: "Rusk", Class: "fighter", Side: "opponents", Hand: pile("10h 2c 2d 2s"), Health: pile("3d 3s 4c"),
			FaceUp: pile("5c"),
		},
		showdown.SetupCharacter{
			Name: "Maren", Class: "priest", Hand: pile("10s 8c 7d 4s"), Health: pile("4h"), FaceUp: pile("Ks"),
			Wounds: pile("7c"),
		},
		showdown.SetupCharacter{Name: "Jory", Hand: pile("5h 6c"), FaceUp: pile("9s")})
	g.play("gm fight", "next 7h", "Rusk draw", "Rusk attack Maren 10h")
	return g
}

// withHomebrew adds a class and an opponent that have powers in free text.
func withHomebrew(t testing.TB) engine.Rules {
	t.Helper()
	file, err := yamlfile.Read("mine.yaml", []byte(`
system: showdown
classes: [{name: Alchemist, hand: 4, health: 2, draw-action: steal, powers: [{name: Smoke, cost: 2}, {name: Wink}]}]
monsters: [{name: Hag, class: alchemist, powers: [{name: Curse, cost: 1}]}]`))
	if err != nil {
		t.Fatal(err)
	}
	rules, err := pack.Rules(showdown.Game, file)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}
