package suits

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Keeping score: settling an action by its outcome alone, S42. Attacks are in rule_score_attack.go.

// The toggles that an outcome may have, besides argDone.
const (
	argBurned  = "burned"
	argBerserk = "berserk"
	// argAltered is followed by the number of the character who used Alter Probability.
	argAltered = "altered-"
)

// Score is the outcome that an action has been given. It takes the place of the action's cards.
type Score struct {
	engine.Score
	// Burned is set if a spell's card burned (S33).
	Burned bool `json:"burned,omitempty"`
}

// succeeds is how the action in progress goes: as its cards say, unless it has been given an outcome.
func (a *Action) succeeds(byCards bool) bool {
	if a.Score != nil {
		return a.Score.Success
	}
	return byCards
}

// readSettlement takes a GM who names nobody to mean the first for whom the action in progress can be settled.
func (s *State) readSettlement(cmd *engine.Command) (engine.Settlement, *engine.Refusal) {
	settlement, r := engine.ReadSettlement(s, cmd, content.MaxHits, "S42")
	if ids := s.idsWhere(s.maySettle); settlement.Move.Actor == engine.GM && len(ids) > 0 {
		settlement.Move.Actor = ids[0]
	}
	return settlement, r
}

// maySettle is whether the action in progress has an outcome still to come, and a character has a part in it.
func (s *State) maySettle(c *Character) bool {
	a := &s.Action
	isPastDeciding := a.Asking == askTrade || a.Asking == askSwap || a.Landed && a.Blow == 0
	switch {
	case s.isIdle() || a.Kind == kindPower || a.Score != nil || isPastDeciding:
		return false
	case a.Kind == kindCheck:
		return slices.Contains(s.openChecks(), c.ID)
	}
	return a.involves(c.ID)
}

func (s *State) checkSettle(_ *Character, cmd *engine.Command) *engine.Refusal {
	settlement, r := s.readSettlement(cmd)
	move := &settlement.Move
	c := s.character(move.Actor)
	switch {
	case r != nil:
		return r
	case c == nil:
		return engine.Refuse("S42", "Choose the character whose attack or check it is.")
	case move.Verb != "":
		return s.checkSettledMove(c, move, cmd)
	case !s.maySettle(c):
		return engine.Refuse("S42", "%s has no attack or check to settle just now.", c.name())
	case s.Action.Asking == askDifficulty && cmd.Actor != engine.GM:
		return engine.Refuse("S8", "The GM has yet to answer with a difficulty.")
	case s.awaitsAttackCards():
		return s.checkCardCount(s.actor(), cmd)
	}
	return nil
}

// checkSettledMove judges a move by how many cards the hand has, and never by which.
func (s *State) checkSettledMove(c *Character, move, cmd *engine.Command) *engine.Refusal {
	if move.Verb == verbUse {
		return cmp.Or(s.checkCardCount(c, cmd), s.powers(nil).CheckUnnamedUse(move))
	}
	if move.Verb != verbAttack && move.Verb != verbBackstab && move.Verb != verbInvoke && !playsOneCard(move.Verb) {
		return engine.Refuse("S42", "Only an attack or a check can be settled by its outcome.")
	}
	withCard := *move
	if move.Verb != verbInvoke && !c.isMonster() {
		withCard.Cards = c.Hand[:min(len(c.Hand), 1)]
	}
	r := s.Check(&withCard)
	if move.Verb == verbAttack && r != nil && r.Rule == "S7" {
		// That a card was low enough for the untrained is the player's word.
		r = s.CheckIdle(c)
	}
	return cmp.Or(s.checkCardCount(c, cmd), r)
}

// playsOneCard is whether a verb sets one card against a difficulty or a GM flip.
func playsOneCard(verb string) bool {
	return slices.Contains([]string{verbCast, verbPray, verbHeal, verbFilch, verbScry, verbTurn}, verb)
}

func (s *State) doSettle(_ *Character, cmd *engine.Command, env *engine.Env) {
	settlement, _ := s.readSettlement(cmd)
	c := s.character(settlement.Move.Actor)
	score := &Score{Score: settlement.Score, Burned: cmd.Flag(argBurned)}
	engine.LogSettledByGM(cmd, env)
	switch move := &settlement.Move; move.Verb {
	case verbTurn:
		s.settleTurning(c, score.Success, env)
	case "":
		s.settleAction(c, score, cmd, env)
	default:
		s.beginSettledMove(c, move, env)
		if s.awaitsOutcomeOf(move) {
			s.settleAction(c, score, cmd, env)
		}
	}
	s.noteMove(s.character(settlement.Move.Actor), cmd)
}

// beginSettledMove makes a move, and takes a power as far as its test or its attack.
func (s *State) beginSettledMove(c *Character, move *engine.Command, env *engine.Env) {
	if playsOneCard(move.Verb) {
		move.Cards = engine.PickUnnamed(c.Hand, 1, env)
	}
	if move.Verb == verbUse {
		s.Action.stopAskingForPowers()
		s.powers(env).DoUnnamedUse(move)
	} else {
		verbs.Do(s, move, env)
	}
	if used := s.powers(nil).InUse(); s.Action.Kind == kindPower && used != nil && used.Has(power.KindAttack) {
		s.runPowers(env)
	}
}

// awaitsOutcomeOf is whether the action in progress is the one that a move has just begun. A power may have begun
// none, and a reaction leaves in progress the attack that set it off.
func (s *State) awaitsOutcomeOf(move *engine.Command) bool {
	a := &s.Action
	isReaction := s.Powers.Reaction.IsActive() && !a.isTest()
	return a.Actor == move.Actor && !isReaction && s.maySettle(s.character(move.Actor))
}

func (s *State) settleAction(c *Character, score *Score, cmd *engine.Command, env *engine.Env) {
	a := &s.Action
	if a.Kind == kindCheck || a.Kind == kindContest {
		s.settleCheck(c, score.Success, env)
		return
	}
	s.spendScoredSpecials(cmd, env)
	if a.isAttack() {
		s.settleAttack(score, cmd, env)
		return
	}
	if a.isTest() && len(a.Offence.Cards) == 0 {
		if len(s.actor().Hand) == 0 {
			return // the test fails by itself
		}
		s.playTestCard(s.actor(), engine.PickUnnamed(s.actor().Hand, 1, env)[0])
	}
	s.takeLastStep(score, env)
}

// takeLastStep skips the flips of a spell, a special or a test, and has its last step act on an outcome.
func (s *State) takeLastStep(score *Score, env *engine.Env) {
	a := &s.Action
	isCardUnnamed := a.Step == ""
	steps := a.Kind.steps()
	last := steps[len(steps)-1]
	wasSpell := a.Kind == kindCast
	a.Score = score
	a.Asked = a.Asked[:0]
	a.Step = last.name
	last.run(s, env)
	if wasSpell && isCardUnnamed {
		a.Spell = card.None // it must add nothing to an attack that is then played with cards
	}
	if a.Asking == askSwap && s.Real != nil {
		// A swap leaves every count as it was.
		s.markAnswered(a.Actor)
	}
}

// settleCheck spends the cards of a check or a contest, and gives it a result as the GM's overrule does.
func (s *State) settleCheck(c *Character, success bool, env *engine.Env) {
	a := &s.Action
	players := []*Character{c}
	if a.Kind == kindContest {
		c = s.actor()
		players = []*Character{c, s.target()}
	}
	for _, player := range players {
		if a.Kind == kindCheck || s.isAsked(player.ID, askCheck) {
			player.spendUnnamed(1, env)
		}
		player.FaceDown.MoveAll(&player.Spent)
	}
	s.logScoredCheck(c, success, env)
	s.closeCheck(c.ID, env)
	s.imposeResult(s.resultOf(c.ID), success)
	s.replaceOutsideRounds(c, env)
}

func (s *State) settleTurning(c *Character, success bool, env *engine.Env) {
	s.spendAction(c)
	c.TriedTurn = true
	s.begin(kindCheck, c.ID, engine.Nobody).Call.Ability = content.TurnUndead
	c.spendUnnamed(1, env)
	s.logScoredCheck(c, success, env)
	s.closeCheck(c.ID, env)
	result := s.resultOf(c.ID)
	result.Turning = true
	s.imposeResult(result, success)
}

func (c *Character) spendUnnamed(n int, env *engine.Env) {
	c.Hand.Move(&c.Spent, engine.PickUnnamed(c.Hand, n, env)...)
}

// A scoredSpecial is a once-only special that an outcome can say was used.
type scoredSpecial struct {
	arg     string
	user    *Character
	special content.Special
}

// scoredSpecials lists those that could have changed an action of some kind.
func (s *State) scoredSpecials(actor *Character, isAttack bool) []scoredSpecial {
	var specials []scoredSpecial
	if isAttack && !actor.isMonster() {
		if actor.canUse(content.Berserk) {
			specials = append(specials, scoredSpecial{argBerserk, actor, content.Berserk})
		}
		return specials
	}
	for c := range s.everyone {
		if !c.isOut() && c.canUse(content.Alter) {
			specials = append(specials, scoredSpecial{engine.ArgAbout(argAltered, c.ID), c, content.Alter})
		}
	}
	return specials
}

func (s *State) spendScoredSpecials(cmd *engine.Command, env *engine.Env) {
	for _, used := range s.scoredSpecials(s.actor(), s.Action.isAttack()) {
		if cmd.Flag(used.arg) {
			s.spendSpecial(used.user, used.special, card.None)
			about := used.special.About()
			env.Log(used.user.event(engine.Say("%v uses %v", used.user.strong(), about.Name), nil, about.Rule))
		}
	}
}
