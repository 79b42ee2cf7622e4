package power

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Examples is powers to start from in the editor: all of those below that make sense for the game and the bearer.
// A spell's difficulty is left to be chosen.
func (c Context) Examples() []Power {
	var fitting []Power
	for _, p := range examples() {
		if c.Bearer == Spell {
			p.Difficulty = usualDifficulty
		}
		if p.Test.Beat != 0 {
			p.Test.Beat = c.usualBeat()
		}
		if i := slices.IndexFunc(p.Effects, func(e Effect) bool { return e.Kind == KindSummon }); i >= 0 {
			p.Effects[i].Monster = choose(c.Game, "Giant Rat", "Bilge Rat")
		}
		normalized := p
		if c.Normalize(&normalized) == nil && c.isFair(&normalized) {
			fitting = append(fitting, p)
		}
	}
	return fitting
}

// isFair keeps the examples that cost nothing to magic, which has a price of its own.
func (c Context) isFair(p *Power) bool {
	return c.Bearer.isMagic() || p.When != AsAction || p.IsOptional()
}

func examples() []Power {
	pair := Cost{Cards: 2, Match: SameRank}
	attack := Effect{Kind: KindAttack}
	hold := Effect{Kind: KindHold}
	boost := func(to string, amount, rounds int) Effect {
		return Effect{Kind: KindBoost, To: to, Amount: amount, Rounds: rounds}
	}
	one := func(kind string, amount int) []Effect { return []Effect{{Kind: kind, Amount: amount}} }
	weaken := Effect{Kind: KindWeaken, Amount: 2, Rounds: 2}
	return []Power{
		{Name: "Stunning Blow", Cost: pair, Target: Foe, Effects: []Effect{hold, {Kind: KindDamage, Amount: 1}}},
		{Name: "Step In", When: OnAllyAttacked, Per: PerRound, Effects: []Effect{
			{Kind: KindGuard}, {Kind: KindBoost, To: engine.ToDefences, Amount: 3, Once: true},
		}},
		{Name: "Whirlwind", Per: PerEncounter, Target: Foes, Effects: []Effect{attack}},
		{Name: "Trade Places", When: OnAllyHurt, Per: PerEncounter, Uses: 2, Target: Defender, Effects: one(KindSwap, 0)},
		{Name: "War Song", Per: PerEncounter, Test: Test{Beat: usualDifficulty}, Target: Allies, Effects: []Effect{
			boost(engine.ToAttacks, 3, 2),
		}},
		{Name: "Grudge", When: Always, If: Condition{Bearer: IsHurt}, Effects: []Effect{boost(engine.ToAttacks, 3, 0)}},
		{Name: "Thorns", When: OnHurt, Target: Attacker, Effects: one(KindDamage, 1)},
		{Name: "Venom", When: OnHits, If: Condition{Card: Face}, Target: Defender, Effects: []Effect{weaken}},
		{Name: "Sidestep", When: OnAttacked, Cost: Cost{Cards: 2, Match: SameSuit}, Effects: one(KindCancel, 0)},
		{Name: "Up the Sleeve", When: OnAttacked, Per: PerEncounter, Effects: one(KindRecall, 0)},
		{Name: "Field Dressing", Per: PerEncounter, Target: Ally, Effects: one(KindHeal, 1)},
		{Name: "Call for Help", Per: PerEncounter, Effects: one(KindSummon, 2)},
		{Name: "Shove", Per: PerRound, Target: Foe, Effects: []Effect{attack, {Kind: KindPush}}},
		{Name: "Avenge", When: OnAllyFalls, Effects: []Effect{boost(engine.ToAttacks, 4, 0)}},
		{Name: "Parting Shot", When: OnFalls, Target: Attacker, Effects: one(KindDamage, 1)},
		{Name: "Second Wind", When: OnRound, If: Condition{Bearer: IsHurt}, Per: PerEncounter, Effects: one(KindHeal, 1)},
		{Name: "Read the Table", When: AsDraw, Target: Foe, Effects: []Effect{
			{Kind: KindPeek, Amount: 1}, {Kind: KindDraw, Amount: 1, Target: Self},
		}},
		{Name: "Stack the Deck", Cost: Cost{Cards: 2, Match: SameSuit}, Effects: []Effect{
			{Kind: KindTrump}, {Kind: KindDraw, Amount: 3},
		}},

		{Name: "Firestorm", Target: Foes, Effects: []Effect{attack}},
		{Name: "Frost Lance", Target: Foe, Effects: []Effect{attack, hold}},
		{Name: "Drain Life", Target: Foe, Effects: []Effect{attack, {Kind: KindHeal, Amount: 1, Target: Self}}},
		{Name: "Gale", Target: Foe, Effects: []Effect{{Kind: KindPush}, weaken}},
		{Name: "Hook of Light", Target: Foe, Effects: []Effect{{Kind: KindPull}, hold}},
		{Name: "Unerring Dart", Target: Foe, Effects: one(KindDamage, 1)},
		{Name: "Sunburst", If: Condition{Target: IsUndead}, Target: Foes, Effects: one(KindDamage, 1)},
		{Name: "Mist", Target: Foes, Effects: []Effect{{Kind: KindWeaken, Amount: 1, Rounds: 1}}},
		{Name: "Circle of Warding", Target: Allies, Effects: []Effect{boost(engine.ToDefences, 2, 1)}},
		{Name: "Mend", Target: Ally, Effects: one(KindHeal, 1)},
		{Name: "Quicken", Target: Ally, Effects: one(KindDraw, 2)},
		{Name: "Conjure Vermin", Effects: one(KindSummon, 1)},
	}
}
