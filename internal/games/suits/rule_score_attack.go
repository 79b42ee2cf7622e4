package suits

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// Keeping score: an attack that is settled by its outcome, S42.

// scoredAttackSteps takes the place of the steps of any attack that has a Score. Each is named after one of those.
var scoredAttackSteps = []step{
	{"announce", (*State).announceScoredAttack},
	{"reveal", (*State).revealScoredAttack},
	{stepAftermath, (*State).landScoredAttack},
}

// awaitsAttackCards is whether the action in progress is a character's attack that has no cards yet.
func (s *State) awaitsAttackCards() bool {
	a := &s.Action
	return a.isAttack() && !a.isByMonster() && len(a.Offence.Cards) == 0
}

// mostAttackCards is how many cards a character could attack with (S16).
func (s *State) mostAttackCards(c *Character) int {
	if s.Settings.TwoAttackCards {
		return min(len(c.Hand), 2)
	}
	return len(c.Hand)
}

func (s *State) checkCardCount(attacker *Character, cmd *engine.Command) *engine.Refusal {
	most := max(s.mostAttackCards(attacker), 1)
	if _, r := cmd.Int(engine.ArgCards, 1, most, 1); r != nil {
		return engine.Refuse("S16", "The number of cards in %s’s attack must be from 1 to %d.", attacker.name(), most)
	}
	return nil
}

// settleAttack spends the attacker's cards, and has the attack go on from where it is without any more.
func (s *State) settleAttack(score *Score, cmd *engine.Command, env *engine.Env) {
	a := &s.Action
	if s.awaitsAttackCards() {
		// A power's cost may have left fewer cards than were counted, and then all that are left are spent.
		cards, _ := cmd.Int(engine.ArgCards, 1, content.MaxLevel, 1)
		s.actor().spendUnnamed(cards, env)
	}
	remaining := a.remainingSteps()
	a.Step = ""
	for _, scored := range scoredAttackSteps {
		if !slices.ContainsFunc(remaining, func(st step) bool { return st.name == scored.name }) {
			a.Step = scored.name
		}
	}
	a.Score = score
	a.Asking = ""
	a.Asked = a.Asked[:0]
	s.powers(env).PassUpBeforeDamage()
}

func (s *State) announceScoredAttack(env *engine.Env) {
	if !s.Powers.IsDormant() {
		s.powers(env).Announce(s.Action.Actor, s.Action.Target)
		s.powers(env).PassUpBeforeDamage()
	}
}

func (s *State) revealScoredAttack(env *engine.Env) {
	s.revealAttack(env)
	s.powers(env).PassUpBeforeDamage()
}

func (s *State) landScoredAttack(env *engine.Env) {
	a := &s.Action
	defender := s.target()
	a.DefenceCard.MoveAll(&defender.Hand)
	harm := min(a.Score.HarmTo(defender.ID), s.mostHarmTo(defender))
	a.Harmed = harm > 0
	if a.Harmed {
		s.takeScoredHarm(defender, harm, env)
		defender.ToughnessHidden = false
		s.actor().ToughnessHidden = false
	}
	s.logScoredAttack(harm, env)
	s.afterDamage(env)
}

// mostHarmTo is a monster's hits, or the most damage that one blow can do to a character (S21).
func (s *State) mostHarmTo(c *Character) int {
	cards := len(c.Hand) + len(c.Spent)
	if c.ID == s.Action.Target {
		cards += len(s.Action.DefenceCard)
	}
	switch {
	case c.isMonster():
		return c.Hits
	case cards == 0 || s.Settings.OverflowHighest:
		return 1
	}
	return cards
}

// takeScoredHarm takes a monster's hits, or a character's cards in the order of S21.
func (s *State) takeScoredHarm(c *Character, harm int, env *engine.Env) {
	if c.isMonster() {
		c.Hits -= harm
		return
	}
	for len(c.Hand) < harm && len(c.Spent) > 0 {
		c.Spent.Move(&c.Hand, cmp.Or(s.highest(c.Spent), c.Spent[0]))
	}
	s.takeLoss(c, engine.PickUnnamed(c.Hand, harm, env), 0, &s.Deck.Discards)
}
