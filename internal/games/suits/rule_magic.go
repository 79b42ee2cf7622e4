package suits

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// Spells, miracles and the abilities of monsters: S33, S34 and S15. What they do is in the effect files.

// magic is a power as its owner holds it. The Power is nil if they have none by that name.
type magic struct {
	*content.Power
	// suit is its trump, or NoSuit if the owner lacks the training.
	suit card.Suit
	item *content.Item
}

func (c *Character) spell(name string) magic {
	p := c.profile()
	if spell := content.Find(p.Spells, name); spell != nil {
		return magic{Power: spell, suit: c.training(content.Wizardry)}
	}
	if item := content.Find(p.Items, name); item != nil {
		return itemSpell(item)
	}
	return magic{}
}

func (c *Character) miracle(name string) magic {
	p := c.profile()
	if miracle := content.Find(p.Miracles, name); miracle != nil {
		return magic{Power: miracle, suit: c.training(content.Miracles)}
	}
	if item := content.Find(p.Items, name); item != nil {
		return itemMiracle(item)
	}
	return magic{}
}

// allSpells visits the spells that a character can cast, those of items included.
func (c *Character) allSpells(visit func(magic) bool) {
	c.allMagic(c.profile().Spells, content.Wizardry, itemSpell, visit)
}

func (c *Character) allMiracles(visit func(magic) bool) {
	c.allMagic(c.profile().Miracles, content.Miracles, itemMiracle, visit)
}

// itemSpell and itemMiracle have the trump suits that S37 gives them.
func itemSpell(item *content.Item) magic { return magic{item.Spell, card.Diamonds, item} }

func itemMiracle(item *content.Item) magic { return magic{item.Miracle, card.Hearts, item} }

func (c *Character) allMagic(
	known []content.Power, ability string, ofItem func(*content.Item) magic, visit func(magic) bool,
) {
	if len(known) > 0 {
		suit := c.training(ability)
		for i := range known {
			if suit != card.NoSuit && !visit(magic{Power: &known[i], suit: suit}) {
				return
			}
		}
	}
	items := c.profile().Items
	for i := range items {
		item := &items[i]
		m := ofItem(item)
		if m.Power != nil && !item.Stowed && !visit(m) {
			return
		}
	}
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

func (m magic) isAttack() bool { return kindOf(m.Power).IsAttack }

// baseCasting is the check to cast a spell, before its card.
func (m magic) baseCasting(c *Character) Total {
	return Total{Suit: m.suit, Magic: c.magicBonus(toChecks)}.withConditions(c, toChecks)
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
var castSteps = []step{
	{"trump-flip", (*State).trumpFlip},
	{"gm-flip", (*State).gmFlip},
	{"effect", (*State).resolveSpell},
}

func (s *State) checkCast(c *Character, cmd *engine.Command) *engine.Refusal {
	spell := c.spell(cmd.Name)
	if r := spell.checkUsable(c, cmd.Name, "spell", "S33"); r != nil {
		return r
	}
	if r := s.checkEffect(c, spell.Power, cmd); r != nil {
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
	a := s.begin(kindCast, c.ID, kindOf(spell.Power).targetOf(c, cmd))
	a.Power = spell.Name
	a.Offence.start(spell.baseCasting(c), cmd.Cards...)
	c.Hand.Move(&c.Spent, cmd.Cards...)
}

func (s *State) resolveSpell(env *engine.Env) {
	a := &s.Action
	c := s.actor()
	spell := c.spell(a.Power)
	success := s.totalOf(&a.Offence) > spell.Difficulty
	burned := !s.actorBeatsFlip(s.gmValue())
	s.SetResult(success)
	if burned {
		c.Spent.Move(&a.InPlay, a.Offence.Cards...)
		c.Burned++
	}
	if env.Logging() {
		s.logSpell(spell, success, burned, env)
	}
	if !success {
		return
	}
	// An attack goes on in the same Action, with flips of its own.
	a.Flips = a.Flips[:0]
	a.ClosedFlips = 0
	a.Spell = a.Offence.Cards[0]
	a.SpellBurned = burned
	s.applyEffect(powerUse{c, spell, s.target()}, env)
	if spell.isAttack() {
		a.Offence.Casting = s.castingBonus(a.Spell)
	}
}

// castingBonus is what the card that cast an attack spell adds to the attack.
func (s *State) castingBonus(casting card.Card) int {
	if s.Settings.SpellCardCounts {
		return s.value(casting)
	}
	return 0
}

// spellBeingCast is the kind of effect of the spell in progress, or nil if the action is no spell.
func (s *State) spellBeingCast() *effectKind {
	if s.Action.Kind != kindCast {
		return nil
	}
	return kindOf(s.actor().spell(s.Action.Power).Power)
}

// praySteps is the order of a prayer (S34).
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
	if s.resolveAgainstFlip(env) {
		c := s.actor()
		c.Granted = append(c.Granted, s.Action.Power)
	}
}

// grantWithoutPrayer is for characters who are set up as having prayed this morning.
func (c *Character) grantWithoutPrayer(miracle string) {
	c.Prayed = append(c.Prayed, miracle)
	c.Granted = append(c.Granted, miracle)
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
	return s.checkEffect(c, miracle.Power, cmd)
}

func (s *State) doInvoke(c *Character, cmd *engine.Command, env *engine.Env) {
	s.usePower(c, c.miracle(cmd.Name), cmd, env)
}

// checkUse is a monster's ability (S15).
func (s *State) checkUse(c *Character, cmd *engine.Command) *engine.Refusal {
	ability := content.Find(c.profile().Abilities, cmd.Name)
	if ability == nil {
		return engine.Refuse("S15", "%s has no ability called %q.", c.name(), cmd.Name)
	}
	return s.checkEffect(c, ability, cmd)
}

func (s *State) doUse(c *Character, cmd *engine.Command, env *engine.Env) {
	s.usePower(c, magic{Power: content.Find(c.profile().Abilities, cmd.Name)}, cmd, env)
}

// usePower uses a power that needs no check.
func (s *State) usePower(c *Character, m magic, cmd *engine.Command, env *engine.Env) {
	target := s.character(kindOf(m.Power).targetOf(c, cmd))
	s.spendActionOn(c, m)
	if env.Logging() {
		s.logPowerUse(c, m, target, env)
	}
	s.applyEffect(powerUse{c, m, target}, env)
}
