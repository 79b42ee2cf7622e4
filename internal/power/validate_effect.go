package power

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
)

// effectPath leads to a key of one of a power's effects.
func effectPath(i int, key string) string { return fmt.Sprintf("effects.%d.%s", i, key) }

// checkEffect refuses an effect that breaks its kind's terms, or makes no sense in its power.
func (c Context) checkEffect(p *Power, i int) *Fault {
	e := &p.Effects[i]
	k := e.kind()
	at := effectPath(i, "kind")
	if k.word == e.Kind && k.onlyIn != 0 && k.onlyIn != c.Game {
		return faultAt(at, "only %s has the effect %s", k.onlyIn.title(), e.Kind)
	}
	words := lists.Map(c.gameKinds(), func(k *kind) string { return k.word })
	fault := cmp.Or(
		checkChoice(at, "an effect", e.Kind, words...),
		c.checkKeys(e, i),
		checkTarget(p, effectPath(i, "target"), e.Target),
	)
	if fault != nil {
		return fault
	}
	w := wording{Context: c, power: p, effect: e, target: p.targetOf(e)}
	if reason := w.whySenseless(); reason != "" {
		return c.senseless(at, reason)
	}
	return nil
}

func (c Context) checkKeys(e *Effect, i int) *Fault {
	k := e.kind()
	rule := c.Game.effectRule()
	if amount := k.param(amountKey); amount != nil && amount.field.Min > 0 && e.zeroAmount {
		const reason = "the effect %s would do nothing with an amount of 0: give %d to %d, or leave it out for %d (%s)"
		return faultAt(effectPath(i, "amount"), reason, e.Kind, amount.field.Min, amount.field.Max, k.defaults.Amount, rule)
	}
	for _, key := range effectKeys {
		at := effectPath(i, key.name)
		p := k.param(key)
		if p == nil && key.isSet(e) {
			return faultAt(at, "the effect %s takes no %q (%s)", e.Kind, key.name, rule)
		}
		if p == nil {
			continue
		}
		if fault := c.checkParam(at, p, key.get(e)); fault != nil {
			return fault
		}
	}
	return nil
}

func (c Context) checkParam(path string, p *param, value string) *Fault {
	field := p.fieldIn(c)
	noun := cmp.Or(p.noun, p.key.name)
	switch {
	case field.Kind == engine.FieldNumber:
		n, _ := strconv.Atoi(value)
		return checkRange(path, noun, n, field.Min, field.Max)
	case field.Required && strings.TrimSpace(value) == "":
		return faultAt(path, "this effect needs the name of %s", noun)
	case field.Kind == engine.FieldChoice && !field.Open:
		return checkChoice(path, noun, value, engine.Values(field.Choices)...)
	}
	return nil
}

// whySenseless says why an effect makes no sense in its power, or gives nothing.
func (w wording) whySenseless() string {
	k := w.effect.kind()
	if w.power.When == Always && k.param(roundsKey) == nil && k != textKind {
		return "a power that is always at work can only boost or weaken"
	}
	if k.meantFor == nobody && w.effect.Target != "" && w.effect.Target != Self {
		return fmt.Sprintf("the effect %s has no target", k.word)
	}
	if w.power.When == OnFalls && w.isOnBearer() && k.meantFor != nobody && !k.reachesFallen {
		return fmt.Sprintf("the effect %s does nothing to someone who has fallen, so it needs another target", k.word)
	}
	if k.senseless == nil {
		return ""
	}
	return k.senseless(w)
}

// isOnBearer is whether the effect's only target is sure to be the bearer.
func (w wording) isOnBearer() bool {
	switch w.target {
	case Attacker:
		return w.power.When.isBearerAttacking()
	case Defender:
		return w.power.When.isBearerDefending()
	}
	return w.target == Self
}

// needsOwnHand is for the kinds that work on the bearer's hand.
func needsOwnHand(w wording) string {
	switch {
	case w.Bearer.isMonster():
		return fmt.Sprintf("a monster has no cards, which the effect %s needs", w.effect.Kind)
	case w.power.When == OnFalls:
		return fmt.Sprintf("someone who has fallen has no cards, which the effect %s needs", w.effect.Kind)
	}
	return ""
}

// needsTargetWithHand is for the kinds that work on the target's hand.
func needsTargetWithHand(w wording) string {
	if w.isOnBearer() {
		return needsOwnHand(w)
	}
	return ""
}

// needsAnother is for the kinds that take two.
func needsAnother(w wording) string {
	if w.isOnBearer() {
		return fmt.Sprintf("the effect %s needs a target other than the bearer, as in target: foe", w.effect.Kind)
	}
	return ""
}
