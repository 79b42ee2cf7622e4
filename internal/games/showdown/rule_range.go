// This file holds the option "range": rows, who can reach whom, and changing row (W31).

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// reachesFar is whether a character's plain attacks reach any row from any row.
func (c *Character) reachesFar() bool { return c.class().ReachesFar() || c.has(content.TwoHands) }

// reaches is whether a character's plain attack, or a card of the Study that they are unleashing, can reach another.
func (s *State) reaches(c, target *Character) bool {
	return !s.Settings.Rows || s.unleashing(c) || s.powers().Reaches(c.ID, target.ID)
}

func (s *State) checkReach(c *Character, target engine.ID) *engine.Refusal {
	if !s.Settings.Rows {
		return nil
	}
	return s.powers().CheckReach(c.ID, target)
}

// isEnemyInReach is whether a bot would think of attacking someone.
func (s *State) isEnemyInReach(c, other *Character) bool {
	return s.isStandingEnemy(c, other) && s.reaches(c, other)
}

func (s *State) checkRow(c *Character, cmd *engine.Command) *engine.Refusal {
	switch {
	case !s.Settings.Rows:
		return engine.Refuse("W31", "This table plays without rows.")
	case s.fighting() || s.Duel:
		return s.checkDrawStep(c, cmd)
	}
	return nil
}

func (s *State) doRow(c *Character, _ *engine.Command, env *engine.Env) {
	c.Back = !c.Back
	if env.Logging() {
		env.Log(c.event("W31", "%v goes to the %v row", power.RowName(c.Back)))
	}
	if s.fighting() {
		c.Studied = false
		s.Fight.Step = stepMain
	}
}

func (m *menu) offerRow() {
	if !m.Settings.Rows {
		return
	}
	price := "It is free until a fight begins."
	if m.fighting() {
		price = "It takes the place of your draw."
	}
	m.offer(verbRow, m.powers().RowMove(m.c.ID, price))
}

// hasCover is whether someone else on a character's side stands in the front row, without which rows change nothing.
func (s *State) hasCover(c *Character) bool {
	covers := func(other *Character) bool {
		return other != c && other.standing() && !other.Back && s.allies(c, other)
	}
	return s.Settings.Rows && s.count(covers) > 0
}

// rowMayPay is whether a character is out of the fighting in the back row, or is frail or needless in the front.
func (s *State) rowMayPay(c *Character) bool {
	if !s.hasCover(c) {
		return false
	}
	fightsFromAfar := c.reachesFar() || c.has(content.Study)
	if c.Back {
		return !fightsFromAfar
	}
	return fightsFromAfar || c.hitsLeft() < s.mostDamage()
}

// botChangesRow is whether the quick bot gives up its draw for the other row. Someone who cannot fight from the back
// stays in front, however hurt.
func (s *State) botChangesRow(c *Character) bool {
	return s.rowMayPay(c) && (c.Back || c.reachesFar())
}
