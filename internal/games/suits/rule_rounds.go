package suits

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Encounters and rounds: S9 to S14.

// actionsPerRound is how many actions everyone has (S10).
const actionsPerRound = 2

// ambush is the name in the command for a fight that begins with the opponents' half.
const ambush = "ambush"

// argDone is the argument by which a move also says that its actor is done (S10).
const argDone = "done"

func (s *State) inRounds() bool { return s.Round > 0 }

func (s *State) isHalfOf(c *Character) bool { return s.inRounds() && c.Foe == s.FoesHalf }

func (s *State) checkHalf(c *Character) *engine.Refusal {
	if s.inRounds() && !s.isHalfOf(c) {
		return engine.Refuse("S10", "It is the %s’ half of the round, so %s must wait.",
			sideName(s.FoesHalf), c.name())
	}
	return nil
}

// checkAction is whether a character may start something that costs an action (S10, S11).
func (s *State) checkAction(c *Character) *engine.Refusal {
	if r := cmp.Or(c.checkNotOut(), s.checkHalf(c)); r != nil {
		return r
	}
	if c.Actions >= actionsPerRound {
		return engine.Refuse("S10", "%s has no actions left this round.", c.name())
	}
	return nil
}

func (s *State) spendAction(c *Character) {
	if s.inRounds() {
		c.Actions++
	}
}

func (s *State) checkInRounds(rule, what string) *engine.Refusal {
	if !s.inRounds() {
		return engine.Refuse(rule, "%s needs rounds: the GM must start a fight first.", what)
	}
	return nil
}

func (s *State) checkDone(c *Character, _ *engine.Command) *engine.Refusal {
	return cmp.Or(s.checkInRounds("S10", "Ending a turn"), s.checkAction(c))
}

func (s *State) doDone(c *Character, _ *engine.Command, env *engine.Env) {
	if env.Logging() && c.Actions == 0 {
		env.Log(c.event(engine.Say("%v holds back this round", c.strong()), nil, "S10"))
	}
	c.Actions = actionsPerRound
}

// endTurnAfterMove waits for the character's action to be over, so that cancelling it gives back the whole turn.
func (s *State) endTurnAfterMove(c *Character) {
	switch {
	case !s.isHalfOf(c):
	case s.isIdle():
		c.Actions = actionsPerRound
	case s.Action.Actor == c.ID:
		s.Action.EndsTurn = true
	}
}

func (s *State) checkDiscard(c *Character, cmd *engine.Command) *engine.Refusal {
	return cmp.Or(s.checkInRounds("S13", "Discarding"), s.checkAction(c), c.checkOneCard(cmd.Cards, "S13"))
}

func (s *State) doDiscard(c *Character, cmd *engine.Command, env *engine.Env) {
	s.spendAction(c)
	c.Discarded = true
	c.Hand.Move(&c.Spent, cmd.Cards...)
	if env.Logging() {
		env.Log(c.event(engine.Say("%v discards %v", c.strong(), cmd.Cards), nil, "S13"))
	}
}

func (s *State) checkFight(_ *Character, cmd *engine.Command) *engine.Refusal {
	switch {
	case s.inRounds():
		return engine.Refuse("S9", "Rounds are already running.")
	case cmd.Name != "" && !content.SameName(cmd.Name, ambush):
		return engine.Refuse("S10", "A fight starts plainly or as an ambush, not as %q.", cmd.Name)
	}
	return nil
}

func (s *State) doFight(_ *Character, cmd *engine.Command, env *engine.Env) {
	s.Round = 1
	s.Progress = engine.Progress{}
	s.noteRound(env)
	if env.Logging() {
		s.logFight(cmd.Name != "", env)
	}
	s.beginHalf(cmd.Name != "", env)
	s.powers(env).BeginFight()
}

// fightCommand starts rounds.
func fightCommand(ambushed bool) engine.Command {
	if ambushed {
		return engine.Command{Verb: engine.VerbFight, Name: ambush}
	}
	return engine.Command{Verb: engine.VerbFight}
}

// verbToEndHalf is the GM's verb that moves on from the half in progress. With no opponents, they get no half.
func (s *State) verbToEndHalf() string {
	if s.FoesHalf || !s.anyone(func(c *Character) bool { return c.Foe }) {
		return verbRound
	}
	return verbOpponents
}

func (s *State) checkOpponents(*Character, *engine.Command) *engine.Refusal {
	if s.FoesHalf {
		return engine.Refuse("S10", "It is already the opponents’ half.")
	}
	return s.checkInRounds("S10", "The opponents’ half")
}

func (s *State) doOpponents(_ *Character, _ *engine.Command, env *engine.Env) { s.beginHalf(true, env) }

func (s *State) beginHalf(foes bool, env *engine.Env) {
	s.FoesHalf = foes
	s.NextTurn()
	for c := range s.everyone {
		s.endHold(c, env)
		if c.Foe == foes && !c.Absent() {
			c.beginHold()
		}
	}
	if env.Logging() {
		s.logHalf(env)
	}
}

// beginHold is called as a character's half begins. A hold that was waiting for it now stops their attack (S35).
func (c *Character) beginHold() {
	c.Held = c.HeldNext
	c.HeldNext = false
}

// endHold is called as a half ends.
func (s *State) endHold(c *Character, env *engine.Env) {
	goesFree := c.Held && !c.HeldNext
	if env.Logging() && goesFree && !c.isOut() {
		env.Log(c.event(engine.Say("%v is no longer held", c.strong()), nil, "S35"))
	}
	c.Held = false
}

func (s *State) checkRound(*Character, *engine.Command) *engine.Refusal {
	return s.checkInRounds("S10", "A new round")
}

// doRound ends the round. Every spent card is discarded before any is replaced (S12).
func (s *State) doRound(_ *Character, _ *engine.Command, env *engine.Env) {
	if env.Logging() && s.anyone(func(c *Character) bool { return len(c.Spent) > 0 }) {
		env.Log(gmEvent(engine.Say("Spent cards are replaced"), "S12"))
	}
	for c := range s.everyone {
		s.discardSpent(c)
	}
	for c := range s.everyone {
		s.refill(c, 0, env)
	}
	for c := range s.everyone {
		s.endHold(c, env)
		c.thisRound = thisRound{}
		if len(c.MagicBonuses) > 0 {
			s.powers(env).CountDown(c.ID)
		}
		if s.Settings.ProtectOneRound && c.isProtecting() {
			s.logProtectionEnds(c, env)
			c.ExpiredProtection = len(c.Protection)
		}
	}
	s.Round++
	s.beginHalf(false, env)
	s.noteRound(env)
	s.powers(env).BeginRound()
}

// discardSpent leaves an empty place for each spent card, for refill to count.
func (s *State) discardSpent(c *Character) {
	for i, spent := range c.Spent {
		s.Deck.Discards.Add(spent)
		c.Spent[i] = card.None
	}
}

// refill draws for spent cards, which are already among the discards, and for some other slots.
func (s *State) refill(c *Character, others int, env *engine.Env) {
	n := len(c.Spent) + others
	c.Spent = c.Spent[:0]
	s.draw(c, n, env)
}

// replaceOutsideRounds replaces spent cards at once when there is no round to wait for (S12).
func (s *State) replaceOutsideRounds(c *Character, env *engine.Env) {
	if !s.inRounds() {
		s.discardSpent(c)
		s.refill(c, 0, env)
	}
}

// checkEnd refuses nothing: the GM may end an encounter whether or not rounds are running.
func (*State) checkEnd(*Character, *engine.Command) *engine.Refusal { return nil }

// doEnd ends the encounter, in the order of S14.
func (s *State) doEnd(_ *Character, _ *engine.Command, env *engine.Env) {
	if env.Logging() {
		s.logEnd(env)
	}
	s.Round = 0
	s.Progress = engine.Progress{}
	s.FoesHalf = false
	s.NextTurn()
	for c := range s.everyone {
		if c.Foe {
			s.discardAll(c)
		}
	}
	s.Cast = slices.DeleteFunc(s.Cast, func(c Character) bool { return c.Foe || c.Summoner != engine.Nobody })
	s.Powers.Renew(power.PerEncounter)
	s.powers(env).Forget()
	for c := range s.everyone {
		s.discardSpent(c)
	}
	for c := range s.everyone {
		s.recoverFromEncounter(c, env)
	}
	if env.Logging() {
		env.Log(divider(engine.KindEncounter, "A new encounter", "S9"))
	}
}

// recoverFromEncounter makes up a hero's hand, apart from damage, and ends whatever lasted for the encounter.
func (s *State) recoverFromEncounter(c *Character, env *engine.Env) {
	conditions := c.EndEncounter()
	if env.Logging() {
		s.logEnded(c, append(conditions, s.effectNames(c)...), env)
	}
	c.Protection.MoveAll(&c.Hand)
	c.Back = c.profile().Class.StartsBack()
	burned := c.Burned
	c.Burned = 0
	s.refill(c, burned, env)
	c.thisRound = thisRound{}
	c.thisEncounter = thisEncounter{
		Used:            c.Used[:0],
		GrantedSpecials: c.GrantedSpecials[:0],
		MagicBonuses:    c.MagicBonuses[:0],
		FailedPatients:  c.FailedPatients[:0],
	}
}
