package suits

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Special is one of the eight class powers.
type Special string

const (
	Tactics    Special = "tactics"
	Berserk    Special = "berserk"
	Filch      Special = "filch"
	Backstab   Special = "backstab"
	Scrying    Special = "scrying"
	Alter      Special = "alter"
	Healing    Special = "healing"
	Protection Special = "protection"
)

var specials = []Special{Tactics, Berserk, Filch, Backstab, Scrying, Alter, Healing, Protection}

func (sp Special) check() error { return oneOf("a special", sp, specials...) }

// isOnce is whether a special has one use in an encounter or, for Scrying, a session.
func (sp Special) isOnce() bool { return sp != Tactics && sp != Backstab && sp != Healing }

// ownSuit is the trump suit for a special that comes from a class or an item (S37), or NoSuit.
func (c *Character) ownSuit(sp Special) card.Suit {
	p := c.profile()
	if slices.Contains(p.Class.Specials, sp) {
		return p.Class.Trump
	}
	for i := range p.Items {
		if item := &p.Items[i]; !item.Stowed && item.Special == sp {
			return cmp.Or(item.Trump, sp.about().suit)
		}
	}
	return card.NoSuit
}

func (c *Character) owns(sp Special) bool { return c.ownSuit(sp) != card.NoSuit }

func (c *Character) baseSpecial(sp Special) Total {
	return Total{Suit: cmp.Or(c.ownSuit(sp), c.trump())}
}

func (c *Character) canUse(sp Special) bool {
	if c.owns(sp) && !slices.Contains(c.Used, sp) && (sp != Scrying || !c.Scried) {
		return true
	}
	return slices.Contains(c.GrantedSpecials, sp)
}

func (c *Character) checkSpecial(sp Special) *engine.Refusal {
	if r := c.checkPresent(); r != nil || c.canUse(sp) {
		return r
	}
	about := sp.about()
	if c.owns(sp) {
		return engine.Refuse(about.rule, "%s has already used %s this %s.", c.name(), about.name, either(sp == Scrying, "session", "encounter"))
	}
	return engine.Refuse(about.rule, "%s does not have %s.", c.name(), about.name)
}

// berserkWindow is S24.
func (s *State) berserkWindow(*engine.Env) {
	if s.actor().canUse(Berserk) {
		s.ask(askBerserk, s.Action.Actor)
	}
}

func (s *State) checkBerserk(c *Character, _ *engine.Command) *engine.Refusal {
	if s.isAsked(c.ID, askBerserk) {
		return nil
	}
	return cmp.Or(c.checkSpecial(Berserk), engine.Refuse("S24", "Berserk Rage adds to an attack that %s is making.", c.name()))
}

func (s *State) doBerserk(c *Character, _ *engine.Command, env *engine.Env) {
	s.spendSpecial(c, Berserk, card.None)
	s.Action.Offence.Berserk = s.flip(env)
	s.markAnswered(c.ID)
}

// beginAgainstFlip starts a special or a prayer, whose card is discarded and replaced at once (S25, S27, S29).
func (s *State) beginAgainstFlip(k actionKind, c *Character, target engine.ID, terms Total, cards card.Pile) {
	s.spendAction(c)
	a := s.begin(k, c.ID, target)
	a.Offence.start(terms, cards...)
	a.Redraw = true
	c.Hand.Move(&a.InPlay, cards...)
}

// filchSteps is S25.
var filchSteps = []step{{"trump-flip", (*State).trumpFlip}, {"gm-flip", (*State).gmFlip}, {"look", (*State).lookAtTopCard}}

func (s *State) checkFilch(c *Character, cmd *engine.Command) *engine.Refusal {
	return cmp.Or(c.checkSpecial(Filch), s.checkAction(c), c.checkOneCard(cmd.Cards, "S25"))
}

func (s *State) doFilch(c *Character, cmd *engine.Command, _ *engine.Env) {
	s.beginAgainstFlip(kindFilch, c, engine.Nobody, c.baseSpecial(Filch), cmd.Cards)
	s.spendSpecial(c, Filch, card.None)
}

func (s *State) lookAtTopCard(env *engine.Env) {
	if s.resolveAgainstFlip(env) {
		s.Action.Peek.Add(s.Deck.Flip(env))
		s.ask(askSwap, s.Action.Actor)
	}
}

func (s *State) checkKeep(c *Character, _ *engine.Command) *engine.Refusal {
	if !s.isAsked(c.ID, askSwap) {
		return engine.Refuse("S25", "%s is not looking at a filched card.", c.name())
	}
	return nil
}

func (s *State) doKeep(c *Character, _ *engine.Command, env *engine.Env) {
	s.markAnswered(c.ID)
	if env.Logging() {
		env.Log(c.event(engine.Say("%v lets the filched %v go", c.strong(), s.Action.Peek), nil, "S25"))
	}
}

func (s *State) checkSwap(c *Character, cmd *engine.Command) *engine.Refusal {
	return cmp.Or(s.checkKeep(c, cmd), c.checkOneCard(cmd.Cards, "S25"))
}

func (s *State) doSwap(c *Character, cmd *engine.Command, env *engine.Env) {
	a := &s.Action
	s.markAnswered(c.ID)
	if env.Logging() {
		taken := engine.Secret(engine.Say("%v", a.Peek), "the filched card", c.ID)
		env.Log(c.event(engine.Say("%v swaps %v for %v", c.strong(), cmd.Cards, taken), nil, "S25"))
	}
	c.Hand.Move(&a.InPlay, cmd.Cards...)
	a.Peek.MoveAll(&c.Hand)
}

// noteStealth is how a check begins or ends hiding (S26).
func (c *Character) noteStealth(ability string, success bool) (found bool) {
	if !sameName(ability, stealth) {
		return false
	}
	was := c.Hidden
	c.Hidden = success && c.canUse(Backstab)
	return was && !c.Hidden
}

func (s *State) logNoLongerHidden(c *Character, found bool) {
	if found {
		s.addLine("%v is no longer hidden.", c.name())
	}
}

func (c *Character) baseBackstab() Total {
	t := c.baseAttack()
	t.Suit, t.Untrained, t.Doubled = c.baseSpecial(Backstab).Suit, false, true
	return t
}

func (s *State) checkBackstab(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := cmp.Or(c.checkSpecial(Backstab), s.checkAttackOn(c, s.character(cmd.Target()))); r != nil {
		return r
	}
	if !c.Hidden {
		return engine.Refuse("S26", "%s must be hidden first, by passing a stealth check.", c.name())
	}
	t := c.baseBackstab()
	return s.checkAttackCards(c, &t, cmd.Cards)
}

func (s *State) doBackstab(c *Character, cmd *engine.Command, _ *engine.Env) {
	s.spendAttack(c)
	s.beginAttack(c, s.character(cmd.Target()), c.baseBackstab(), cmd.Cards)
	s.spendSpecial(c, Backstab, card.None)
}

// protection is a side's bonus: the highest card that still counts (S31).
func (s *State) protection(foes bool) int {
	best := 0
	for c := range s.everyone {
		if c.Foe == foes {
			best = max(best, s.protectionFrom(c))
		}
	}
	return best
}

func (s *State) protectionFrom(c *Character) int {
	return s.value(s.highest(c.Protection[c.ExpiredProtection:]))
}

func (s *State) protectionWindow(*engine.Env) {
	side := s.target().Foe
	s.openWindow(askProtect, func(c *Character) bool { return c.Foe == side && len(c.Hand) > 0 && c.canUse(Protection) })
}

func (s *State) checkProtect(c *Character, cmd *engine.Command) *engine.Refusal {
	r := cmp.Or(c.checkSpecial(Protection), s.checkInRounds("S31", "Protection"), c.checkOneCard(cmd.Cards, "S31"))
	switch {
	case r != nil || s.isAsked(c.ID, askProtect):
		return r
	case !s.isHalfOf(c):
		return engine.Refuse("S31", "Protection is played in your own side’s half, or just as one of your side is attacked.")
	}
	return s.checkIdle()
}

func (s *State) doProtect(c *Character, cmd *engine.Command, env *engine.Env) {
	s.spendSpecial(c, Protection, cmd.Cards[0])
	c.Hand.Move(&c.Protection, cmd.Cards...)
	s.markAnswered(c.ID)
	if env.Logging() {
		s.logProtection(c, cmd.Cards[0], env)
	}
}

func (s *State) logProtectionEnds(c *Character, env *engine.Env) {
	if env.Logging() {
		env.Log(c.event(engine.Say("%v’s Protection ends", c.strong()), nil, "S31"))
	}
}

// toughestUndead is the difficulty of S32, or zero with none present.
func (s *State) toughestUndead() int {
	toughest := 0
	for c := range s.everyone {
		if c.isUndeadPresent() {
			toughest = max(toughest, c.toughness())
		}
	}
	return toughest
}

func (c *Character) isUndeadPresent() bool { return c.profile().Undead && !c.isOut() }

func (c *Character) baseTurning() Total {
	return Total{Suit: c.training(turnUndead), Magic: c.magicBonus(toChecks)}.withConditions(c, toChecks)
}

func (s *State) checkTurn(c *Character, cmd *engine.Command) *engine.Refusal {
	switch {
	case c.training(turnUndead) == card.NoSuit:
		return engine.Refuse("S7", "%s is not trained to turn undead.", c.name())
	case s.toughestUndead() == 0:
		return engine.Refuse("S32", "There are no undead here to turn.")
	case c.TriedTurn:
		return engine.Refuse("S32", "%s has already tried to turn undead this encounter.", c.name())
	}
	return cmp.Or(s.checkAction(c), c.checkOneCard(cmd.Cards, "S32"))
}

func (s *State) doTurn(c *Character, cmd *engine.Command, env *engine.Env) {
	s.spendAction(c)
	c.TriedTurn = true
	a := s.begin(kindCheck, c.ID, engine.Nobody)
	a.Offence.start(c.baseTurning(), cmd.Cards...)
	c.Hand.Move(&c.Spent, cmd.Cards...)
	s.trumpFlip(env)
	success := s.totalOf(&a.Offence) > s.toughestUndead()
	s.SetResult(success)
	if env.Logging() {
		s.logTurning(success, env)
	}
	for undead := range s.everyone {
		if success && undead.isUndeadPresent() {
			undead.Fled = true
		}
	}
}
