package suits

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// magic is a power as its owner holds it. The Power is nil if they have none by that name.
type magic struct {
	*Power
	// suit is its trump, or NoSuit if the owner lacks the training.
	suit card.Suit
	item *Item
}

func (c *Character) spell(name string) magic {
	p := c.profile()
	if spell := named(p.Spells, name); spell != nil {
		return magic{Power: spell, suit: c.training(wizardry)}
	}
	if item := named(p.Items, name); item != nil {
		return magic{item.Spell, card.Diamonds, item} // S37
	}
	return magic{}
}

func (c *Character) miracle(name string) magic {
	p := c.profile()
	if miracle := named(p.Miracles, name); miracle != nil {
		return magic{Power: miracle, suit: c.training(piety)}
	}
	if item := named(p.Items, name); item != nil {
		return magic{item.Miracle, card.Hearts, item} // S37
	}
	return magic{}
}

func (m magic) checkUsable(c *Character, name, noun, rule string) *engine.Refusal {
	switch {
	case m.Power == nil:
		return engine.Refuse(rule, "%s has no %s called %q.", c.name(), noun, name)
	case m.item != nil && m.item.Stowed:
		return engine.Refuse("S37", "%s must be equipped first.", m.Name)
	case m.suit == card.NoSuit:
		return engine.Refuse("S7", "%s is not trained to work a %s.", c.name(), noun)
	}
	return nil
}

func (m magic) isAttack() bool { return m.Effect.Kind == effectAttack }

func (m magic) baseCasting(c *Character) Total {
	return Total{Suit: m.suit, Magic: c.magicBonus(toChecks)}.withConditions(c, toChecks)
}

// baseAttack is trained, and gets nothing from weapons (S33, S36).
func (m magic) baseAttack(c *Character) (t Total) {
	t.Suit, t.Magic = m.suit, m.Effect.Amount+either(c.isMonster(), 0, c.magicBonus(toAttacks))
	t.countConditions(c, toAttacks)
	return t
}

// spendActionOn pays the action for a power. An attack power is the round's attack, whatever comes of it.
func (s *State) spendActionOn(c *Character, m magic) {
	c.UsedPowers = true
	if m.isAttack() {
		s.spendAttack(c)
	} else {
		s.spendAction(c)
	}
}

// castSteps is the order of S33.
var castSteps = []step{{"trump-flip", (*State).trumpFlip}, {"gm-flip", (*State).gmFlip}, {"effect", (*State).resolveSpell}}

func (s *State) checkCast(c *Character, cmd *engine.Command) *engine.Refusal {
	spell := c.spell(cmd.Name)
	if r := spell.checkUsable(c, cmd.Name, "spell", "S33"); r != nil {
		return r
	}
	if r := s.checkEffect(c, spell.Effect, cmd); r != nil {
		return r
	}
	if spell.isAttack() && len(c.Hand) < 2 {
		return engine.Refuse("S33", "An attack spell needs two cards in hand: one to cast it and one to attack with.")
	}
	return c.checkOneCard(cmd.Cards, "S33")
}

func (s *State) doCast(c *Character, cmd *engine.Command, _ *engine.Env) {
	spell := c.spell(cmd.Name)
	s.spendActionOn(c, spell)
	a := s.begin(kindCast, c.ID, spell.Effect.targetOf(c, cmd))
	a.Power = spell.Name
	a.Offence.start(spell.baseCasting(c), cmd.Cards...)
	c.Hand.Move(&c.Spent, cmd.Cards...)
}

func (s *State) resolveSpell(env *engine.Env) {
	a, c := &s.Action, s.actor()
	spell := c.spell(a.Power)
	success, burned := s.totalOf(&a.Offence) > spell.Difficulty, !s.actorBeatsFlip(s.gmValue())
	s.SetResult(success)
	if burned {
		c.Spent.Move(&a.InPlay, a.Offence.Cards...)
		c.Burned++
	}
	if env.Logging() {
		s.logSpell(spell, success, burned, env)
	}
	if success {
		a.Flips, a.ClosedFlips = a.Flips[:0], 0
		a.Spell, a.SpellBurned = a.Offence.Cards[0], burned
		s.applyEffect(c, spell, s.target(), env)
	}
}

// praySteps is S34.
var praySteps = []step{{"piety", (*State).pietyFlips}, {"grant", (*State).grantMiracle}}

func (s *State) checkPray(c *Character, cmd *engine.Command) *engine.Refusal {
	miracle := c.miracle(cmd.Name)
	if r := miracle.checkUsable(c, cmd.Name, "miracle", "S34"); r != nil {
		return r
	}
	if slices.Contains(c.Prayed, miracle.Name) {
		return engine.Refuse("S34", "%s has already prayed for %s today.", c.name(), miracle.Name)
	}
	return cmp.Or(s.checkAction(c), c.checkOneCard(cmd.Cards, "S29"))
}

func (s *State) doPray(c *Character, cmd *engine.Command, _ *engine.Env) {
	miracle := c.miracle(cmd.Name)
	c.Prayed = append(c.Prayed, miracle.Name)
	s.beginAgainstFlip(kindPray, c, engine.Nobody, Total{Suit: miracle.suit}, cmd.Cards)
	s.Action.Power = miracle.Name
}

func (s *State) grantMiracle(env *engine.Env) {
	if c := s.actor(); s.resolveAgainstFlip(env) {
		c.Granted = append(c.Granted, s.Action.Power)
	}
}

func (s *State) checkInvoke(c *Character, cmd *engine.Command) *engine.Refusal {
	miracle := c.miracle(cmd.Name)
	if r := miracle.checkUsable(c, cmd.Name, "miracle", "S34"); r != nil {
		return r
	}
	switch {
	case !slices.Contains(c.Granted, miracle.Name):
		return engine.Refuse("S34", "%s has not been granted today: it takes a successful prayer.", miracle.Name)
	case miracle.isAttack() && len(c.Hand) == 0:
		return engine.Refuse("S34", "An attack miracle needs a card in hand.")
	}
	return s.checkEffect(c, miracle.Effect, cmd)
}

func (s *State) doInvoke(c *Character, cmd *engine.Command, env *engine.Env) {
	s.usePower(c, c.miracle(cmd.Name), cmd, env)
}

// checkUse is a monster's ability (S15).
func (s *State) checkUse(c *Character, cmd *engine.Command) *engine.Refusal {
	ability := named(c.profile().Abilities, cmd.Name)
	if ability == nil {
		return engine.Refuse("S15", "%s has no ability called %q.", c.name(), cmd.Name)
	}
	return s.checkEffect(c, ability.Effect, cmd)
}

func (s *State) doUse(c *Character, cmd *engine.Command, env *engine.Env) {
	s.usePower(c, magic{Power: named(c.profile().Abilities, cmd.Name)}, cmd, env)
}

// usePower uses a power that needs no check.
func (s *State) usePower(c *Character, m magic, cmd *engine.Command, env *engine.Env) {
	target := s.character(m.Effect.targetOf(c, cmd))
	s.spendActionOn(c, m)
	if env.Logging() {
		s.logPowerUse(c, m, target, env)
	}
	s.applyEffect(c, m, target, env)
}
