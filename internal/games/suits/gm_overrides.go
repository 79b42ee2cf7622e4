package suits

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func logOverride(env *engine.Env, format string, args ...any) {
	env.Log(engine.Override(format, args...))
}

// checkHere refuses an override on a stranger, or on someone absent.
func (c *Character) checkHere() *engine.Refusal {
	if c == nil {
		return engine.Refuse("", "Choose one of the characters at the table.")
	}
	return c.CheckHere(c.name())
}

func (s *State) checkHurt(_ *Character, cmd *engine.Command) *engine.Refusal {
	_, r := cmd.Amount(maxHits)
	return cmp.Or(s.character(cmd.Target()).checkPresent(), r)
}

func (s *State) doHurt(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	n, _ := cmd.Amount(maxHits)
	if c.isMonster() {
		logOverride(env, "takes %v from %v", text.Count(min(n, c.Hits), "hit"), c.strong())
	} else {
		logOverride(env, "deals %v damage to %v", min(n, c.Level-c.Damage), c.strong())
	}
	switch {
	case n >= either(c.isMonster(), c.Hits, c.Level-c.Damage):
		s.strikeDown(c, env)
	case c.isMonster():
		c.Hits -= n
	default:
		s.emptySlots(c, n, env)
		c.Damage += n
	}
}

func (s *State) checkKill(_ *Character, cmd *engine.Command) *engine.Refusal {
	return s.character(cmd.Target()).checkPresent()
}

func (s *State) doKill(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	logOverride(env, "strikes %v down", c.strong())
	s.strikeDown(c, env)
}

func (s *State) strikeDown(c *Character, env *engine.Env) {
	s.releaseFromAction(c, env)
	protecting := len(c.Protection) > c.ExpiredProtection
	s.discardAll(c)
	c.Hits, c.Damage, c.Burned, c.ExpiredProtection = 0, c.Level, 0, 0
	s.logFallen(c, env)
	if protecting {
		s.addLine("%v’s Protection ends.", c.name())
	}
}

// emptySlots gives up some of a character's slots, though never the last, which the action in progress may be using.
func (s *State) emptySlots(c *Character, n int, env *engine.Env) {
	var lost card.Pile
	for range n {
		switch {
		case len(c.Hand) > 0:
			lost.Add(env.TakeAny(&c.Hand))
		case c.Burned > 0:
			c.Burned--
		case len(c.Protection) > 0:
			lost.Add(c.Protection.Take(0))
			c.ExpiredProtection = max(c.ExpiredProtection-1, 0)
		default:
			lost.Add(c.Spent.Take(0))
		}
	}
	s.Deck.Discards.Add(lost...)
	if len(lost) > 0 {
		s.addLine("%v loses %v", c.name(), lost)
	}
}

// healable is how much there is to heal.
func (c *Character) healable() int { return either(c.isMonster(), c.FullHits-c.Hits, c.Damage) }

func (s *State) checkCure(_ *Character, cmd *engine.Command) *engine.Refusal {
	c := s.character(cmd.Target())
	_, r := cmd.Amount(maxHits)
	if r = cmp.Or(c.checkHere(), r); r == nil && c.healable() == 0 {
		return engine.Refuse("", "%s is not hurt.", c.name())
	}
	return r
}

func (s *State) doCure(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	n, _ := cmd.Amount(maxHits)
	n = min(n, c.healable())
	logOverride(env, "heals %v by %v", c.strong(), n)
	s.cure(c, n, env)
}

func (s *State) cure(c *Character, n int, env *engine.Env) {
	if c.isMonster() {
		c.Hits += n
	} else {
		s.heal(c, n, env)
	}
}

func (s *State) checkRevive(_ *Character, cmd *engine.Command) *engine.Refusal {
	c := s.character(cmd.Target())
	if r := c.checkHere(); r != nil || c.isOut() {
		return r
	}
	return engine.Refuse("", "%s is still standing.", c.name())
}

func (s *State) doRevive(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	logOverride(env, "brings %v back, unhurt", c.strong())
	c.Fled = false
	s.cure(c, c.healable(), env)
}

// size is a character's Level, or a monster's toughness and the hits that it has left.
type size struct{ level, toughness, hits int }

func (c *Character) readSize(cmd *engine.Command) (size, *engine.Refusal) {
	f := form{cmd: cmd}
	if c.isMonster() {
		to := size{toughness: f.number("toughness", minToughness, maxToughness, c.Toughness), hits: f.number("hits", 1, maxHits, c.Hits)}
		return to, cmp.Or(c.checkPresent(), f.refusal)
	}
	to := size{level: f.number("level", 1, maxLevel, c.Level)}
	return to, f.refusal
}

func (s *State) checkResize(_ *Character, cmd *engine.Command) *engine.Refusal {
	c := s.character(cmd.Target())
	if r := c.checkHere(); r != nil {
		return r
	}
	to, r := c.readSize(cmd)
	return cmp.Or(r, s.Deck.CheckDeal(to.level-c.Level))
}

func (s *State) doResize(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	to, _ := c.readSize(cmd)
	if c.isMonster() {
		c.Toughness, c.Hits, c.FullHits = to.toughness, to.hits, min(to.hits+c.healable(), maxHits)
		logOverride(env, "gives %v toughness %v and %v left", c.strong(), c.secretNumber(c.Toughness), text.Count(c.Hits, "hit"))
		return
	}
	logOverride(env, "makes %v Level %v", c.strong(), to.level)
	if to.level > c.Level {
		s.Deck.MakeRoom(to.level-c.Level, env)
		s.logLevel(c, to.level, env)
		s.draw(c, to.level-c.Level, env)
	} else {
		// Cards go before damage does, but never the last one.
		cards := max(min(c.Level-to.level, c.Level-c.Damage-1), 0)
		s.emptySlots(c, cards, env)
		c.Damage -= c.Level - to.level - cards
	}
	c.Level = to.level
}

// logLevel announces a Level that did not come by advancing.
func (s *State) logLevel(c *Character, level int, env *engine.Env) {
	env.Log(notable(c.event(engine.Say("%v reaches Level %v", c.strong(), level), nil, "S2"), !c.Foe))
}

func (s *State) checkTrump(_ *Character, cmd *engine.Command) *engine.Refusal {
	c := s.character(cmd.Target())
	if r := c.checkHere(); r != nil || c.isMonster() && cmd.Name == none {
		return r
	}
	_, err := card.ParseSuit(cmd.Name)
	return refusalOf(err)
}

func (s *State) doTrump(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	suit, _ := card.ParseSuit(cmd.Name)
	c.editProfile(func(p *Profile) { p.Class.Trump = suit })
	logOverride(env, "sets %v’s trump to %v", c.strong(), cmp.Or(suit.Name(), none))
}

func (s *State) checkSkip(_ *Character, cmd *engine.Command) *engine.Refusal {
	c := s.character(cmd.Target())
	if r := cmp.Or(s.checkInRounds("S10", "Skipping a turn"), c.checkPresent()); r != nil || c.Actions < actionsPerRound {
		return r
	}
	return engine.Refuse("S10", "%s has no actions left this round.", c.name())
}

func (s *State) doSkip(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	c.Actions = actionsPerRound
	logOverride(env, "has %v skip the rest of this round", c.strong())
}

func (s *State) checkReorder(*Character, *engine.Command) *engine.Refusal {
	return s.checkInRounds("S10", "Changing who acts")
}

// doReorder hands the round to the other side, since there is no order within a half (S10).
func (s *State) doReorder(_ *Character, _ *engine.Command, env *engine.Env) {
	logOverride(env, "has the %v act now", sideName(!s.FoesHalf))
	s.beginHalf(!s.FoesHalf, env)
}

func (s *State) checkCancel(*Character, *engine.Command) *engine.Refusal {
	if s.Action.Kind == "" {
		return engine.Refuse("", "There is no action in progress.")
	}
	return nil
}

func (s *State) doCancel(_ *Character, _ *engine.Command, env *engine.Env) {
	if s.Action.Blow > 0 {
		logOverride(env, "cancels the blow to %v", s.target().strong())
		s.finish(env)
		return
	}
	logOverride(env, "cancels the action in progress")
	s.cancelAction(env)
}
