package suits

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// The GM's last word: the overrides that hurt, heal and resize a character, or change whose turn it is.

func logOverride(env *engine.Env, format string, args ...any) {
	env.Log(engine.Override(format, args...))
}

func (s *State) checkHurt(_ *Character, cmd *engine.Command) *engine.Refusal {
	_, r := cmd.Amount(content.MaxHits)
	return cmp.Or(s.character(cmd.Target()).checkNotOut(), r)
}

func (s *State) doHurt(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	n, _ := cmd.Amount(content.MaxHits)
	n = min(n, c.life())
	if c.isMonster() {
		logOverride(env, "takes %v from %v", text.Count(n, "hit"), c.strong())
	} else {
		logOverride(env, "deals %v damage to %v", n, c.strong())
	}
	if n == c.life() {
		s.strikeDown(c, env)
	} else {
		s.hurt(c, n, env)
	}
}

// hurt deals damage, or takes hits, with no defence. It leaves the action in progress as it is.
func (s *State) hurt(c *Character, n int, env *engine.Env) {
	switch {
	case n >= c.life():
		s.fell(c, env)
	case c.isMonster():
		c.Hits -= n
	default:
		s.emptySlots(c, n, env)
		c.Damage += n
	}
}

func (s *State) checkKill(_ *Character, cmd *engine.Command) *engine.Refusal {
	return s.character(cmd.Target()).checkNotOut()
}

func (s *State) doKill(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	logOverride(env, "strikes %v down", c.strong())
	s.strikeDown(c, env)
}

func (s *State) strikeDown(c *Character, env *engine.Env) {
	s.releaseFromAction(c, env)
	s.fell(c, env)
	s.powers(env).Fall(c.ID, engine.Nobody)
}

// fell takes all of someone's cards, or all of a monster's hits.
func (s *State) fell(c *Character, env *engine.Env) {
	if c.ID == s.Action.Target {
		s.Action.DefenceCard.MoveAll(&c.Hand)
	}
	protecting := c.isProtecting()
	s.discardAll(c)
	c.Hits = 0
	c.Damage = c.Level
	c.Burned = 0
	c.ExpiredProtection = 0
	if !env.Logging() {
		return
	}
	s.logFallen(c, env)
	if protecting {
		s.addLine("%v’s Protection ends.", c.name())
	}
}

// emptySlots gives up some of a character's slots. Callers leave the last, which the action in progress may be using.
func (s *State) emptySlots(c *Character, n int, env *engine.Env) {
	lost := &s.Deck.Discards
	first := len(*lost)
	for range n {
		switch {
		case len(c.Hand) > 0:
			lost.Add(env.TakeAny(&c.Hand))
		case c.Burned > 0:
			c.Burned--
		case len(c.Protection) > 0:
			lost.Add(c.takeOldestProtection())
		default:
			lost.Add(c.Spent.Take(0))
		}
	}
	if env.Logging() && len(*lost) > first {
		s.addLine("%v loses %v", c.name(), (*lost)[first:])
	}
}

// healable is how much there is to heal.
func (c *Character) healable() int {
	if c.isMonster() {
		return c.FullHits - c.Hits
	}
	return c.Damage
}

func (s *State) checkCure(_ *Character, cmd *engine.Command) *engine.Refusal {
	c := s.character(cmd.Target())
	_, badAmount := cmd.Amount(content.MaxHits)
	if r := cmp.Or(c.checkHere(), badAmount); r != nil {
		return r
	}
	if c.healable() == 0 {
		return engine.Refuse("", "%s is not hurt.", c.name())
	}
	return nil
}

func (s *State) doCure(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	n, _ := cmd.Amount(content.MaxHits)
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
	if r := c.checkHere(); r != nil {
		return r
	}
	if !c.isOut() {
		return engine.Refuse("", "%s is still standing.", c.name())
	}
	return nil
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
	f := content.NewForm(cmd.Args)
	var to size
	if !c.isMonster() {
		to.level = f.NumberOr("level", 1, content.MaxLevel, c.Level)
		return to, f.Refusal
	}
	to.toughness = f.NumberOr("toughness", content.MinToughness, content.MaxToughness, c.Toughness)
	to.hits = f.NumberOr("hits", 1, content.MaxHits, c.Hits)
	return to, cmp.Or(c.checkNotOut(), f.Refusal)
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
		c.FullHits = min(to.hits+c.healable(), content.MaxHits)
		c.Hits = to.hits
		c.Toughness = to.toughness
		logOverride(env, "gives %v toughness %v and %v left",
			c.strong(), c.secretNumber(c.Toughness), text.Count(c.Hits, "hit"))
		return
	}
	logOverride(env, "makes %v Level %v", c.strong(), to.level)
	if to.level > c.Level {
		s.Deck.MakeRoomFor(c.ID, to.level-c.Level, env)
		s.logLevel(c, to.level, env)
		s.draw(c, to.level-c.Level, env)
	} else {
		// Slots that hold cards are lost first. The last of them stays, and damaged slots go instead.
		cards := max(min(c.Level-to.level, c.Level-c.Damage-1), 0)
		s.emptySlots(c, cards, env)
		c.Damage -= c.Level - to.level - cards
	}
	c.Level = to.level
}

func (s *State) checkTrump(_ *Character, cmd *engine.Command) *engine.Refusal {
	c := s.character(cmd.Target())
	if r := c.checkHere(); r != nil {
		return r
	}
	if c.isMonster() && cmd.Name == content.None {
		return nil
	}
	_, err := card.ParseSuit(cmd.Name)
	return content.RefusalOf(err)
}

func (s *State) doTrump(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	suit, _ := card.ParseSuit(cmd.Name)
	c.editProfile(func(p *Profile) { p.Class.Trump = suit })
	logOverride(env, "sets %v’s trump to %v", c.strong(), cmp.Or(suit.Name(), content.None))
}

func (s *State) checkSkip(_ *Character, cmd *engine.Command) *engine.Refusal {
	c := s.character(cmd.Target())
	if r := cmp.Or(s.checkInRounds("S10", "Skipping a turn"), c.checkNotOut()); r != nil {
		return r
	}
	if c.Actions >= actionsPerRound {
		return engine.Refuse("S10", "%s has no actions left this round.", c.name())
	}
	return nil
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
