package power

import "slices"

// Trigger is the moment at which a power is used.
type Trigger string

const (
	// AsAction is the default. A pack may write it as "action".
	AsAction Trigger = ""
	AsDraw   Trigger = "draw"
	Always   Trigger = "always"

	OnFight        Trigger = "fight"
	OnRound        Trigger = "round"
	OnAttacks      Trigger = "attacks"
	OnHits         Trigger = "hits"
	OnAttacked     Trigger = "attacked"
	OnHurt         Trigger = "hurt"
	OnFalls        Trigger = "falls"
	OnAllyAttacked Trigger = "ally-attacked"
	OnAllyHurt     Trigger = "ally-hurt"
	OnAllyFalls    Trigger = "ally-falls"

	actionWord Trigger = "action"
)

// Triggers is the words that a pack may use. A stored TriggerSet goes by this order, so add only at the end.
var Triggers = []Trigger{
	actionWord, AsDraw, Always, OnFight, OnRound, OnAttacks, OnHits, OnAttacked, OnHurt, OnFalls,
	OnAllyAttacked, OnAllyHurt, OnAllyFalls,
}

// triggerWords has each trigger's words on the card of a hero, and on that of an opponent if they differ.
var triggerWords = map[Trigger]struct{ you, it string }{
	AsAction:       {you: "as an action"},
	AsDraw:         {"in place of your draw", "in place of its draw"},
	Always:         {you: "always"},
	OnFight:        {you: "when a fight begins"},
	OnRound:        {you: "when a round begins"},
	OnAttacks:      {"when you attack", "when it attacks"},
	OnHits:         {"when your attack hits", "when its attack hits"},
	OnAttacked:     {"when you are attacked", "when it is attacked"},
	OnHurt:         {"when an attack hurts you", "when an attack hurts it"},
	OnFalls:        {"when you fall", "when it falls"},
	OnAllyAttacked: {you: "when an ally is attacked"},
	OnAllyHurt:     {you: "when an attack hurts an ally"},
	OnAllyFalls:    {you: "when an ally falls"},
}

// isChosen is whether the bearer uses the power on their own turn, as opposed to something setting it off.
func (t Trigger) isChosen() bool { return t == AsAction || t == AsDraw }

// isAnnouncement is whether the moment is the start of an attack on the bearer's side.
func (t Trigger) isAnnouncement() bool { return t == OnAttacked || t == OnAllyAttacked }

// isBeforeDamage is whether the moment comes while an attack has yet to land.
func (t Trigger) isBeforeDamage() bool { return t.isAnnouncement() || t == OnAttacks }

// hasParties is whether the moment has an attacker and a defender.
func (t Trigger) hasParties() bool {
	return !t.isChosen() && t != Always && t != OnFight && t != OnRound
}

// isBearerAttacking is whether the bearer is the attacker at this moment.
func (t Trigger) isBearerAttacking() bool { return t == OnAttacks || t == OnHits }

// isBearerDefending is whether the bearer is the defender at this moment.
func (t Trigger) isBearerDefending() bool { return t == OnAttacked || t == OnHurt || t == OnFalls }

// TriggerSet has a bit for each of the Triggers.
type TriggerSet uint16

var alwaysBit = Always.bit()

func (t Trigger) bit() TriggerSet {
	if i := slices.Index(Triggers, t); i >= 0 {
		return 1 << i
	}
	return 0
}

func (set TriggerSet) Has(t Trigger) bool { return set != 0 && set&t.bit() != 0 }
