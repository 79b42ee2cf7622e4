package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// The moves that the searching bot plays out. They need not be legal: the search drops those that are not.

// weighedTargets is how many enemies a character's search considers.
const weighedTargets = 2

func (s *State) Candidates(actor engine.ID, plans *engine.Plans) {
	switch c := s.character(actor); {
	case c == nil:
	case !s.isIdle():
		s.answerCandidates(c, plans)
	case c.isMonster():
		s.monsterCandidates(c, plans)
	default:
		s.turnCandidates(c, plans)
	}
}

func (s *State) lowestAndHighest(hand card.Pile) card.Pile {
	return card.Pile{s.lowest(hand), s.highest(hand)}
}

// attackSets is a few sets of attack cards: all, all but the highest one or two, and the highest alone.
func (s *State) attackSets(c *Character, t *Total) []card.Pile {
	cards := slices.DeleteFunc(s.sorted(c.Hand), func(held card.Card) bool { return !s.mayPlay(t, held) })
	var sets []card.Pile
	for n := len(cards); n > 0 && n >= len(cards)-2; n-- {
		first := 0
		if s.Settings.TwoAttackCards {
			first = max(n-2, 0)
		}
		sets = append(sets, cards[first:n])
	}
	return append(sets, cards[max(len(cards)-1, 0):])
}

func (s *State) answerCandidates(c *Character, plans *engine.Plans) {
	a := &s.Action
	addEach := func(verb string, cards card.Pile) {
		for _, held := range cards {
			plans.Add(c.ID, verb).With(held)
		}
	}
	if a.Asking.isForPowers() {
		s.powers(nil).Answers(c.ID, plans)
		return
	}
	if a.Asking.isWindow() {
		plans.Add(c.ID, verbPass).Routine = true
	}
	switch a.Asking {
	case askCheck:
		// Playing a check out would show the bot a difficulty that is hidden from it.
		if !a.Call.Hidden {
			addEach(verbPlay, c.Hand)
		}
	case askTest:
		addEach(verbPlay, c.Hand)
	case askAttack:
		for _, set := range s.attackSets(c, &a.Offence) {
			plans.Add(c.ID, verbPlay).With(set...)
		}
	case askDefence:
		addEach(verbDefend, append(s.lowestAndHighest(c.Hand), s.highestTrump(c, &a.Defence)))
	case askPayment:
		addEach(verbLose, c.Hand)
	case askSwap:
		plans.Add(c.ID, verbKeep)
		addEach(verbSwap, s.lowestAndHighest(c.Hand))
	case askProtect:
		addEach(verbProtect, s.lowestAndHighest(c.Hand))
	case askBerserk:
		plans.Add(c.ID, verbBerserk)
	case askAlter:
		for _, flip := range a.Flips[a.ClosedFlips:] {
			plans.Add(c.ID, verbAlter).With(flip.Card)
		}
	}
}

func (s *State) enemiesOf(c *Character) []engine.ID {
	return s.idsWhere(func(other *Character) bool { return other.Foe != c.Foe && !other.isOut() })
}

func (s *State) monsterCandidates(c *Character, plans *engine.Plans) {
	for _, enemy := range s.enemiesOf(c) {
		plans.Add(c.ID, verbAttack).On(enemy)
		for _, p := range s.powers(nil).Powers(c.ID) {
			// The second action is kept for the attack.
			if p.When == power.AsAction && p.IsForEnemies() && (p.IsAttack() || c.Actions == 0) {
				plans.Add(c.ID, verbUse).Called(p.Name).On(enemy)
			}
		}
	}
	if c.Actions == 0 {
		s.powerCandidates(c, plans)
	}
}

func (s *State) powerCandidates(c *Character, plans *engine.Plans) {
	if c.hasPowers() {
		s.powers(nil).Candidates(c.ID, power.AsAction, plans)
	}
	if s.Settings.Rows {
		plans.Add(c.ID, power.VerbRow)
	}
}

// likelyTargets is the enemy nearest to falling, and the most dangerous.
func (s *State) likelyTargets(c *Character) []engine.ID {
	enemies := s.enemiesOf(c)
	if len(enemies) <= weighedTargets {
		return enemies
	}
	work := func(id engine.ID) int { return s.character(id).life() * s.character(id).threat() }
	weakest := slices.MinFunc(enemies, func(a, b engine.ID) int { return work(a) - work(b) })
	strongest := s.greatestThreat(!c.Foe, func(*Character) bool { return true })
	return []engine.ID{weakest, strongest.ID}
}

func (s *State) turnCandidates(c *Character, plans *engine.Plans) {
	plans.Add(c.ID, verbDone).Routine = true
	enemies := s.likelyTargets(c)
	verb := verbAttack
	t := c.baseAttack()
	if c.Hidden {
		verb = verbBackstab
		t = c.baseBackstab()
	}
	for _, enemy := range enemies {
		for _, set := range s.attackSets(c, &t) {
			plans.Add(c.ID, verb).On(enemy).With(set...)
		}
	}
	s.magicCandidates(c, enemies, plans)
	s.powerCandidates(c, plans)
	lowest := s.lowest(c.Hand)
	highest := s.highest(c.Hand)
	if patient := s.patientOf(c, c.FailedPatients); patient != nil {
		plans.Add(c.ID, verbHeal).On(patient.ID).With(lowest)
	}
	if !c.Hidden && c.canUse(content.Backstab) {
		plans.Add(c.ID, engine.VerbTry).Called(content.Stealth)
	}
	plans.Add(c.ID, verbProtect).With(highest)
	plans.Add(c.ID, verbTurn).With(highest)
	plans.Add(c.ID, verbFilch).With(lowest)
	plans.Add(c.ID, verbDiscard).With(lowest)
}

func (s *State) magicCandidates(c *Character, enemies []engine.ID, plans *engine.Plans) {
	// aimsOf is the targets to try. A plain attack is tried on several enemies, and other magic where it is worth most.
	aimsOf := func(m magic) (aims []power.Choice) {
		if !isPlain(m.Power) || !m.IsAttack() {
			if choice := s.weighSupport(c, m.Power); choice.Worth > 0 {
				aims = append(aims, choice)
			}
			return aims
		}
		return lists.Map(enemies, func(id engine.ID) power.Choice { return choiceOn(m.Power, id) })
	}
	for m := range c.allSpells {
		for _, aim := range aimsOf(m) {
			cheapest := s.cheapestOver(c, &Total{Suit: m.suit}, m.Difficulty)
			aim.Aim(plans.Add(c.ID, verbCast).Called(m.Name).With(s.highest(c.Hand)))
			aim.Aim(plans.Add(c.ID, verbCast).Called(m.Name).With(cheapest))
		}
	}
	for m := range c.allMiracles {
		for _, aim := range aimsOf(m) {
			aim.Aim(plans.Add(c.ID, verbInvoke).Called(m.Name))
			plans.Add(c.ID, verbPray).Called(m.Name).With(s.lowest(c.Hand))
		}
	}
}
