package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
)

const (
	startingLevel = 4  // S2
	maxLevel      = 20 // S39
	maxAbilities  = 6  // S4
	maxSpecials   = 2  // S4
	highAce       = 14 // S1
)

// Abilities that a rule names.
const (
	stealth    = "stealth"
	wizardry   = "wizardry"
	piety      = "miracles"
	turnUndead = "turn-undead"
)

var (
	combatAbilities  = []string{"unarmed", "melee", "ranged"}
	magicalAbilities = []string{wizardry, "detect-magic", piety, turnUndead}
)

type abilityInfo struct {
	id string
	// suit is that of the class which has it (S3).
	suit   card.Suit
	covers string
}

var abilities = []abilityInfo{
	{"unarmed", card.Clubs, "Fists and wrestling"},
	{"melee", card.Clubs, "Hand weapons"},
	{"ranged", card.Clubs, "Bows and throwing"},
	{"riding", card.Clubs, "Mounts and chases"},
	{"might", card.Clubs, "Lifting and carrying"},
	{"survival", card.Clubs, "Living off the land"},
	{stealth, card.Spades, "Sneaking and hiding"},
	{"locks", card.Spades, "Locks and traps"},
	{"climbing", card.Spades, "Walls, ropes and cliffs"},
	{"sleight", card.Spades, "Palming and picking pockets"},
	{"streetwise", card.Spades, "Fences, contacts and rumours"},
	{"observation", card.Spades, "Listening and searching"},
	{wizardry, card.Diamonds, "Casting spells"},
	{"detect-magic", card.Diamonds, "Sensing enchantment"},
	{"lore", card.Diamonds, "History and legend"},
	{"literacy", card.Diamonds, "Reading, old writings too"},
	{piety, card.Hearts, "Praying for miracles"},
	{"persuasion", card.Hearts, "Talking round, and speeches"},
	{turnUndead, card.Hearts, "Driving off the undead"},
}

// value is what a card is worth (S1). No card is worth nothing.
func (s *State) value(c card.Card) int {
	switch {
	case c == card.None:
		return 0
	case s.Settings.AceHigh && c.Rank() == card.Ace:
		return highAce
	}
	return c.Rank()
}

// valueRange is the least and the most that a card can be worth.
func (s *State) valueRange() (least, most int) {
	if s.Settings.AceHigh {
		return 2, highAce
	}
	return card.Ace, card.King
}

func (s *State) sum(cards card.Pile) int {
	total := 0
	for _, c := range cards {
		total += s.value(c)
	}
	return total
}

// highest is None for an empty pile.
func (s *State) highest(cards card.Pile) card.Card {
	best, most := card.None, 0
	for _, c := range cards {
		if value := s.value(c); value > most {
			best, most = c, value
		}
	}
	return best
}

func (c *Character) isMonster() bool { return c.Toughness > 0 }

// isDown is S2.
func (c *Character) isDown() bool { return !c.isMonster() && c.Damage >= c.Level }

// isOut is whether a creature is absent, down, defeated or fled (S2, S15).
func (c *Character) isOut() bool {
	return c.Absent() || c.isDown() || c.isMonster() && (c.Hits == 0 || c.Fled)
}

func (c *Character) checkPresent() *engine.Refusal {
	switch {
	case c == nil:
		return engine.Refuse("", "Choose one target who is at the table.")
	case c.Absent():
		return c.checkHere()
	case c.isDown():
		return engine.Refuse("S2", "%s is down until healed.", c.name())
	case c.Fled:
		return engine.Refuse("S15", "%s has fled.", c.name())
	case c.isOut():
		return engine.Refuse("S15", "%s is defeated.", c.name())
	}
	return nil
}

func (c *Character) checkCharacter() *engine.Refusal {
	switch {
	case c == nil:
		return engine.Refuse("", "Choose one character who is at the table.")
	case c.isMonster():
		return engine.Refuse("S15", "%s is a monster, and that needs a character with a hand.", c.name())
	}
	return nil
}

func (c *Character) checkHolds(cards card.Pile) *engine.Refusal {
	if missing := c.Hand.Missing(cards); missing != card.None {
		return engine.Refuse("", "%s is not in %s’s hand.", missing.Pretty(), c.name())
	}
	return nil
}

func (c *Character) checkOneCard(cards card.Pile, rule string) *engine.Refusal {
	if len(cards) != 1 {
		return engine.Refuse(rule, "Choose exactly one card.")
	}
	return c.checkHolds(cards)
}

func (c *ClassRules) trains(ability string) bool {
	return slices.ContainsFunc(c.Abilities, func(own string) bool { return names.Same(own, ability) })
}

func (i *Item) trainsAny(abilities []string) bool {
	return i.Ability != "" && slices.ContainsFunc(abilities, func(ability string) bool { return names.Same(i.Ability, ability) })
}

func (c *Character) trump() card.Suit { return c.profile().Class.Trump }

// training is the trump suit for a task that any of these abilities covers, or NoSuit for the untrained (S3, S37).
func (c *Character) training(abilities ...string) card.Suit {
	p := c.profile()
	for _, ability := range abilities {
		if p.Class.trains(ability) {
			return p.Class.Trump
		}
	}
	for i := range p.Items {
		if item := &p.Items[i]; !item.Stowed && item.trainsAny(abilities) {
			return item.abilitySuit(p.Class.Trump)
		}
	}
	return card.NoSuit
}

// isCaster is S39.
func (c *Character) isCaster() bool {
	return c.profile().Class.trains(wizardry) || c.profile().Class.trains(piety)
}

// draw fills empty slots. A draw that D4 skips leaves its slot burned, so that Level is kept.
// The absent draw when they return.
func (s *State) draw(c *Character, n int, env *engine.Env) {
	if c.Absent() {
		return
	}
	drawn := s.Deck.Draw(&c.Hand, n, env)
	c.Burned += n - drawn
	if env.Logging() && drawn > 0 {
		s.logDraw(c, c.Hand[len(c.Hand)-drawn:])
	}
}

// heal heals damage, a card for each point.
func (s *State) heal(c *Character, points int, env *engine.Env) {
	points = min(points, c.Damage)
	c.Damage -= points
	s.draw(c, points, env)
}
