package showdown_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// powers reads a list of them, written in JSON.
func powers(list string) (read []power.Power) {
	if err := json.Unmarshal([]byte(list), &read); err != nil {
		panic(err)
	}
	return read
}

// annAndOgre is a fight at Ann's main action, in which each has some powers.
func annAndOgre(t *testing.T, hers, his string) *table {
	g := arrange(t, "",
		showdown.SetupCharacter{
			Name: "Ann", Side: "heroes", Hand: pile("5c 5d Qc"), Health: pile("2c"), Powers: powers(hers),
		},
		showdown.SetupCharacter{Name: "Ogre", Hand: pile("9d Kd"), Health: pile("2d 3d"), Powers: powers(his)})
	g.play("gm fight", "next 4c", "Ann draw")
	return g
}

func wantIn(t *testing.T, words any, part string) {
	t.Helper()
	if !strings.Contains(fmt.Sprint(words), part) {
		t.Errorf("%q is not in %q", part, fmt.Sprint(words))
	}
}

func TestAPowerThatIsBetterThanAnAttackIsSuggestedWithItsCards(t *testing.T) {
	g := annAndOgre(t, `[{"name": "Jab", "cost": {"cards": 2, "match": "rank"}, "target": "foe",
		"effect": {"kind": "damage", "amount": 3}}]`, `[]`)
	move := g.move("Ann", "use")
	equal(t, "it is suggested", move.Primary, true)
	equal(t, "its cards", move.Cards.Suggested.String(), "5c 5d")
	equal(t, "left out", len(g.LeftOut()), 0)
}

func TestOddsCountStandingBonusesAndNameThePowersThatTheyLeaveOut(t *testing.T) {
	plain := annAndOgre(t, `[]`, `[]`).preview("Ann attack Ogre Qc")
	g := annAndOgre(t, `[{"name": "Keen", "when": "always", "effect": {"kind": "boost", "amount": 5}}]`,
		`[{"name": "Duck", "when": "attacked", "per": "round", "effect": "cancel"}]`)
	preview := g.preview("Ann attack Ogre Qc")
	wantIn(t, preview.Button, "100%")
	equal(t, "the same odds with no power", preview.Button.String() == plain.Button.String(), false)
	wantIn(t, preview.Headline, "+ 5 for Keen")
	wantIn(t, preview.Detail, "The odds leave out Duck.")
	g.play("Ann attack Ogre Qc", "Ogre no-power", "Ogre defend Kd")
	wantIn(t, g.lastComparison().Lines[0], "+ 5 for Keen")
}

func TestOnlyItsBearerSeesAPeek(t *testing.T) {
	g := annAndOgre(t, `[{"name": "Spy", "target": "foe", "effect": "peek"}]`, `[]`)
	g.play("next Kd", "Ann use Ogre name=Spy")
	wantIn(t, g.View(g.seat("Ann")).Cast[1].Status, "You saw K♦")
	public := fmt.Sprint(g.View(engine.Viewer{}).Cast[1].Status, g.log[len(g.log)-1].Head)
	equal(t, "an onlooker sees it", strings.Contains(public, "K♦"), false)
}

func TestAnAttackCardStaysHiddenWhileAPowerIsTestedFor(t *testing.T) {
	g := annAndOgre(t, `[]`, `[{"name": "Duck", "when": "attacked", "test": 15, "effect": "cancel"}]`)
	g.play("Ann attack Ogre Qc", "Ogre use name=Duck")
	equal(t, "unseen copies", engine.Unseen(g, g.seat("Ogre"))[card.Of(card.Queen, card.Clubs)], 1)
	g.play("gm overrule name=success")
	equal(t, "the result of the attack", g.Result, "failure")
	equal(t, "the Ogre's hand", g.Cast[1].Hand.String(), "9d Kd")
}

// withPack starts a game in some mode, with one more pack.
func withPack(t *testing.T, mode, source string) *table {
	file, err := yamlfile.Read("mine.yaml", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	rules, err := pack.Rules(showdown.Game, file)
	if err != nil {
		t.Fatal(err)
	}
	g := newTable(t)
	s, _ := rules.New(mode, nil, g.env)
	g.State = s.(*showdown.State)
	return g
}

func TestSittingOutDiscardsACardThatASettledAttackLeftFaceDown(t *testing.T) {
	g := withPack(t, engine.ModeTable, `
system: showdown
classes:
  - name: Monk
    hand: 3
    health: 3
    powers: [{name: Breathe, when: hurt, cost: {cards: 1}, effects: [heal]}]`)
	g.play("gm join name=Ann class=monk", "gm join name=Bob class=monk", "gm fight Ann Bob", "Ann draw")
	g.play("gm settle Bob name=success for=1 move=attack", "gm sit-out Ann")
	equal(t, "a window is open", g.Waiting().Window, true)
	equal(t, "Ann's tags", fmt.Sprint(g.View(engine.Viewer{}).Cast[0].Status), "[{Sitting out off}]")
	g.play("Bob no-power")
	equal(t, "the cards", engine.CheckCards(g.State), nil)
}

// necromancersDuel has Ann, who can summon and who kills whoever kills her, against Bob.
func necromancersDuel(t *testing.T) *table {
	g := withPack(t, showdown.ModeDuel, `
system: showdown
classes:
  - name: Necromancer
    hand: 1
    health: 0
    powers:
      - {name: Raise, when: draw, effects: [{kind: summon, monster: Bones}]}
      - {name: Blast, when: draw, target: foe, effects: [damage]}
      - {name: Curse, when: falls, target: attacker, effects: [damage]}
opponents: [{name: Bones, hand: 1, health: 1}]`)
	g.play("gm join name=Ann class=necromancer", "gm join name=Bob class=necromancer")
	return g
}

func TestADuelInWhichBothFallIsADrawWhateverTheySummoned(t *testing.T) {
	g := necromancersDuel(t)
	g.play("Ann use name=Raise", "Ann pass")
	isFoe := func(seat string) bool { return g.View(g.seat(seat)).Cast[2].Foe }
	equal(t, "Ann's creature is a foe to Ann, and to Bob", fmt.Sprint(isFoe("Ann"), isFoe("Bob")), "false true")
	g.play("Bob use Ann name=Blast")
	equal(t, "the cast", len(g.Cast), 2)
	equal(t, "the prompt", g.role("Ann").Prompt.Title, "The duel is a draw")
	equal(t, "anyone has a win", slices.ContainsFunc(g.Cast, func(c showdown.Character) bool { return c.Wins > 0 }), false)
}

func TestACharacterCanStillSummonOnceItsPackIsGone(t *testing.T) {
	g := necromancersDuel(t)
	saved, _ := g.Save()
	s, err := builtin(t).Load(saved)
	if err != nil {
		t.Fatal(err)
	}
	g.State = s.(*showdown.State)
	g.play("Ann use name=Raise")
	equal(t, "the newcomer", g.Roster()[2].Name, "Bones")
}
