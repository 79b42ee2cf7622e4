package power

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// A wording is one effect of a power that is being validated or put into words.
type wording struct {
	Context
	power  *Power
	effect *Effect
	// target is empty for a kind that takes none. isRepeated is set if the effect before had the same.
	target     Target
	isRepeated bool
}

// voice gives the words for a hero's card, which says "you", or those for an opponent's, which says "it".
func (c Context) voice(you, it string) string {
	if c.Bearer.isOpponent() {
		return cmp.Or(it, you)
	}
	return you
}

func (c Context) describeTrigger(when Trigger) string {
	return c.voice(triggerWords[when].you, triggerWords[when].it)
}

// whom is the effect's target, as the object of a sentence.
func (w wording) whom() string {
	if w.isRepeated && w.target != Self {
		return "them"
	}
	return w.describeTarget(w.target, w.power.If.Target)
}

// describeTarget takes an adjective that the target must fit, which may be empty.
func (c Context) describeTarget(target Target, adjective string) string {
	with := func(noun string) string { return strings.TrimSpace(adjective + " " + noun) }
	switch target {
	case Self:
		return c.voice("yourself", "itself")
	case Ally, Foe:
		return withArticle(with(string(target)))
	case Any:
		return strings.TrimSpace("anyone " + adjective)
	case Foes:
		return "every " + with("foe")
	case Allies:
		if adjective == "" {
			return c.voice("your whole side", "its whole side")
		}
		return fmt.Sprintf(c.voice("everyone %s on your side", "everyone %s on its side"), adjective)
	}
	if adjective == "" {
		return "the " + string(target)
	}
	return fmt.Sprintf("the %s (if %s)", target, adjective)
}

func withArticle(words string) string {
	if strings.ContainsAny(words[:1], "aeiou") {
		return "an " + words
	}
	return "a " + words
}

// Describe is a power's card text: all that the rules enforce of it, in a sentence.
func (c Context) Describe(p Power) string {
	p = c.WithDefaults(p)
	sentence := c.describeEffects(&p)
	if terms := c.describeTerms(&p); len(terms) > 0 {
		sentence = strings.Join(terms, ", ") + ": " + sentence
	}
	sentence = text.Capital(sentence) + "."
	if p.Reach == Far && !c.Bearer.isMagic() {
		sentence += " It reaches any row."
	} else if p.Reach == Near && c.Bearer.isMagic() {
		sentence += " It reaches only the front row."
	}
	return sentence
}

// Explain is a power's own text, and then its card text.
func (c Context) Explain(p Power) string { return strings.TrimSpace(p.Text + " " + c.Describe(p)) }

// Trait is a power as a catalogue or a card lists it.
func (c Context) Trait(p Power) engine.Trait {
	trait := engine.Trait{Name: p.Name, Text: c.Explain(p), Rule: c.Game.Rule()}
	if p.If.Option != "" {
		trait.Text += fmt.Sprintf(" Only with the option %s.", strings.Replace(p.If.Option, "=", ": ", 1))
	}
	return trait
}

// AddTraits lists some powers for a class in a catalogue.
func (c Context) AddTraits(class *engine.Class, powers []Power) {
	for _, p := range powers {
		option := p.If.Option
		p.If.Option = ""
		if option == "" {
			class.Traits = append(class.Traits, c.Trait(p))
		} else {
			class.OptionalTraits = append(class.OptionalTraits, engine.OptionalTrait{Option: option, Trait: c.Trait(p)})
		}
	}
}

// describeTerms lists what comes before the colon: the moment, conditions, limit, cost and test.
func (c Context) describeTerms(p *Power) []string {
	var terms []string
	// Magic and abilities are actions unless they say otherwise.
	if p.When != AsAction || c.defaultTarget() != Any {
		terms = append(terms, c.describeTrigger(p.When))
	}
	if conditions := c.describeConditions(p); len(conditions) > 0 {
		terms = append(terms, "if "+text.List(conditions))
	}
	if p.Per != "" {
		terms = append(terms, describeLimit(p))
	}
	if cost := p.Cost.describe(); cost != "" {
		terms = append(terms, "pay "+cost)
	}
	if p.HasTest() {
		terms = append(terms, c.describeTest(p.Test))
	}
	return terms
}

func (c Context) describeConditions(p *Power) []string {
	var conditions []string
	if p.If.Card != "" {
		conditions = append(conditions, c.describePlayed(p.If.Card))
	}
	if p.If.Bearer != "" {
		conditions = append(conditions, c.voice("you are hurt", "it is hurt"))
	}
	// On any other target the condition is part of the target's own words.
	if p.If.Target != "" && p.isOnlyForBearer() {
		conditions = append(conditions, c.describeOtherParty(p.When)+" "+p.If.Target)
	}
	return conditions
}

func (c Context) describePlayed(match Match) string {
	if c.Bearer.isMonster() {
		return "its flip is a " + match.noun()
	}
	return c.voice("you play a ", "it plays a ") + match.noun()
}

// describeOtherParty begins a sentence about whoever a condition on the target tests, in a power for the bearer alone.
func (c Context) describeOtherParty(when Trigger) string {
	switch {
	case when == Always:
		return c.voice("the one you fight is", "the one it fights is")
	case when.isBearerAttacking():
		return "the defender is"
	case when.hasParties():
		return "the attacker is"
	}
	return c.voice("you are", "it is")
}

func describeLimit(p *Power) string {
	times := fmt.Sprintf("%d times", p.Uses)
	switch p.Uses {
	case 1:
		times = "once"
	case 2:
		times = "twice"
	}
	return times + " " + withArticle(string(p.Per))
}

func (c Context) describeTest(test Test) string {
	switch test.Kind {
	case TestFlip:
		return "beat a GM flip"
	case TestPiety:
		return "pass piety"
	}
	return fmt.Sprintf(choose(c.Game, "pass a check against %d", "pass a test against %d"), test.Beat)
}

func (c Context) describeEffects(p *Power) string {
	var sentence strings.Builder
	var previous wording
	effects := p.effects()
	for i := range effects {
		w := wording{Context: c, power: p, effect: &effects[i], target: p.targetOf(&effects[i])}
		w.isRepeated = w.target == previous.target
		switch {
		case i == 0:
		case previous.effect.Kind == KindAttack:
			sentence.WriteString(", and if that hurts, ")
		case i == len(effects)-1:
			sentence.WriteString(" and ")
		default:
			sentence.WriteString(", ")
		}
		sentence.WriteString(w.effect.kind().describe(w))
		previous = w
	}
	return sentence.String()
}

// Lasting says how long a boost or a weakening lasts.
func Lasting(rounds int) string {
	if rounds == 0 {
		return "for the encounter"
	}
	return "for " + text.Count(rounds, "round")
}

// selfOr gives a sentence for an effect on the bearer, or fills in one whose %s is any other target.
func (w wording) selfOr(onSelf, onOther string) string {
	if w.target == Self {
		return onSelf
	}
	return strings.Replace(onOther, "%s", w.whom(), 1)
}
