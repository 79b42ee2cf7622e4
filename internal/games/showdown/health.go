package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

const (
	bleedingTurns = 3
	aidTarget     = 15
)

// hitsLeft is how many more hits a character can survive (W13).
func (c *Character) hitsLeft() int { return 2*len(c.FaceDown) + len(c.FaceUp) }

// blocker is the wound that forbids playing a card, or None (W12).
func (c *Character) blocker(held card.Card) card.Card {
	for _, wound := range c.Wounds {
		if wound.Rank() == held.Rank() {
			return wound
		}
	}
	return card.None
}

func (c *Character) blocked(held card.Card) bool { return c.blocker(held) != card.None }

func (c *Character) canPlay() bool {
	return slices.ContainsFunc(c.Hand, func(held card.Card) bool { return !c.blocked(held) })
}

func checkPlayable(c *Character, cards card.Pile) *engine.Refusal {
	if r := checkOne(c.Hand, cards, inHand); r != nil {
		return r
	}
	if wound := c.blocker(cards[0]); wound != card.None {
		return engine.Refuse("W12", "Your wound, %s, blocks every %s.", wound.Pretty(), rankWord(wound))
	}
	return nil
}

// discardBlocked says how many cards of a pile it discarded.
func (s *State) discardBlocked(c *Character, pile *card.Pile, env *engine.Env) int {
	before := len(s.Deck.Discards)
	for _, held := range *pile {
		if c.blocked(held) {
			s.Deck.Discards.Add(held)
		}
	}
	*pile = slices.DeleteFunc(*pile, c.blocked)
	s.tellCards(c, "%v discards %v, blocked by wounds", s.Deck.Discards[before:], "W12", env)
	return len(s.Deck.Discards) - before
}

// damage deals one damage, from an attack or from Poison (W11, W13).
func (s *State) damage(c *Character, env *engine.Env) {
	// A collapsed hero can make no move, so health cards gained since the fall soak up nothing.
	if c.Bleeding == 0 && c.hitsLeft() > 0 {
		s.Hurt = c.ID
		s.ask(stageDamage)
		return
	}
	var by *Character
	if s.Action.Kind == kindAttack {
		by = s.actor()
	}
	s.fell(c, by, env)
	s.afterDamage(env)
}

// fell is the hit that there is no health for. It may be by nobody.
func (s *State) fell(c, by *Character, env *engine.Env) {
	if !s.collapses(c) {
		s.kill(c, by, env)
		return
	}
	c.Bleeding = bleedingTurns
	s.tellBleeding(c, env)
}

func (s *State) collapses(c *Character) bool {
	return s.Settings.Bleeding && !s.Duel && !c.Foe && c.Bleeding == 0
}

func (s *State) afterDamage(env *engine.Env) {
	s.Hurt = engine.Nobody
	if s.Action.Kind == kindAttack {
		s.finish(env)
	} else {
		s.closeQuestion()
	}
}

func (s *State) checkHurt(c *Character) *engine.Refusal {
	if !s.asks(stageDamage, c) {
		return engine.Refuse("W11", "You have no damage to take.")
	}
	return nil
}

func (s *State) checkFlip(c *Character, _ *engine.Command) *engine.Refusal {
	if r := s.checkHurt(c); r != nil {
		return r
	}
	if len(c.FaceDown) == 0 {
		return engine.Refuse("W11", "You have no face-down health card left, so you must take a wound.")
	}
	return nil
}

func (c *Character) turnUp() card.Card {
	turned := c.FaceDown.Take(0)
	c.FaceUp.Add(turned)
	return turned
}

func (s *State) flip(c *Character, _ *engine.Command, env *engine.Env) {
	s.tellDamage(c, c.turnUp(), false, env)
	s.afterDamage(env)
}

func (s *State) checkWound(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkHurt(c); r != nil {
		return r
	}
	return checkOne(c.FaceUp, cmd.Cards, "one of your face-up health cards")
}

func (s *State) wound(c *Character, cmd *engine.Command, env *engine.Env) {
	wound := cmd.Cards[0]
	c.FaceUp.Move(&c.Wounds, wound)
	s.tellDamage(c, wound, true, env)
	s.afterDamage(env)
}

func (s *State) kill(c, by *Character, env *engine.Env) {
	s.handIn(c)
	c.Dead, c.Bleeding, c.Debt, c.Studied, c.LostTo = true, 0, false, false, card.None
	s.tellDeath(c, by, env)
}

// discardAll takes a character's cards, and any Poison or Shield on them.
func (s *State) discardAll(c *Character) {
	for _, pile := range c.piles() {
		s.Deck.Discard(pile)
	}
	s.endEffects(func(e *Effect) bool { return e.On == c.ID })
}

// bleed is the whole turn of a collapsed hero.
func (s *State) bleed(c *Character, env *engine.Env) {
	if c.Bleeding--; c.Bleeding == 0 {
		s.kill(c, nil, env)
	} else {
		s.tellBleeding(c, env)
	}
}

func (s *State) needsAid(fallen, from *Character) bool {
	return fallen.alive() && fallen.Bleeding > 0 && s.allies(from, fallen)
}

func (s *State) checkAid(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkMainAction(c, cmd); r != nil {
		return r
	}
	if !s.needsAid(s.character(cmd.Target()), c) {
		return engine.Refuse("W13", "Choose an ally who has collapsed.")
	}
	return nil
}

func (s *State) aid(c *Character, cmd *engine.Command, env *engine.Env) {
	s.Action.open(kindTest, c.ID, true)
	s.Action.Target, s.Action.Aiding = aidTarget, cmd.Target()
	s.tellCall(env)
	s.callForCards()
}

func (s *State) revive(c *Character, env *engine.Env) {
	c.Bleeding = 0
	s.tellPlain(c, "stops bleeding and gets up", "W13", env)
}

func (s *State) checkTime(_ *Character, cmd *engine.Command) *engine.Refusal {
	if s.fighting() {
		return engine.Refuse("W6", "End the fight before starting a new %s.", cmd.Verb)
	}
	return nil
}

// passTime is a new day or a new adventure (W14).
func (s *State) passTime(_ *Character, cmd *engine.Command, env *engine.Env) {
	head, wounds := "A new adventure", maxHealth
	if cmd.Verb == "day" {
		head, wounds = "A new day", 1
	}
	tellDivider(engine.KindRound, head, "W14", env)
	for i := range s.Cast {
		c := &s.Cast[i]
		s.tellEnded(c, c.EndEncounter(), env)
		if !c.Foe {
			c.Debt, c.Kept = false, c.Kept.healed(wounds)
			s.heal(c, min(wounds, len(c.Wounds)), "W14", env)
		}
	}
}

// heal replaces the oldest wounds, and every other face-up health card.
func (s *State) heal(c *Character, wounds int, rule string, env *engine.Env) {
	s.tellHealing(c, wounds, rule, env)
	fresh := wounds + len(c.FaceUp)
	for range wounds {
		s.Deck.Discards.Add(c.Wounds.Take(0))
	}
	s.Deck.Discard(&c.FaceUp)
	s.dealHealth(c, fresh, env)
}

// dealHealth adds cards at the right end of the row (W10). They go to no hand, so D4 never skips them.
func (s *State) dealHealth(c *Character, n int, env *engine.Env) {
	for range n {
		c.FaceDown.Add(s.Deck.Flip(env))
	}
}

func sizeIn(cmd *engine.Command, absent Size) (Size, *engine.Refusal) {
	hand, r := cmd.Int("hand", 0, handLimit, absent.Hand)
	if r != nil {
		return absent, r
	}
	health, r := cmd.Int("health", 0, maxHealth, absent.Health)
	return Size{Hand: hand, Health: health}, r
}

func (s *State) checkResize(_ *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkLiving(cmd.Target()); r != nil {
		return r
	}
	c := s.character(cmd.Target())
	size, r := sizeIn(cmd, c.size())
	if r != nil {
		return r
	}
	return s.Deck.CheckDeal(c.growth(size))
}

// growth is the most cards that a change of size can deal.
func (c *Character) growth(to Size) int {
	from, class := c.size(), c.class()
	return class.cardsFor(Size{Hand: max(to.Hand, from.Hand), Health: max(to.Health, from.Health)}) - class.cardsFor(from)
}

func (s *State) resize(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	size, _ := sizeIn(cmd, c.size())
	overrule(env, "changes %v’s hand and health", s.strong(c.ID))
	s.tellSize(c, size, env)
	s.setSize(c, size, env)
}

// setSize is the game's only advancement (W14).
func (s *State) setSize(c *Character, size Size, env *engine.Env) {
	old := c.size()
	s.Deck.MakeRoom(c.growth(size), env)
	c.HandSize = size.Hand
	for _, hand := range c.hands() {
		if hand != nil && !s.fighting() {
			s.tellDraw(c, s.drawInto(hand, min(size.Hand-old.Hand, size.Hand-len(*hand)), env), "W14", env)
		}
	}
	s.dealHealth(c, size.Health-old.Health, env)
	for _, row := range []*card.Pile{&c.FaceDown, &c.FaceUp, &c.Wounds} {
		for len(*row) > 0 && c.size().Health > size.Health {
			s.Deck.Discards.Add(row.Take(len(*row) - 1))
		}
	}
}
