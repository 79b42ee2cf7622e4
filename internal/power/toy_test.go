package power

import (
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
)

// toy is the least game that powers can be plugged into. An attack does one damage unless the defender's bonus is
// the higher, and a test is passed by a card above its number.
type toy struct {
	engine.Core
	t     *testing.T
	queue Queue
	cast  []*piece
	env   engine.Env
	log   []engine.Event
	rows  bool

	// stage is the next step of the attack in progress, or nothing.
	stage   string
	parties Parties
	played  card.Pile
	// testing is set while a test's result has yet to be given.
	testing, passed bool
}

type piece struct {
	Facts
	name    string
	hand    card.Pile
	powers  []Power
	bonuses Bonuses
}

func newToy(t *testing.T) *toy {
	g := &toy{t: t}
	g.env = engine.Env{Chance: engine.NewSeeded(1), OnEvent: func(event engine.Event) { g.log = append(g.log, event) }}
	return g
}

func cards(t *testing.T, text string) card.Pile {
	t.Helper()
	pile, err := card.ParsePile(text)
	if err != nil {
		t.Fatal(err)
	}
	return pile
}

// add takes each power as the keys that a pack would write.
func (g *toy) add(name string, side, life int, hand string, powers ...string) *piece {
	p := &piece{name: name, hand: cards(g.t, hand)}
	p.Facts = Facts{ID: g.NewID(), Side: side, Life: life, Present: true, HasHand: true, IsOpponent: side == 1}
	for _, keys := range powers {
		power := written(g.t, keys)
		if err := showdownFoe.Normalize(&power); err != nil {
			g.t.Fatal(err)
		}
		p.powers = append(p.powers, power)
	}
	g.cast = append(g.cast, p)
	g.runner().Survey()
	return p
}

func (g *toy) runner() Runner { return NewRunner(g, &g.queue, &g.env) }

func (g *toy) piece(id engine.ID) *piece {
	if i := slices.IndexFunc(g.cast, func(p *piece) bool { return p.ID == id }); i >= 0 {
		return g.cast[i]
	}
	return &piece{}
}

// settle is the loop that a game runs after each command.
func (g *toy) settle() {
	r := g.runner()
	for r.Run(); r.Asking == ""; r.Run() {
		switch {
		case g.testing:
			g.testing = false
			r.EndTest(g.passed)
		case g.stage != "":
			g.stepAttack()
		default:
			return
		}
	}
}

func (g *toy) stepAttack() {
	r := g.runner()
	attacker, defender := g.parties.Attacker, g.parties.Defender
	switch {
	case g.stage == "announce":
		r.Announce(attacker, defender)
		g.stage = "reveal"
	case g.stage == "reveal" && r.AttackGoesOn():
		r.Reveal(attacker, defender, g.played)
		g.stage = "land"
	case g.stage == "land" && r.AttackGoesOn():
		if g.bonus(attacker, engine.ToAttacks, defender) >= g.bonus(defender, engine.ToDefences, attacker) {
			g.Hurt(defender, attacker, 1, nil)
			r.Land(attacker, defender, g.played, nil)
		}
		g.stage = "end"
	default:
		g.parties.Defender = r.NextDefender()
		g.stage = "announce"
		if g.parties.Defender == engine.Nobody {
			g.stage = ""
			r.EndAttack()
		}
	}
}

func (g *toy) bonus(id engine.ID, to string, other engine.ID) int {
	return g.piece(id).bonuses.Sum(to) + g.runner().AlwaysSum(id, to, Situation{Other: other})
}

func (g *toy) attack(attacker, defender *piece, played string) {
	g.BeginAttack(attacker.ID, defender.ID, nil, 0, cards(g.t, played), nil)
	g.settle()
}

// try plays a use, a swap or a pass, unless it is refused.
func (g *toy) try(cmd *engine.Command) *engine.Refusal {
	r := g.runner()
	check, do := r.CheckUse, r.DoUse
	switch cmd.Verb {
	case VerbSwap:
		check, do = r.CheckSwap, r.DoSwap
	case Showdown.PassVerb():
		check = func(cmd *engine.Command) *engine.Refusal { return r.CheckPass(cmd.Actor) }
		do = func(cmd *engine.Command) { r.DoPass(cmd.Actor) }
	}
	refusal := check(cmd)
	if refusal == nil {
		do(cmd)
		g.settle()
	}
	return refusal
}

func (g *toy) command(who *piece, verb, played string, targets ...*piece) *engine.Command {
	ids := lists.Map(targets, func(p *piece) engine.ID { return p.ID })
	return &engine.Command{Actor: who.ID, Verb: verb, Name: "It", Cards: cards(g.t, played), Targets: ids}
}

func (g *toy) play(who *piece, verb, played string, targets ...*piece) {
	g.t.Helper()
	if refusal := g.try(g.command(who, verb, played, targets...)); refusal != nil {
		g.t.Fatal(refusal)
	}
}

// wantLives checks everyone's life, in cast order, and that nothing is still to happen.
func (g *toy) wantLives(want ...int) {
	g.t.Helper()
	got := lists.Map(g.cast, func(p *piece) int { return p.Life })
	if !slices.Equal(got, want) || g.queue.IsBusy() || g.stage != "" {
		g.t.Fatalf("lives are %v, want %v, with %+v\n%s", got, want, g.queue, g.logFor(engine.Viewer{}))
	}
}

func (g *toy) logFor(viewer engine.Viewer) string {
	return strings.Join(lists.Map(g.log, func(event engine.Event) string { return event.Head.For(viewer).String() }), "\n")
}

func (g *toy) Facts(id engine.ID) Facts {
	p := g.piece(id)
	facts := p.Facts
	facts.Up = p.Present && p.Life > 0
	facts.Cards = len(p.hand)
	facts.Drawable = MaxCost - len(p.hand)
	return facts
}

func (g *toy) PowerAt(id engine.ID, i int) *Power {
	if p := g.piece(id); i < len(p.powers) {
		return &p.powers[i]
	}
	return nil
}

func (g *toy) CheckIdle(engine.ID) *engine.Refusal {
	if g.queue.IsBusy() {
		return &engine.Refusal{Reason: "Wait.", Busy: true}
	}
	return nil
}

func (g *toy) BeginTest(id engine.ID, p *Power, played card.Card, _ *engine.Env) {
	g.Pay(id, card.Pile{played}, nil)
	g.testing = true
	g.passed = played.Rank() > p.Test.Beat
}

func (g *toy) BeginAttack(attacker, defender engine.ID, _ *Power, _ int, played card.Pile, _ *engine.Env) {
	g.parties = Parties{attacker, defender}
	g.played = slices.Clone(played)
	g.stage = "announce"
}

func (g *toy) Hurt(id, _ engine.ID, n int, _ *engine.Env) {
	g.piece(id).Life -= n
	g.piece(id).Damage += n
}

func (g *toy) Draw(id engine.ID, n int, env *engine.Env) { g.Deck.Draw(g.Hand(id), n, env) }

func (g *toy) Discard(id engine.ID, n int, env *engine.Env) {
	for range n {
		g.Deck.Discards.Add(env.TakeAny(g.Hand(id)))
	}
}

func (g *toy) Summon(by engine.ID, monster string, n int, _ *engine.Env) {
	for range n {
		g.add(monster, g.piece(by).Side, 1, "")
	}
}

func (g *toy) Report(_ engine.ID, _ string, sentence engine.Text, env *engine.Env) {
	env.Log(engine.Event{Head: sentence})
}

func (g *toy) Pay(id engine.ID, paid card.Pile, _ *engine.Env) {
	g.Hand(id).Move(&g.Deck.Discards, paid...)
}

func (g *toy) Game() Game                                            { return Showdown }
func (g *toy) HasOption(name, value string) bool                     { return g.rows && name+value == "range"+Rows }
func (g *toy) InFight() bool                                         { return true }
func (g *toy) CastSize() int                                         { return len(g.cast) }
func (g *toy) FactsAt(position int) Facts                            { return g.Facts(g.cast[position].ID) }
func (g *toy) Member(id engine.ID) engine.Member                     { return engine.Member{Name: g.piece(id).name} }
func (g *toy) ContextOf(engine.ID) Context                           { return showdownClass }
func (g *toy) Hand(id engine.ID) *card.Pile                          { return &g.piece(id).hand }
func (g *toy) IsBlocked(engine.ID, card.Card) bool                   { return false }
func (g *toy) Bonuses(id engine.ID) *Bonuses                         { return &g.piece(id).bonuses }
func (g *toy) RoomFor(engine.ID, string) int                         { return 6 - len(g.cast) }
func (g *toy) CheckAction(engine.ID, *Power) *engine.Refusal         { return nil }
func (g *toy) SpendAction(engine.ID, *Power)                         {}
func (g *toy) EndAction(engine.ID, *Power, *engine.Env)              {}
func (g *toy) CheckAttackCards(engine.ID, card.Pile) *engine.Refusal { return nil }
func (g *toy) SetDefender(id engine.ID)                              { g.parties.Defender = id }
func (g *toy) Heal(id engine.ID, n int, _ *engine.Env)               { g.Hurt(id, id, -n, nil) }
func (g *toy) Hold(id engine.ID)                                     { g.piece(id).Held = true }
func (g *toy) Flee(id engine.ID, _ *engine.Env)                      { g.piece(id).Present = false }
func (g *toy) SetRow(id engine.ID, isBack bool)                      { g.piece(id).Back = isBack }
func (g *toy) Threat(engine.ID) float64                              { return 1 }
func (g *toy) Danger(_, _ engine.ID) float64                         { return 1 }
func (g *toy) AttackWorth(_, _ engine.ID, _ int) float64             { return 1 }
func (g *toy) PointWorth(engine.ID, string) float64                  { return 0.1 }
func (g *toy) CardWorth(_ engine.ID, c card.Card) float64            { return float64(c.Rank()) / 40 }
func (g *toy) TestChance(engine.ID, Test) float64                    { return 0.5 }
func (g *toy) SummonWorth(string) float64                            { return 1 }
