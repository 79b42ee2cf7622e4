package showdown_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/scenario/scenariotest"
)

func TestScenarios(t *testing.T) { scenariotest.Run(t, builtin(t), "../../../scenarios/showdown") }

func TestRandomPlay(t *testing.T) {
	verbs := strings.Fields(`
		draw steal reload study unleash riposte foresee attack rest pass set-aside apply try desperate
		defend play change no-card pray no-prayer flip wound resist suffer discard decline
		fight end day adventure session test target oppose contest add resize rematch use class
		hurt cure kill revive restore add-effect end-effect trump skip reorder cancel overrule concede settle`)
	verbs = append(verbs, enginetest.CommonVerbs...)
	enginetest.Run(t, enginetest.Config{Rules: withHomebrew(t), Shown: shownAndHiddenAgain, Verbs: verbs})
}

// shownAndHiddenAgain allows for a defence that a Shield sends back (W23), and for a contested Steal (W20).
func shownAndHiddenAgain(before engine.State, cmd *engine.Command) card.Pile {
	s := before.(*showdown.State)
	shielded := slices.ContainsFunc(s.Effects, func(e showdown.Effect) bool { return e.Kind == content.Shield })
	if cmd.Verb == "defend" && shielded {
		return slices.Concat(cmd.Cards, handOf(s, cmd.Actor)) // the command may leave the card to chance
	}
	if cmd.Verb != "steal" || !s.Settings.ContestedSteal {
		return nil
	}
	shown := slices.Clone(cmd.Cards)
	for _, c := range append([]showdown.Character{s.GM}, s.Cast...) {
		if c.ID == cmd.Target() {
			shown = slices.Concat(shown, c.Hand, c.Other)
		}
	}
	return shown
}

func handOf(s *showdown.State, id engine.ID) card.Pile {
	return s.Cast[slices.IndexFunc(s.Cast, func(c showdown.Character) bool { return c.ID == id })].Hand
}

func TestAClassCanMixPowersAndOutlivesItsPack(t *testing.T) {
	rules, err := showdown.Game.Rules(&content.Pack{Classes: []content.Class{{
		Name: "Witch", Size: content.Size{Hand: 4, Health: 1}, Abilities: []content.Power{content.Poison, content.Shield},
	}}})
	if err != nil {
		t.Fatal(err)
	}
	g := newTable(t)
	s, _ := rules.New(engine.ModeTable, nil, g.env)
	g.State = s.(*showdown.State)
	g.play("gm join name=Ann class=witch", "gm add name=Imp")
	saved, _ := g.Save()
	s, err = builtin(t).Load(saved)
	if err != nil {
		t.Fatal(err)
	}
	g.State = s.(*showdown.State)
	g.play("gm fight", "Ann draw", "Ann set-aside "+g.Cast[0].Hand[:3].String(), "Ann apply Imp name=shield")
	equal(t, "effect", g.Effects[0].Kind, content.Shield)
}
