package power

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// A call is one use of a power that is being checked, weighed or carried out. The functions of a kind get it with one
// effect and one target.
type call struct {
	Runner
	power   *Power
	bearer  Facts
	parties Parties
	chosen  Chosen
	effect  *Effect
	// target is the bearer for a kind that takes none.
	target Facts
	// use is nil unless the power is being carried out.
	use *Use
}

func (r Runner) newCall(bearer engine.ID, p *Power, parties Parties) call {
	return call{Runner: r, power: p, bearer: r.host.Facts(bearer), parties: parties}
}

func (c *call) ref() Ref { return Ref{c.bearer.ID, c.power.Name} }

func (c *call) isOnAlly() bool { return c.target.Side == c.bearer.Side }

// followsAttack is whether an attack comes before the effect at some position.
func (p *Power) followsAttack(position int) bool {
	return slices.ContainsFunc(p.effects()[:position], func(e Effect) bool { return e.Kind == KindAttack })
}

// leadingEffects is the effects up to and including the first attack: those that do not depend on its hurting anyone.
func (p *Power) leadingEffects() []Effect {
	effects := p.effects()
	for i := range effects {
		if effects[i].Kind == KindAttack {
			return effects[:i+1]
		}
	}
	return effects
}

// chooses is whether someone must be picked for one of the chosenTargets.
func (p *Power) chooses(target Target) bool {
	effects := p.leadingEffects()
	if target == Ally {
		effects = p.effects()
	}
	for i := range effects {
		if p.targetOf(&effects[i]) == target {
			return true
		}
	}
	return false
}

// targets visits each character whom the effect would reach now, as a call with that target.
func (c call) targets(visit func(call) bool) { c.eachOf(c.power.targetOf(c.effect), visit) }

// eachOf is targets as if the effect had some other target.
func (c call) eachOf(target Target, visit func(call) bool) {
	if target != Allies && target != Foes {
		c.target = c.host.Facts(c.single(target))
		if c.isFit() {
			visit(c)
		}
		return
	}
	for c.target = range c.cast {
		if c.isOnAlly() == (target == Allies) && c.isInReach() && c.isFit() && !visit(c) {
			return
		}
	}
}

// single is the one character that a target stands for, or Nobody.
func (c *call) single(target Target) engine.ID {
	switch target {
	case Attacker:
		return c.parties.Attacker
	case Defender:
		return c.parties.Defender
	case Foe, Ally, Any:
		return c.chosen[slices.Index(chosenTargets[:], target)]
	}
	return c.bearer.ID
}

// isInReach is whether the power reaches the target's row. A pull would be of little use if it did not.
func (c *call) isInReach() bool {
	return c.power.Reach == Far || c.reaches(c.bearer, c.target) || c.power.Has(KindPull)
}

// Reasons that an effect cannot be used on a target, as formats for the target's name.
const (
	notHere = "%s is not in play."
	notUp   = "%s has fallen."
	noHand  = "%s is a monster, and that needs a character with a hand."
	noCards = "%s has no cards in hand."
)

// whyUnfit says why the effect cannot be used on the target, as a format for their name, or gives nothing.
func (c *call) whyUnfit() string {
	k := c.effect.kind()
	target := c.power.targetOf(c.effect)
	isTested := target != "" && target != Self
	switch {
	case !c.target.Present:
		return notHere
	case !c.target.Up && !k.reachesFallen && target != "":
		return notUp
	case isTested && c.power.If.Target == IsHurt && c.target.Damage == 0:
		return "It works only on someone who is hurt, and %s is not."
	case isTested && c.power.If.Target == IsUndead && !c.target.Undead:
		return "It works only on the undead, and %s is not one."
	case k.unfit != nil:
		return k.unfit(*c)
	}
	return ""
}

func (c *call) isFit() bool { return c.whyUnfit() == "" }

// needsHand is the check of a kind that needs a target with a hand, and needsCards of one that needs cards in it.
func needsHand(c call) string {
	if !c.target.HasHand {
		return noHand
	}
	return ""
}

func needsCards(c call) string {
	if c.target.HasHand && c.target.Cards == 0 {
		return noCards
	}
	return needsHand(c)
}

// meetsTargetCondition is whether a power that is for the bearer alone has the target that its condition asks for:
// the other party to the attack, or with no attack the bearer.
func (c *call) meetsTargetCondition() bool {
	when := c.power.When
	if c.power.If.Target == "" || !c.power.isOnlyForBearer() {
		return true
	}
	tested := c.bearer
	if when.isBearerAttacking() {
		tested = c.host.Facts(c.parties.Defender)
	} else if when.hasParties() {
		tested = c.host.Facts(c.parties.Attacker)
	}
	return tested.is(c.power.If.Target)
}

// is tests one of the words of a Condition. Anyone meets no word.
func (f *Facts) is(word string) bool {
	return word == "" || word == IsHurt && f.Damage > 0 || word == IsUndead && f.Undead
}

// cardsNeeded is how many cards the bearer must hold to begin. Showdown's tests can be made with none (W15).
func (c *call) cardsNeeded() int {
	needed := c.power.Cost.Cards
	if c.power.HasTest() && c.game() == Suits {
		needed++
	}
	if c.bearer.HasHand && c.power.Has(KindAttack) {
		needed++
	}
	return needed
}

// An obstacle is a public reason that a power cannot be used, whatever its targets and cards.
type obstacle uint8

const (
	noObstacle obstacle = iota
	usedUp
	bearerUnhurt
	wrongTarget
	tooFewCards
	tooLittleLife
)

func (c *call) obstacle() obstacle {
	switch {
	case c.power.Per != "" && c.UsesLeft(c.bearer.ID, c.power) == 0:
		return usedUp
	case !c.bearer.is(c.power.If.Bearer):
		return bearerUnhurt
	case !c.meetsTargetCondition():
		return wrongTarget
	case c.bearer.Cards < c.cardsNeeded():
		return tooFewCards
	case c.power.Cost.Damage > 0 && c.bearer.Life <= c.power.Cost.Damage:
		return tooLittleLife
	}
	return noObstacle
}

func (c *call) checkObstacle() *engine.Refusal {
	found := c.obstacle()
	if found == noObstacle {
		return nil
	}
	who := c.name(c.bearer.ID)
	name := c.power.Name
	switch found {
	case usedUp:
		return c.refuse("%s has no use of %s left this %s.", who, name, c.power.Per)
	case bearerUnhurt:
		return c.refuse("%s works only while %s is hurt.", name, who)
	case wrongTarget:
		return c.refuse("%s works only with a target who is %s.", name, c.power.If.Target)
	case tooFewCards:
		return c.refuse("%s needs %s in hand.", name, text.SomeCards(c.cardsNeeded()))
	}
	return c.refuse("%s costs %d damage, and %s cannot pay with their last.", name, c.power.Cost.Damage, who)
}

// hasEffect is whether any effect would reach anyone. An idle one counts unless the power must change something.
// With a condition on the target, only an effect on such a target counts.
func (c call) hasEffect(mustChange bool) bool {
	needsOther := c.power.If.Target != "" && !c.power.isOnlyForBearer()
	effects := c.power.leadingEffects()
	for i := range effects {
		c.effect = &effects[i]
		if target := c.power.targetOf(c.effect); needsOther && (target == "" || target == Self) {
			continue
		}
		isIdle := c.effect.kind().isIdle
		for reached := range c.targets {
			if !mustChange || isIdle == nil || !isIdle(reached) {
				return true
			}
		}
	}
	return false
}

// refuseNoEffect says why a power would reach nobody.
func (c call) refuseNoEffect() *engine.Refusal {
	c.effect = &c.power.effects()[0]
	target := c.power.targetOf(c.effect)
	c.target = c.host.Facts(c.single(target))
	if why := c.whyUnfit(); why != "" && target != Allies && target != Foes {
		return c.refuseTarget(why)
	}
	return c.refuse("%s would reach nobody just now.", c.power.Name)
}

func (c *call) refuseTarget(format string) *engine.Refusal {
	if c.target.ID == engine.Nobody {
		return c.refuse("Choose a target who is at the table.")
	}
	return &engine.Refusal{Rule: c.game().effectRule(), Reason: fmt.Sprintf(format, c.name(c.target.ID))}
}

// pricedHand is the bearer's hand, with what each card is worth to them.
func (c *call) pricedHand() pricedHand {
	hand := pricedHand{cards: *c.host.Hand(c.bearer.ID), trump: c.bearer.Trump}
	for i, held := range hand.cards[:min(len(hand.cards), mostPriced)] {
		hand.prices[i] = cannotPay
		if !c.host.IsBlocked(c.bearer.ID, held) {
			hand.prices[i] = float32(c.host.CardWorth(c.bearer.ID, held))
		}
	}
	return hand
}

// report logs what the effect has done. The format starts with the target's name.
func (c *call) report(format string, args ...any) {
	sentence := engine.Say(format, append([]any{c.strong(c.target.ID)}, args...)...)
	c.host.Report(c.bearer.ID, c.power.Name, sentence, c.env)
}

func (r Runner) strong(id engine.ID) engine.Text { return engine.Strong(r.name(id)) }

// logUse says who uses what, what it costs them and what its card says.
func (c *call) logUse(paid card.Pile) {
	member := c.host.Member(c.bearer.ID)
	event := member.Event("%v uses %v", engine.Strong(c.power.Name))
	if targets := c.chosenNames(); targets != "" {
		event = member.Event("%v uses %v on %v", engine.Strong(c.power.Name), engine.Strong(targets))
	}
	event.Rules = []string{c.game().Rule()}
	if c.power.Text != "" {
		event.Lines = append(event.Lines, engine.Say("%v", c.power.Text))
	}
	event.Lines = append(event.Lines, engine.Say("%v", c.host.ContextOf(member.ID).Describe(*c.power)))
	if len(paid) > 0 {
		event.Lines = append(event.Lines, engine.Say("%v pays %v.", member.Name, paid))
	}
	if c.power.Cost.Damage > 0 {
		event.Lines = append(event.Lines, engine.Say("%v pays %v damage.", member.Name, c.power.Cost.Damage))
	}
	if c.power.IsLeftToGM() {
		event.Tag = &engine.Tag{Text: "The GM rules", Tone: engine.Gold}
		event.Notable = c.power.When.isChosen()
	}
	c.env.Log(event)
}

// chosenNames names those who were picked as targets, other than the bearer.
func (c *call) chosenNames() string {
	var picked []string
	for _, id := range c.chosen {
		if id != engine.Nobody && id != c.bearer.ID {
			picked = append(picked, c.name(id))
		}
	}
	return text.List(picked)
}
