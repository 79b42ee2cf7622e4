package power

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

func contextFor(game Game, bearer Bearer) Context {
	specials := []engine.Choice{{Value: "berserk", Label: "Berserk Rage"}, {Value: "alter", Label: "Alter Probability"}}
	return Context{Game: game, Bearer: bearer, Specials: specials, Monsters: []string{"Rat"}}
}

var (
	suitsClass    = contextFor(Suits, Class)
	suitsMonster  = contextFor(Suits, Monster)
	suitsSpell    = contextFor(Suits, Spell)
	showdownClass = contextFor(Showdown, Class)
	showdownFoe   = contextFor(Showdown, Opponent)

	everyContext = []Context{
		suitsClass, suitsMonster, contextFor(Suits, Ability), contextFor(Suits, Item), suitsSpell,
		contextFor(Suits, Miracle), showdownClass, showdownFoe,
	}
)

// written decodes the keys of a power as a pack would have them. It is called "It" unless they name it.
func written(t *testing.T, keys string) Power {
	t.Helper()
	file, err := yamlfile.Read("power", []byte("{"+keys+"}"))
	if err != nil {
		t.Fatal(err)
	}
	p := Power{Name: "It"}
	if !file.Decode(file.Root, &p) {
		t.Fatal(file.Err())
	}
	return p
}

func TestShortFormsMeanTheLongOnes(t *testing.T) {
	for short, long := range map[string]string{
		"cost: 2":                                "cost: {cards: 2}, when: action, target: self",
		`cost: "2"`:                              "cost: {cards: 2}",
		"effect: heal":                           "effects: [{kind: heal, amount: 1}]",
		"effects: [Boost], per: Day":             "effect: {kind: boost, to: attacks, amount: 2}, per: day, uses: 1",
		"test: flip":                             "test: {kind: flip}",
		"test: 7":                                "test: {beat: 7}",
		"cost: {cards: 1, match: ♥}":             "cost: {cards: 1, match: hearts}",
		"when: hits, if: {option: range = rows}": "when: hits, if: {option: range=rows}",
	} {
		a := written(t, short)
		b := written(t, long)
		if err := errors.Join(suitsClass.Normalize(&a), suitsClass.Normalize(&b)); err != nil || !reflect.DeepEqual(a, b) {
			t.Errorf("%s is %+v, but %s is %+v (%v)", short, a, long, b, err)
		}
	}
}

func TestSenselessPowersAreRefusedAtTheirKey(t *testing.T) {
	for _, c := range []struct {
		in                 Context
		keys, path, reason string
	}{
		{suitsClass, "effects: [heal, guard]", "effects.1.kind", "needs when: ally-attacked"},
		{suitsClass, "when: hurt, effect: cancel", "effect.kind", "no attack to cancel"},
		{suitsMonster, "cost: 1, effect: heal", "cost.cards", "no cards to pay"},
		{suitsMonster, "test: flip", "test", "no cards to make a test"},
		{suitsMonster, "effect: recall", "effect.kind", "a monster has no cards"},
		{suitsMonster, "effect: draw", "effect.kind", "a monster has no cards"},
		{suitsMonster, "effect: flee, target: foes", "effect.kind", "only an opponent can flee"},
		{suitsClass, "effect: flee", "effect.kind", "only an opponent can flee"},
		{suitsClass, "when: hurt, target: attacker, effect: attack", "effect.kind", "only as an action"},
		{suitsClass, "effect: attack", "effect.kind", "target on the other side"},
		{suitsClass, "target: attacker, effect: damage", "target", "no attack sets this power off"},
		{suitsClass, "when: draw", "when", "only Showdown"},
		{suitsClass, "when: sometimes", "when", "the choices are action, draw"},
		{suitsClass, "cost: 1, effect: trump", "effect.kind", "only Showdown has"},
		{suitsClass, "when: always, effect: heal", "effect.kind", "can only boost or weaken"},
		{suitsClass, "when: always, per: round, effect: boost", "per", "never used"},
		{suitsClass, "when: always, target: foe, effect: weaken", "effect.kind", "nobody is chosen"},
		{suitsClass, "when: falls, cost: 1", "cost", "nothing left to pay"},
		{suitsClass, "when: falls, effect: boost", "effect.kind", "someone who has fallen"},
		{suitsClass, "when: attacked, if: {card: face}", "if.card", "played no card"},
		{suitsClass, "effect: {kind: boost, once: true}", "effect.once", "an attack must come after"},
		{suitsClass, "when: round, effect: {kind: boost, once: true}", "effect.kind", "no attack is under way"},
		{suitsClass, "effect: swap", "effect.kind", "other than the bearer"},
		{suitsClass, "effect: summon", "effect.monster", "name of a monster"},
		{suitsClass, "effect: {kind: hold, amount: 2}", "effect.amount", `takes no "amount"`},
		{suitsClass, "effect: {kind: heal, amount: 0}", "effect.amount", "would do nothing"},
		{suitsClass, "effects: [heal, heal, heal, heal, heal]", "effects", "at most 4"},
		{suitsClass, "effect: heal, effects: [heal]", "effect", "not both"},
		{suitsClass, "uses: 2", "uses", "needs per"},
		{suitsClass, "cost: {match: rank}", "cost.match", "number of cards"},
		{suitsClass, "cost: 13", "cost.cards", "0 to 12"},
		{suitsSpell, "difficulty: 5, when: hurt", "when", "cast or prayed for"},
		{showdownClass, "effect: trump", "effect.kind", "must cost a card"},
		{showdownClass, "effect: special", "effect.kind", "only Four Suits has"},
		{showdownClass, "test: piety", "test", "number to beat"},
		{showdownClass, "if: {target: undead}", "if.target", "nobody is undead"},
	} {
		p := written(t, c.keys)
		fault, _ := errors.AsType[*Fault](c.in.Normalize(&p))
		if fault == nil || strings.Join(fault.Path, ".") != c.path || !strings.Contains(fault.Reason, c.reason) {
			t.Errorf("%s: got %#v, want %q at %s", c.keys, fault, c.reason, c.path)
		}
	}
}

func TestCardText(t *testing.T) {
	for _, c := range []struct {
		in         Context
		keys, want string
	}{
		{suitsClass, "cost: {cards: 2, match: rank}, target: foe, effects: [hold, {kind: damage, amount: 2}]",
			"As an action, pay a pair: make a foe miss their next attack and deal 2 damage to them."},
		{suitsClass, "when: ally-attacked, per: round, effects: [guard, {kind: boost, to: defences, amount: 3, once: true}]",
			"When an ally is attacked, once a round: take the attack and gain +3 to defences for this attack."},
		{suitsClass, "per: encounter, uses: 2, test: {beat: 7}, target: allies, effect: {kind: boost, rounds: 2}",
			"As an action, twice an encounter, pass a check against 7: give your whole side +2 to attacks for 2 rounds."},
		{suitsClass, "when: always, if: {bearer: hurt, target: undead}, effect: boost",
			"Always, if you are hurt and the one you fight is undead: gain +2 to attacks."},
		{suitsSpell, "if: {target: undead}, target: foes, effects: [attack, hold]",
			"Attack every undead foe, and if that hurts, make them miss their next attack."},
		{suitsMonster, "when: falls, target: foes, effect: discard", "When it falls: make every foe spend a card by chance."},
		{showdownFoe, "when: hits, if: {card: trump}, target: defender, effect: discard",
			"When its attack hits, if it plays a trump: make the defender discard a card by chance."},
		{showdownClass, "when: attacked, cost: {cards: 3, match: run, damage: 1}, effect: cancel",
			"When you are attacked, pay a run of 3 and 1 damage: make the attack fail."},
		{showdownClass, "cost: 1", "As an action, pay a card: the GM says what happens."},
	} {
		if got := c.in.Describe(written(t, c.keys)); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.keys, got, c.want)
		}
	}
}
