// This file decides whether the quick bot prays (W24).

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// prayerWorthADraw is the participant for whom a prayer has a fair chance of turning a loss round, or nil. It uses
// public facts alone.
func (s *State) prayerWorthADraw(c *Character) *Participant {
	if s.Action.Kind == actionAttack {
		return s.prayerInAttack(c)
	}
	return s.prayerOutsideAttack(c)
}

func (s *State) planPrayer(c *Character, plan *engine.Plan) {
	p := s.prayerWorthADraw(c)
	if p == nil {
		plan.Start(c.ID, verbNoPrayer)
		plan.Routine = true
		return
	}
	plan.Start(c.ID, verbPray).On(p.Who)
}

// prayerInAttack is whose card the quick bot prays on, or nil. It takes long odds only to save a life.
func (s *State) prayerInAttack(c *Character) *Participant {
	a := &s.Action
	own := a.defender()
	other := a.actor()
	if s.onSideOf(c, other) {
		own, other = other, own
	}
	if own.Effective == card.None || !s.onSideOf(c, own) {
		return nil
	}
	toBeat := s.valueWithBonus(other) - own.Bonus
	losing := s.strengthAfter(own, 0) < s.strengthAfter(other, 0)
	if s.shieldStops(a.actor().Effective) {
		losing = own == a.actor()
		toBeat = max(toBeat, s.shieldThreshold(a.defender().Who)-1)
	}
	savesLife := s.hitWouldFell() && own == a.defender()
	worthTrying := toBeat <= middleCard+1 || (savesLife && toBeat < aceValue)
	if losing && worthTrying {
		return own
	}
	return nil
}

// hitWouldFell is whether the attack in progress would put its defender down, if it hit as the cards stand.
func (s *State) hitWouldFell() bool {
	hitsLeft := s.characterOrGM(s.Action.defender().Who).hitsLeft()
	return hitsLeft == 0 || (hitsLeft == 1 && s.isHeavyHit())
}

// prayerCouldSaveLife is whether someone on a Priest's side is about to be put down, and a prayer could stop that.
func (s *State) prayerCouldSaveLife(c *Character) bool {
	return s.Action.Kind == actionAttack && s.prayerInAttack(c) == s.Action.defender() && s.hitWouldFell()
}

// prayerOutsideAttack is the first on the Priest's side of a test or contest whose card is low and may fail, or nil.
func (s *State) prayerOutsideAttack(c *Character) *Participant {
	for i := range s.Action.Participants {
		p := &s.Action.Participants[i]
		playedLow := p.Effective != card.None && s.valueInAction(p.Effective) <= middleCard
		if playedLow && s.onSideOf(c, p) && !s.sureToPass(p) && !s.outOfReach(p) {
			return p
		}
	}
	return nil
}

// outOfReach is whether a prayer would be a long shot: a contest against a king or better, or a test that needs two
// court cards.
func (s *State) outOfReach(p *Participant) bool {
	const queenValue = 12
	if s.Action.Kind == actionContest {
		leader, _ := s.leader(0)
		return s.valueWithBonus(leader)-p.Bonus > queenValue
	}
	return s.Action.Target-s.Action.totalBonus(p) >= 2*queenValue
}

// sureToPass is whether a participant leads a contest outright, or passes a skill test with any flip.
func (s *State) sureToPass(p *Participant) bool {
	if s.Action.Kind == actionContest {
		leader, tied := s.leader(0)
		return leader == p && tied == 1
	}
	return s.Action.Kind == actionTest && s.sumValue(p.Effective)+p.Bonus+s.Action.Modifier >= s.Action.Target
}

func (s *State) addPrayerCandidates(c *Character, plans *engine.Plans) {
	plans.Add(c.ID, verbNoPrayer).Routine = true
	for i := range s.Action.Participants {
		if p := &s.Action.Participants[i]; s.onSideOf(c, p) {
			plans.Add(c.ID, verbPray).On(p.Who)
		}
	}
}
