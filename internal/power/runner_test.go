package power

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

const (
	heroes = 0
	foes   = 1
)

func TestCostsMatch(t *testing.T) {
	for _, c := range []struct {
		match Match
		cards string
		want  bool
	}{
		{SameRank, "7c 7d", true}, {SameRank, "7c 8c", false}, {SameSuit, "7c Kc", true}, {SameSuit, "7c 7d", false},
		{InARun, "3c Ad 2h", true}, {InARun, "Qc Ad Kh", true}, {InARun, "Kc Ad 2h", false}, {InARun, "2c 3d 3h", false},
		{Face, "Jc Kd", true}, {Face, "Ac Kd", false}, {Trump, "2h", true}, {Trump, "2s", false}, {"spades", "2s", true},
	} {
		paid := cards(t, c.cards)
		if got := (Cost{Cards: len(paid), Match: c.match}).isMetBy(paid, card.Hearts); got != c.want {
			t.Errorf("%s as %s: got %v", c.cards, c.match, got)
		}
	}
}

func TestAnAttackOnFoesIsOneAttack(t *testing.T) {
	g := newToy(t)
	mage := g.add("Mage", heroes, 4, "9c", "target: foes, effects: [attack, hold]")
	first := g.add("First", foes, 3, "")
	second := g.add("Second", foes, 3, "", "when: attacked, effect: cancel")
	guard := g.add("Guard", foes, 5, "", "when: ally-attacked, effect: guard")
	g.play(mage, VerbUse, "9c")
	// The guard takes the first one's attack and then its own, but guards only once.
	g.wantLives(4, 3, 3, 3)
	if first.Held || second.Held || !guard.Held {
		t.Errorf("only the guard was hurt, but held are %v %v %v", first.Held, second.Held, guard.Held)
	}
}

func TestFellingTheAttackerEndsTheAttack(t *testing.T) {
	g := newToy(t)
	hero := g.add("Hero", heroes, 1, "")
	foe := g.add("Foe", foes, 3, "2c", "when: attacked, target: attacker, effect: damage",
		"name: Dodge, when: attacked, cost: 1, effect: cancel")
	g.attack(hero, foe, "9c")
	g.wantLives(0, 3)
}

func TestTriggersDoNotLoop(t *testing.T) {
	g := newToy(t)
	thorns := "when: hurt, target: attacker, effect: damage"
	rise := "name: Rise, when: falls, target: foes, effects: [{kind: heal, target: self}, damage]"
	hero := g.add("Hero", heroes, 1, "", thorns, rise)
	foe := g.add("Foe", foes, 2, "", thorns, rise)
	g.attack(hero, foe, "9c")
	// Thorns fell the hero, who rises and fells the foe, who rises and fells the hero for good.
	g.wantLives(0, 1)
}

func TestATestInsideAWindow(t *testing.T) {
	g := newToy(t)
	hero := g.add("Hero", heroes, 3, "2c Kc 3d", "when: attacked, per: encounter, uses: 2, test: 7, effect: cancel")
	foe := g.add("Foe", foes, 3, "")
	g.attack(foe, hero, "")
	g.play(hero, VerbUse, "Kc")
	g.wantLives(3, 3)
	g.attack(foe, hero, "")
	g.play(hero, VerbUse, "2c")
	g.wantLives(2, 3)
	g.attack(foe, hero, "") // the failed test has counted, so there is no window
	g.wantLives(1, 3)
}

func TestAWindowGoesByTheNumberOfCards(t *testing.T) {
	for hand, opens := range map[string]bool{"7c 7d": true, "7c 9d": true, "7c": false} {
		g := newToy(t)
		hero := g.add("Hero", heroes, 3, hand, "when: attacked, cost: {cards: 2, match: rank}, effect: cancel")
		g.attack(g.add("Foe", foes, 3, ""), hero, "")
		_, answers := g.runner().Standing(hero.ID, engine.Options{"power-it": orderMatters})
		if g.queue.IsAsked(hero.ID) != opens || answers {
			t.Errorf("with %s the window is open: %v, and orders answer: %v", hand, !opens, answers)
		}
	}
}

func TestABonusForOneActionEndsWithIt(t *testing.T) {
	g := newToy(t)
	wren := g.add("Wren", heroes, 3, "")
	warden := g.add("Warden", heroes, 3, "",
		"when: ally-attacked, per: round, effects: [guard, {kind: boost, to: defences, once: true}]")
	foe := g.add("Foe", foes, 3, "")
	g.attack(foe, wren, "")
	g.play(warden, VerbUse, "")
	g.wantLives(3, 3, 3)
	g.attack(foe, warden, "")
	g.attack(foe, wren, "")
	g.wantLives(2, 2, 3)
}

func TestASwapSurvivesSavingAndALeaver(t *testing.T) {
	g := newToy(t)
	bard := g.add("Bard", heroes, 3, "2c 3c", "target: ally, effect: swap")
	ally := g.add("Ally", heroes, 3, "Kh Qh")
	g.play(bard, VerbUse, "3c", ally)
	saved, _ := json.Marshal(g.queue)
	g.queue = Queue{}
	if err := json.Unmarshal(saved, &g.queue); err != nil || g.runner().Validate() != nil {
		t.Fatal(err, g.runner().Validate())
	}
	g.play(ally, VerbSwap, "Qh")
	if bard.hand.String() != "2c Qh" || ally.hand.String() != "Kh 3c" {
		t.Errorf("the hands are %v and %v", bard.hand, ally.hand)
	}
	if log := g.logFor(engine.Viewer{}); strings.ContainsAny(log, "♣♥") {
		t.Errorf("an onlooker reads %s", log)
	}
	g.play(bard, VerbUse, "2c", ally)
	g.cast = g.cast[1:]
	g.settle()
	g.wantLives(3)
}

func TestAPeekIsTheBearersAlone(t *testing.T) {
	g := newToy(t)
	spy := g.add("Spy", heroes, 3, "", "target: foe, effect: peek")
	foe := g.add("Foe", foes, 3, "Kh")
	g.play(spy, VerbUse, "", foe)
	for _, id := range []engine.ID{spy.ID, foe.ID, engine.GM} {
		viewer := engine.Viewer{Runs: []engine.ID{id}}
		inLog := strings.Contains(g.logFor(viewer), "K♥")
		inView := len(g.runner().GlimpseTags(foe.ID, viewer)) > 0
		if inLog != (id == spy.ID) || inView != inLog {
			t.Errorf("%d sees it in the log: %v, and in the view: %v", id, inLog, inView)
		}
	}
}

func TestRowsLimitReach(t *testing.T) {
	g := newToy(t)
	g.rows = true
	hero := g.add("Hero", heroes, 3, "", "target: foes, effect: damage")
	g.add("Front", foes, 1, "")
	g.add("Back", foes, 2, "").Back = true
	g.play(hero, VerbUse, "")
	g.wantLives(3, 0, 2)
	g.play(hero, VerbUse, "") // nobody stands in front any more
	g.wantLives(3, 0, 1)
}

func TestSummoningStopsWhenTheTableIsFull(t *testing.T) {
	g := newToy(t)
	king := g.add("King", foes, 3, "", "effect: {kind: summon, monster: Rat, amount: 4}")
	g.play(king, VerbUse, "")
	g.play(king, VerbUse, "")
	if len(g.cast) != 6 || g.try(g.command(king, VerbUse, "")) == nil {
		t.Errorf("the table has %d", len(g.cast))
	}
}

func TestABotPaysWhatItMissesLeast(t *testing.T) {
	g := newToy(t)
	hero := g.add("Hero", heroes, 3, "Kc 4d Kd 4h 2s", "cost: {cards: 2, match: rank}, target: any, effect: damage")
	g.add("Strong", foes, 3, "")
	weak := g.add("Weak", foes, 1, "")
	var plan engine.Plan
	g.runner().Plan(hero.ID, g.runner().Best(hero.ID, AsAction, true), &plan)
	if plan.Cards.String() != "4d 4h" || !slices.Equal(plan.Targets, []engine.ID{weak.ID}) {
		t.Errorf("it plans %+v", plan)
	}
}
