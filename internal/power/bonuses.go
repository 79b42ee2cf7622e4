package power

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// This file holds what boosts and weakenings share.

// Bonus is a boost or, with a negative amount, a weakening. Its name is that of the power which gave it.
type Bonus struct {
	Name   string `json:"name"`
	Amount int    `json:"amount"`
	To     string `json:"to"`
	// Rounds is how many rounds it has left, counting this one. With zero it lasts for the encounter, unless it is
	// only for the action in progress.
	Rounds int  `json:"rounds,omitempty"`
	Once   bool `json:"once,omitempty"`
	// Always is set on one that comes from a power which is always at work.
	Always bool `json:"always,omitempty"`
}

// CountsIn is whether the bonus adds to attacks, defences or checks.
func (b Bonus) CountsIn(to string) bool { return b.To == to || b.To == engine.ToEverything }

// Describe is "+2 attacks", or "−2" for one that counts in everything.
func (b Bonus) Describe() string {
	if b.To == engine.ToEverything {
		return text.Signed(b.Amount)
	}
	return text.Signed(b.Amount) + " " + b.To
}

// Lasting says how long it has left.
func (b Bonus) Lasting() string {
	switch {
	case b.Once:
		return "for this action"
	case b.Always:
		return "for as long as that power holds"
	}
	return Lasting(b.Rounds)
}

// Tag goes in a character's status.
func (b Bonus) Tag() engine.Tag {
	if b.Amount < 0 {
		return engine.Tag{Text: b.Name + " " + b.Describe(), Tone: engine.Harm}
	}
	return engine.Tag{Text: b.Name + " " + b.Describe(), Tone: engine.Good}
}

// Bonuses is those that one character has been given. A game keeps them, and empties the list when an encounter ends.
type Bonuses []Bonus

// Sum adds up those that count in attacks, defences or checks.
func (bonuses Bonuses) Sum(to string) int {
	total := 0
	for i := range bonuses {
		if bonuses[i].CountsIn(to) {
			total += bonuses[i].Amount
		}
	}
	return total
}

func (b Bonus) isLike(other Bonus) bool {
	return b.Name == other.Name && b.To == other.To && b.Once == other.Once && b.Always == other.Always
}

// HasLike is whether the list has the same power's bonus to the same totals.
func (bonuses Bonuses) HasLike(bonus Bonus) bool { return slices.ContainsFunc(bonuses, bonus.isLike) }

// add renews the same power's bonus rather than adding to it, since some powers can be used without limit.
func (bonuses *Bonuses) add(bonus Bonus) {
	*bonuses = append(slices.DeleteFunc(*bonuses, bonus.isLike), bonus)
}

func (bonuses *Bonuses) endOnce() {
	*bonuses = slices.DeleteFunc(*bonuses, func(b Bonus) bool { return b.Once })
}

// Validate refuses loaded bonuses that use a word which no rule knows.
func (bonuses Bonuses) Validate() error {
	var err error
	for _, b := range bonuses {
		known := []string{engine.ToEverything, engine.ToAttacks, engine.ToDefences, engine.ToChecks}
		err = cmp.Or(err, engine.CheckStored("kind of bonus", b.To, known...))
	}
	return err
}

// CountDown is for the end of a round. It takes a round off each of someone's bonuses that lasts some rounds, and
// ends those that had one left.
func (r Runner) CountDown(id engine.ID) {
	bonuses := r.host.Bonuses(id)
	kept := (*bonuses)[:0]
	for _, bonus := range *bonuses {
		if bonus.Rounds != 1 {
			bonus.Rounds = max(bonus.Rounds-1, 0)
			kept = append(kept, bonus)
		} else if r.env.Logging() && r.host.Facts(id).Up {
			member := r.host.Member(id)
			head := engine.Say("%v wears off %v", bonus.Name, r.strong(id))
			r.env.Log(engine.Event{Actor: id, Face: member.Face, Head: head, Rules: []string{r.game().effectRule()}})
		}
	}
	*bonuses = kept
}

// bonus is what a boost or a weakening gives.
func (e *Effect) bonus(name string) Bonus {
	if e.Kind == KindWeaken {
		return Bonus{Name: name, Amount: -e.Amount, To: engine.ToEverything, Rounds: e.Rounds, Once: e.Once}
	}
	return Bonus{Name: name, Amount: e.Amount, To: e.To, Rounds: e.Rounds, Once: e.Once}
}

// usualBonus is the size of a boost or a weakening that does not state one.
const usualBonus = 2

// The keys of a boost or a weakening: how large it is, and how long it lasts.
var (
	bonusAmountParam = param{
		key: amountKey, field: engine.NumberField("amount", "By how much", 1, MaxAmount, usualBonus), before: "by",
	}
	bonusRoundsParam = param{
		key:    roundsKey,
		field:  engine.NumberField("rounds", "Rounds", 0, MaxRounds, 0).Hinted("0 lasts the whole encounter."),
		before: "for", after: "rounds",
	}
	bonusOnceParam = param{
		key: onceKey, field: engine.Field{Key: "once", Kind: engine.FieldToggle, Label: "For this attack only"},
	}
)

func senselessBonus(w wording) string {
	e, when := w.effect, w.power.When
	switch {
	case e.Once && e.Rounds > 0:
		return "a bonus lasts for some rounds or for one action, not both"
	case when == Always && (e.Once || e.Rounds > 0):
		return "a power that is always at work has no rounds and no once"
	case when == Always && w.target.isChosen():
		return "nobody is chosen for a power that is always at work, so its target is self, allies or foes"
	case when == Always && w.power.If.Card != "" && w.target != Self:
		return "a standing bonus that depends on the bearer’s card can only be the bearer’s own"
	case e.Once && when != AsAction && !when.isBeforeDamage():
		return "once lasts for the action in progress, and no attack is under way at that moment"
	}
	return ""
}

// describeLasting ends the sentence for a boost or a weakening.
func (w wording) describeLasting() string {
	switch {
	case w.power.When == Always:
		return ""
	case w.effect.Once:
		return " for this attack"
	}
	return " " + Lasting(w.effect.Rounds)
}

func applyBonus(c call) {
	bonus := c.effect.bonus(c.power.Name)
	c.host.Bonuses(c.target.ID).add(bonus)
	c.HasOnceBonus = c.HasOnceBonus || bonus.Once
	if !c.env.Logging() {
		return
	}
	to := bonus.To
	if to == engine.ToEverything && c.target.HasHand {
		to = "attacks, defences and checks"
	} else if to == engine.ToEverything {
		to = "toughness"
	}
	c.report("%v has %v to %v %v", text.Signed(bonus.Amount), to, bonus.Lasting())
}

// hasBonus is whether the target has the effect's bonus already, with as long to run.
func hasBonus(c call) bool {
	return slices.Contains(*c.host.Bonuses(c.target.ID), c.effect.bonus(c.power.Name))
}

// bonusWorth is the good that a boost or a weakening does its target, by what one point is worth to them in a round.
func (c *call) bonusWorth(perPoint float64) float64 {
	// usualRounds is how long a fight is expected to go on.
	const usualRounds = 2.5
	bonus := c.effect.bonus(c.power.Name)
	rounds := min(float64(bonus.Rounds), usualRounds)
	switch {
	case c.host.Bonuses(c.target.ID).HasLike(bonus):
		return 0
	case bonus.Once:
		rounds = 1
	case bonus.Rounds == 0:
		rounds = usualRounds
	}
	return float64(bonus.Amount) * perPoint * rounds
}
