// This file describes a move while it is being chosen: its button, and what it would do.

package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func (s *State) Preview(cmd *engine.Command, viewer engine.Viewer) engine.Preview {
	c := s.characterOrGM(cmd.Actor)
	if c == nil || !viewer.CanSee(c.ID) {
		return engine.Preview{}
	}
	v := s.forecasterFor(viewer)
	switch cmd.Verb {
	case verbTest, verbTarget:
		return v.previewTest(cmd)
	case verbPray:
		return v.previewPrayer(cmd)
	case verbApply:
		return v.previewApply(c, cmd)
	case verbSetAside:
		return v.previewSetAside(c, cmd)
	case verbUse, verbPower, verbSwap:
		return s.powers().Preview(cmd)
	case verbDiscard:
		return engine.Preview{Button: say("Discard %v", cmd.Cards)}
	case verbAttack, verbDefend, verbPlay, verbChange, verbSteal, verbResist, verbWound, verbRiposte, verbForesee:
		return v.previewCard(c, cmd)
	}
	return engine.Preview{}
}

// previewCard is for the verbs that take one card.
func (v *forecaster) previewCard(c *Character, cmd *engine.Command) engine.Preview {
	var preview engine.Preview
	target := v.characterOrGM(cmd.Target())
	if cmd.Verb == verbAttack && target != nil {
		preview.Cards = v.attackOptions(c, cmd)
	}
	if len(cmd.Cards) != 1 {
		if cmd.Verb == verbSteal && target != nil {
			preview.Button = say("Steal from %v", target.name())
		}
		return preview
	}
	held := cmd.Cards[0]
	f := v.forecast(c, held, cmd.Verb, cmd.Target())
	preview.Button = v.cardButton(c, target, cmd.Verb, held)
	preview.Headline = say("%v", f.headline)
	if odds, ok := v.odds(f); ok && !c.blocked(held) {
		preview.Button = say("%v · %v", preview.Button, odds.Text)
		preview.Detail = say("%v", f.assumed)
	}
	own := v.Action.participant(c.ID)
	inTest := own != nil && v.Action.isSum()
	if inTest || cmd.Verb == verbSteal {
		preview.Terms = []engine.Term{v.term("", held, ""), unflipped("+", "Flip")}
		if own != nil {
			preview.Terms = append(preview.Terms, v.addedTerms(own)...)
		}
	}
	return preview
}

var cardButtons = map[string]string{
	verbAttack:  "Attack with %v",
	verbDefend:  "Defend with %v",
	verbPlay:    "Play %v",
	verbChange:  "Change to %v",
	verbSteal:   "Stake %v",
	verbResist:  "Resist with %v",
	verbWound:   "Take %v as a wound",
	verbRiposte: "Swap %v",
	verbForesee: "Take %v",
}

// cardButton is the label of the button that plays a chosen card. The target may be nil.
func (s *State) cardButton(c, target *Character, verb string, held card.Card) engine.Text {
	if verb == verbAttack && target != nil {
		return say("Attack %v with %v", target.name(), held)
	}
	if verb == verbPlay && s.Action.Step == attackDeclared {
		return say("Attack %v with %v", s.name(s.Action.defender().Who), held)
	}
	if taken := s.riposteCard(c, held.Suit()); verb == verbRiposte && taken != card.None {
		return say("Swap %v for %v", held, taken)
	}
	return say(cardButtons[verb], held)
}

// attackOptions is the attacker's cards against the chosen target.
func (v *forecaster) attackOptions(c *Character, cmd *engine.Command) []engine.CardOption {
	pile := c.Hand
	if v.unleashing(c) {
		pile = c.Unleashed
	}
	options := v.cardOptions(c, pile, verbAttack, cmd.Target())
	probe := *cmd
	for i := range options {
		probe.Cards = card.Only(options[i].Card)
		if r := v.Check(&probe); r != nil && !r.Busy {
			options[i].Why = r.Reason
		}
	}
	return options
}

// previewTest gives the GM the odds of a test. It imagines a hand of cards that nobody has been shown, so it tells
// nothing of the real one.
func (v *forecaster) previewTest(cmd *engine.Command) engine.Preview {
	var preview engine.Preview
	c := v.character(cmd.Target())
	if cmd.Verb == verbTarget && v.Asking == questionRuling {
		c = v.actor()
	}
	if !c.alive() {
		return preview
	}
	if cmd.Number > 0 {
		preview.Button = say("Ask %v to beat %v", c.name(), cmd.Number)
	}
	if !v.viewer.Odds {
		return preview
	}
	modifier, _ := readModifier(cmd)
	supply := v.supplyFor(engine.Viewer{})
	for _, entry := range v.rules.pack.Chart {
		preview.Ladder = append(preview.Ladder, oddsOf(v.randomHandPasses(c, entry.Target-modifier, supply)))
	}
	preview.Detail = say("For a random hand of %v, playing its best.", text.Count(len(c.Hand), "card"))
	if cmd.Number > 0 && cmd.Number <= content.MaxTarget {
		odds := oddsOf(v.randomHandPasses(c, cmd.Number-modifier, supply))
		preview.Headline = say("%v has about a %v chance.", c.name(), odds.Text)
	}
	return preview
}

func (v *forecaster) previewApply(c *Character, cmd *engine.Command) engine.Preview {
	kind := c.effectNamed(cmd.Name)
	target := v.character(cmd.Target())
	if kind == nil || target == nil {
		return engine.Preview{}
	}
	return engine.Preview{
		Button:   say("%v %v", kind.name(), target.name()),
		Headline: say("%v", v.describeSetAside(c, kind, target.name())),
	}
}

func (v *forecaster) previewSetAside(c *Character, cmd *engine.Command) engine.Preview {
	kind := c.usualEffect()
	if kind == nil || len(cmd.Cards) == 0 {
		return engine.Preview{}
	}
	all := slices.Concat(c.SetAside, cmd.Cards)
	preview := engine.Preview{
		Button:   say("Set aside %v", cmd.Cards),
		Headline: say("That makes a %v of %v for %v.", kind.name(), v.lowestValue(all), text.Count(len(all), "round")),
		Detail:   say("You cannot take them back, and your turn goes on."),
	}
	if all.Has(card.Unnamed) {
		preview.Headline = nil
	}
	if short := kind.leastCards - len(all); short > 0 {
		preview.Headline = say("A %v will need %v more.", kind.name(), short)
	}
	return preview
}
