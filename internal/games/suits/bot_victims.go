package suits

import "github.com/deckhand-rpg/deckhand/internal/engine"

// How the GM's side spreads its attacks over the heroes.

// mayAttack is whether someone is an enemy whom a plain attack can reach.
func (s *State) mayAttack(attacker, victim *Character) bool {
	return attacker.faces(victim) && (!s.Settings.Rows || s.powers(nil).Reaches(attacker.ID, victim.ID))
}

func (c *Character) faces(other *Character) bool { return other.Foe != c.Foe && !other.isOut() }

// spreadsAttacks is whether the GM plays a character, and so shares out its attacks instead of picking on one target.
func (c *Character) spreadsAttacks() bool { return c.Foe || c.isMonster() }

// suggestedVictim is whom an attacker should attack so that its side's attacks are spread, or nil.
func (s *State) suggestedVictim(attacker *Character) *Character {
	isInReach := func(victim *Character) bool { return !s.Settings.Rows || s.mayAttack(attacker, victim) }
	return s.victimAmong(attacker, isInReach)
}

// victimAmong deals out those who pass a test to the attackers who are still to act, in cast order and the least
// attacked first. So the suggestions are spread whether they are taken all at once or one at a time.
func (s *State) victimAmong(attacker *Character, test func(*Character) bool) *Character {
	// These hold each victim's place in the cast, and the attacks on them that are made or suggested.
	var places, attacks [engine.MaxCast]uint8
	count := 0
	for i := range s.Cast {
		if c := &s.Cast[i]; attacker.faces(c) && count < len(places) && test(c) {
			places[count] = uint8(i)
			attacks[count] = uint8(c.Targeted)
			count++
		}
	}
	if count == 0 {
		return nil
	}
	// Ties go to someone new in each half. Turn is as good as a random number, and does not change within one.
	first := s.Turn % count
	chosen := first
	for range s.attackersBefore(attacker) + 1 {
		chosen = first
		for i := first + 1; i < first+count; i++ {
			if next := i % count; attacks[next] < attacks[chosen] {
				chosen = next
			}
		}
		attacks[chosen]++
	}
	return &s.Cast[places[chosen]]
}

// attackersBefore counts those earlier in the cast who spread their attacks, and have yet to make this round's.
func (s *State) attackersBefore(attacker *Character) int {
	count := 0
	for i := range s.Cast {
		c := &s.Cast[i]
		if c.ID == attacker.ID {
			break
		}
		mayYetAttack := c.Foe == attacker.Foe && !c.Attacked && !c.Held
		if mayYetAttack && c.spreadsAttacks() && s.hasTurn(c) {
			count++
		}
	}
	return count
}

// enemyToHinder is whom to hold or weaken, of those who pass a test. The heroes pick the most dangerous.
func (s *State) enemyToHinder(user *Character, test func(*Character) bool) *Character {
	if user.spreadsAttacks() {
		return s.victimAmong(user, test)
	}
	return s.greatestThreat(!user.Foe, test)
}
