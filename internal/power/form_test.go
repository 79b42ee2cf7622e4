package power

import (
	"maps"
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestFormsAndSentencesKeepEveryPower(t *testing.T) {
	rng := engine.NewSeeded(1)
	for i, c := range everyContext {
		powers := c.Random("Power", 4, rng)
		for j, example := range c.Examples() {
			if (i+j)%4 == 0 {
				powers = append(powers, example)
			}
		}
		for _, p := range powers {
			// The sentence has no words for a reach or a match that changes nothing.
			p.Reach = ""
			if p.Cost.Cards == 1 && !slices.Contains(cardMatches, p.Cost.Match) {
				p.Cost.Match = ""
			}
			sentence := c.Sentence(c.Answers(p))
			read, err := c.Read(sentence.Values)
			if err != nil || sentence.Problem != "" || sentence.Text != c.Describe(p) {
				t.Fatalf("%s\nbecame %s (%v, %s)", c.Describe(p), sentence.Text, err, sentence.Problem)
			}
			if want := c.Answers(p); !maps.Equal(c.Answers(read), want) {
				t.Fatalf("read %v, want %v", c.Answers(read), want)
			}
		}
	}
}

func TestMagicKeepsAShortReach(t *testing.T) {
	for _, c := range everyContext {
		if !c.Bearer.isMagic() {
			continue
		}
		touch := Power{Name: "Touch", Reach: Near, Effect: Effect{Kind: KindAttack}}
		read, err := c.Read(c.Sentence(c.Answers(touch)).Values)
		if err != nil || read.Reach != Near {
			t.Errorf("its reach became %q (%v)", read.Reach, err)
		}
	}
}

func TestThereAreADozenExamples(t *testing.T) {
	for _, c := range []Context{suitsClass, showdownClass, suitsSpell} {
		if n := len(c.Examples()); n < 12 {
			t.Errorf("%+v has %d examples", c, n)
		}
	}
}

func TestMenusOfferOnlyWhatFits(t *testing.T) {
	offered := func(c Context, answers map[string]string, key string) []string {
		for _, part := range c.Sentence(answers).Parts {
			if part.Field.Key == key {
				return append([]string{"shown"}, engine.Values(part.Field.Choices)...)
			}
		}
		return nil
	}
	guarding := map[string]string{"when": "ally-attacked", "effect": "guard"}
	kinds := offered(suitsClass, guarding, "effect")
	if !slices.Contains(kinds, "guard") || slices.Contains(kinds, "attack") {
		t.Errorf("a reaction offers %v", kinds)
	}
	if offered(suitsMonster, nil, "cost") != nil || offered(suitsClass, nil, "cost") == nil {
		t.Error("only someone with a hand should be offered a cost in cards")
	}
	offersDraw := func(c Context) bool { return slices.Contains(offered(c, nil, "when"), "draw") }
	if offersDraw(suitsClass) || !offersDraw(showdownClass) {
		t.Error("only Showdown should offer a draw action")
	}
	maps.Copy(guarding, map[string]string{"when": "round", "effect-2": "heal", "points-2": "3"})
	changed := suitsClass.Sentence(guarding)
	if want := "When a round begins: heal 3 damage."; changed.Text != want {
		t.Errorf("got %q, want %q", changed.Text, want)
	}
}
