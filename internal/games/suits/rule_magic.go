package suits

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Casting spells, and praying for and invoking miracles: S33 and S34. Package power carries out their effects.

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

// playsAttackCards is whether the magic makes an attack with cards, as opposed to only counting as the round's attack.
func (m magic) playsAttackCards() bool { return m.Has(power.KindAttack) }

// baseAttack is the magic's attack before its cards. It is trained, and gets nothing from weapons (S33, S36).
func (m magic) baseAttack(c *Character, bonus int) Total {
	t := Total{Suit: m.suit}
	t.countAttackBonuses(c, bonus)
	t.countConditions(c, toAttacks)
	return t
}

// checkMagic is whether a caster has the action for a spell or miracle, and fit targets.
func (s *State) checkMagic(c *Character, m magic, cmd *engine.Command) *engine.Refusal {
	if r := s.checkActionFor(c, m.Power); r != nil {
		return r
	}
	return s.powers(nil).CheckMagic(c.ID, m.Power, cmd.Targets)
}

// baseCasting is the check to cast a spell, before its card.
func (m magic) baseCasting(c *Character) Total {
	return Total{Suit: m.suit}.forCheck(c)
}

// beginMagic spends the action, and queues the magic's effects. A spell's must wait for its casting.
func (s *State) beginMagic(k actionKind, c *Character, m magic, cmd *engine.Command, env *engine.Env) *Action {
	c.UsedPowers = true
	s.spendActionOn(c, m.Power)
	s.powers(env).BeginMagic(c.ID, m.Power, cmd.Targets, k == kindCast)
	target := s.Powers.Main.Chosen.First()
	// Magic that is left to the GM is for nobody in particular, unless it names someone.
	if len(cmd.Targets) == 0 && m.IsLeftToGM() {
		target = engine.Nobody
	}
	a := s.begin(k, c.ID, target)
	a.Power = m.Name
	return a
}

// castSteps is the order of S33.
var castSteps = []step{
	{"trump-flip", (*State).trumpFlip},
	{stepGMFlip, (*State).gmFlip},
	{"effect", (*State).resolveSpell},
}

func (s *State) checkCast(c *Character, cmd *engine.Command) *engine.Refusal {
	spell := c.spell(cmd.Name)
	if r := spell.checkUsable(c, cmd.Name, "spell", "S33"); r != nil {
		return r
	}
	if len(c.Hand) < 2 && spell.playsAttackCards() {
		const refusal = "An attack spell needs two cards in hand: one to cast it and one to attack with."
		return cmp.Or(s.checkActionFor(c, spell.Power), engine.Refuse("S33", refusal))
	}
	return cmp.Or(s.checkMagic(c, spell, cmd), c.checkOneCard(cmd.Cards, "S33"))
}

func (s *State) doCast(c *Character, cmd *engine.Command, env *engine.Env) {
	spell := c.spell(cmd.Name)
	a := s.beginMagic(kindCast, c, spell, cmd, env)
	s.startCheck(&a.Offence, c, spell.baseCasting(c), cmd.Cards)
	c.Hand.Move(&c.Spent, cmd.Cards...)
}

func (s *State) resolveSpell(env *engine.Env) {
	a := &s.Action
	c := s.actor()
	spell := c.spell(a.Power)
	success := s.totalOf(&a.Offence) > spell.Difficulty
	burned := !s.actorBeatsFlip(s.gmValue())
	if a.Score != nil {
		success, burned = a.Score.Success, a.Score.Burned
	}
	s.SetResult(success)
	if burned {
		c.Spent.Move(&a.InPlay, a.Offence.Cards...)
		c.Burned++
	}
	if env.Logging() {
		s.logSpell(spell, success, burned, env)
	}
	s.powers(env).EndTest(success)
	if !success {
		return
	}
	// An attack goes on in the same Action, with flips of its own.
	a.Flips = a.Flips[:0]
	a.ClosedFlips = 0
	a.Spell = a.Offence.Cards[0]
	a.SpellBurned = burned
	a.Offence.start(Total{})
	s.begin(kindPower, c.ID, engine.Nobody)
	if env.Logging() {
		s.logMagicWorks(spell)
	}
}

// castingBonus is what the card that cast an attack spell adds to the attack.
func (s *State) castingBonus(casting card.Card) int {
	if s.Settings.SpellCardCounts {
		return s.value(casting)
	}
	return 0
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
	case len(c.Hand) == 0 && miracle.playsAttackCards():
		return engine.Refuse("S34", "An attack miracle needs a card in hand.")
	}
	return s.checkMagic(c, miracle, cmd)
}

func (s *State) doInvoke(c *Character, cmd *engine.Command, env *engine.Env) {
	miracle := c.miracle(cmd.Name)
	a := s.beginMagic(kindPower, c, miracle, cmd, env)
	if env.Logging() {
		s.logInvocation(miracle, env)
	}
	// The queue looks after the targets from here on.
	a.Target = engine.Nobody
}
