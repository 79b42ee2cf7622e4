package power

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/names"
)

// Normalize gives a power its long form and its defaults, and refuses one that makes no sense. The error is a *Fault.
func (c Context) Normalize(p *Power) error {
	isShort := p.Effect != Effect{}
	hasBothForms := isShort && len(p.Effects) > 0
	*p = c.WithDefaults(*p)
	if hasBothForms {
		return faultAt("effect", "give either effect or effects, not both")
	}
	fault := cmp.Or(checkWords(p), c.checkDifficulty(p), c.checkParts(p))
	if fault == nil {
		fault = c.checkWhole(p)
	}
	if fault != nil && isShort && fault.Path[0] == "effects" {
		fault.Path = append([]string{"effect"}, fault.Path[min(2, len(fault.Path)):]...)
	}
	return fault.asError()
}

// NormalizeAll normalizes a copy of the list that an entry has under some key. No name may come twice.
func (c Context) NormalizeAll(key string, powers []Power) ([]Power, error) {
	noun := "power"
	if c.Bearer == Ability {
		noun = "ability"
	}
	powers = slices.Clone(powers)
	for i := range powers {
		p := &powers[i]
		err := c.Normalize(p)
		if err == nil && slices.ContainsFunc(powers[:i], func(q Power) bool { return strings.EqualFold(q.Name, p.Name) }) {
			err = faultAt("name", "that name is there twice")
		}
		if err != nil {
			return nil, fmt.Errorf("%s %q: %w", noun, p.Name, Within(err, key, strconv.Itoa(i)))
		}
	}
	return powers, nil
}

// CheckReferences refuses a normalized power that names a monster or an option which is not there.
func CheckReferences(p *Power, hasMonster func(name string) bool, options []engine.Option) error {
	for i, e := range p.Effects {
		if e.Monster != "" && !hasMonster(e.Monster) {
			return faultAt(effectPath(i, "monster"), "there is nothing to summon called %q", e.Monster)
		}
	}
	return CheckOption(p.If.Option, options)
}

// CheckOption refuses an entry's if.option, unless it is empty or is NAME=VALUE for one of some options.
func CheckOption(option string, options []engine.Option) error {
	if option == "" {
		return nil
	}
	name, value, _ := strings.Cut(option, "=")
	if _, err := engine.Resolve(options, engine.Options{name: value}); err != nil {
		return faultAt("if.option", "%v", err)
	}
	return nil
}

// CheckAllReferences is CheckReferences for the list that an entry has under some key.
func CheckAllReferences(key string, powers []Power, hasMonster func(string) bool, options []engine.Option) error {
	for i := range powers {
		if err := CheckReferences(&powers[i], hasMonster, options); err != nil {
			return fmt.Errorf("power %q: %w", powers[i].Name, Within(err, key, strconv.Itoa(i)))
		}
	}
	return nil
}

// Summoned names the monsters that some powers can summon.
func Summoned(powers ...Power) []string {
	var monsters []string
	for _, p := range powers {
		for _, e := range append([]Effect{p.Effect}, p.Effects...) {
			if e.Monster != "" {
				monsters = lists.AppendNew(monsters, e.Monster)
			}
		}
	}
	return monsters
}

// RenameSummoned keeps some powers pointing at a monster whose name has changed.
func RenameSummoned(powers []Power, was, now string) {
	rename := func(e *Effect) {
		if e.Monster != "" && names.Same(e.Monster, was) {
			e.Monster = now
		}
	}
	for i := range powers {
		rename(&powers[i].Effect)
		for j := range powers[i].Effects {
			rename(&powers[i].Effects[j])
		}
	}
}

func checkWords(p *Power) *Fault {
	if r := engine.CheckName(p.Name); r != nil {
		return faultAt("name", "%v", r)
	}
	if r := engine.CheckText(p.Text); r != nil {
		return faultAt("text", "%v", r)
	}
	return nil
}

func (c Context) checkDifficulty(p *Power) *Fault {
	if c.Bearer == Spell {
		return checkRange("difficulty", "difficulty", p.Difficulty, MinDifficulty, MaxDifficulty)
	}
	if p.Difficulty != 0 {
		return faultAt("difficulty", "only a spell has a difficulty (S33)")
	}
	return nil
}

// checkParts refuses a part that does not fit those before it. So it accepts any beginning of a valid power, and the
// editor's menus offer whatever it accepts.
func (c Context) checkParts(p *Power) *Fault {
	fault := cmp.Or(
		c.checkTrigger(p), c.checkCondition(p), c.checkLimit(p), c.checkCost(p), c.checkTest(p),
		checkTarget(p, "target", p.Target), checkChoice("reach", "reach", p.Reach, Near, Far),
	)
	if len(p.Effects) > MaxEffects {
		fault = cmp.Or(fault, faultAt("effects", "a power has at most %d effects, not %d", MaxEffects, len(p.Effects)))
	}
	for i := 0; i < len(p.Effects) && fault == nil; i++ {
		fault = c.checkEffect(p, i)
	}
	return fault
}

// senseless is a Fault that cites the rule on powers.
func (c Context) senseless(path, reason string) *Fault {
	return faultAt(path, "%s (%s)", reason, c.Game.Rule())
}

// Reasons that several keys share.
const (
	magicHasNoTerms  = "a spell or miracle is cast or prayed for, so it has no trigger, limit, cost or test"
	alwaysHasNoTerms = "a power that is always at work is never used, so it has no limit, cost or test"
)

func (c Context) checkTrigger(p *Power) *Fault {
	switch {
	case p.When != AsAction && c.Bearer.isMagic():
		return c.senseless("when", magicHasNoTerms)
	case p.When == AsDraw && c.Game != Showdown:
		return c.senseless("when", "only Showdown has draw actions")
	}
	return checkChoice("when", "when", p.When, Triggers...)
}

func (c Context) checkCondition(p *Power) *Fault {
	name, value, _ := strings.Cut(p.If.Option, "=")
	switch {
	case p.If.Option != "" && (name == "" || value == ""):
		return faultAt("if.option", "an option is written NAME=VALUE, as in range=rows")
	case p.If.Option != "" && c.Bearer.isMagic():
		return c.senseless("if.option", "a spell or miracle is the same under all options")
	case p.If.Target == IsUndead && c.Game == Showdown:
		return c.senseless("if.target", "nobody is undead in Showdown")
	case p.If.Card != "" && !c.playsCardAt(p.When):
		return c.senseless("if.card", "the bearer has played no card at that moment, so the condition could never hold")
	}
	return cmp.Or(
		checkChoice("if.card", "the card", p.If.Card, cardMatches...),
		checkChoice("if.bearer", "the bearer", p.If.Bearer, IsHurt),
		checkChoice("if.target", "the target", p.If.Target, IsHurt, IsUndead),
	)
}

// playsCardAt is whether the bearer can have a card face up at some moment. A monster's is the flip for its attack.
func (c Context) playsCardAt(when Trigger) bool {
	if when.isBearerAttacking() {
		return true
	}
	return !c.Bearer.isMonster() && (when == OnHurt || when == OnFalls || when == Always)
}

// checkHasTerms refuses a limit, cost or test on a power that can have none.
func (c Context) checkHasTerms(p *Power, path string) *Fault {
	switch {
	case c.Bearer.isMagic():
		return c.senseless(path, magicHasNoTerms)
	case p.When == Always:
		return c.senseless(path, alwaysHasNoTerms)
	}
	return nil
}

func (c Context) checkLimit(p *Power) *Fault {
	switch {
	case p.Per == "" && p.Uses != 0:
		return faultAt("uses", "uses needs per, which says how often they come back")
	case p.Per == "":
		return nil
	}
	return cmp.Or(
		c.checkHasTerms(p, "per"),
		checkChoice("per", "per", p.Per, Periods...),
		checkRange("uses", "uses", p.Uses, 1, MaxUses),
	)
}

func (c Context) checkCost(p *Power) *Fault {
	cost := p.Cost
	switch {
	case cost == Cost{}:
		return nil
	case cost.Cards < 0 || cost.Cards > MaxCost:
		return c.senseless("cost.cards", fmt.Sprintf("a power costs 0 to %d cards, not %d", MaxCost, cost.Cards))
	case cost.Cards > 0 && c.Bearer.isMonster():
		return c.senseless("cost.cards", "a monster has no cards to pay with")
	case cost.Cards == 0 && cost.Match != "":
		return faultAt("cost.match", "a match needs a number of cards, as in {cards: 2, match: rank}")
	case p.When == OnFalls:
		return c.senseless("cost", "someone who has fallen has nothing left to pay with")
	}
	return cmp.Or(
		c.checkHasTerms(p, "cost"),
		checkChoice("cost.match", "the match", cost.Match, Matches...),
		checkRange("cost.damage", "damage", cost.Damage, 0, MaxAmount),
	)
}

// beatRange is the least and the most that a test can ask for.
func (c Context) beatRange() (least, most int) {
	return choose(c.Game, MinDifficulty, 1), choose(c.Game, MaxDifficulty, maxSkillTarget)
}

func (c Context) checkTest(p *Power) *Fault {
	test := p.Test
	switch {
	case test == Test{}:
		return nil
	case c.Bearer.isMonster():
		return c.senseless("test", "a monster has no cards to make a test with")
	case p.When == OnFalls:
		return c.senseless("test", "someone who has fallen cannot make a test")
	case test.Kind != "" && c.Game == Showdown:
		return c.senseless("test", "a test in Showdown has a number to beat, as in {beat: 15}")
	case test.Kind != "" && test.Beat != 0:
		return faultAt("test", "a test has a kind or a number to beat, not both")
	case test.Kind != "":
		return cmp.Or(c.checkHasTerms(p, "test"), checkChoice("test", "a test", test.Kind, TestFlip, TestPiety))
	}
	least, most := c.beatRange()
	return cmp.Or(c.checkHasTerms(p, "test"), checkRange("test.beat", "number to beat", test.Beat, least, most))
}

func checkTarget(p *Power, path string, target Target) *Fault {
	if (target == Attacker || target == Defender) && !p.When.hasParties() {
		return faultAt(path, "there is no %s, since no attack sets this power off", target)
	}
	return checkChoice(path, "the target", target, Targets...)
}

// checkWhole refuses what can be judged only when the power is complete.
func (c Context) checkWhole(p *Power) *Fault {
	for i, e := range p.Effects {
		attacksLater := slices.ContainsFunc(p.Effects[i:], func(later Effect) bool { return later.Kind == KindAttack })
		if e.Once && p.When == AsAction && !attacksLater {
			return c.senseless(effectPath(i, "once"), "once lasts for this action alone, so an attack must come after it")
		}
	}
	return nil
}
