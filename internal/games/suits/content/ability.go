package content

import (
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Abilities that a rule names.
const (
	Ranged     = "ranged"
	Stealth    = "stealth"
	Wizardry   = "wizardry"
	Miracles   = "miracles"
	TurnUndead = "turn-undead"
)

var (
	// CombatAbilities train a character in attack and defence (S4).
	CombatAbilities = []string{"unarmed", "melee", Ranged}
	// MagicalAbilities are closed to the untrained (S7).
	MagicalAbilities = []string{Wizardry, "detect-magic", Miracles, TurnUndead}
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
	{Ranged, card.Clubs, "Bows and throwing"},
	{"riding", card.Clubs, "Mounts and chases"},
	{"might", card.Clubs, "Lifting and carrying"},
	{"survival", card.Clubs, "Living off the land"},
	{Stealth, card.Spades, "Sneaking and hiding"},
	{"locks", card.Spades, "Locks and traps"},
	{"climbing", card.Spades, "Walls, ropes and cliffs"},
	{"sleight", card.Spades, "Palming and picking pockets"},
	{"streetwise", card.Spades, "Fences, contacts and rumours"},
	{"observation", card.Spades, "Listening and searching"},
	{Wizardry, card.Diamonds, "Casting spells"},
	{"detect-magic", card.Diamonds, "Sensing enchantment"},
	{"lore", card.Diamonds, "History and legend"},
	{"literacy", card.Diamonds, "Reading, old writings too"},
	{Miracles, card.Hearts, "Praying for miracles"},
	{"persuasion", card.Hearts, "Talking round, and speeches"},
	{TurnUndead, card.Hearts, "Driving off the undead"},
}

// AbilityID is how a class keeps an ability. One of the game's own gets the spelling that the rules look for.
func AbilityID(typed string) string {
	for _, known := range abilities {
		if SameName(known.id, typed) {
			return known.id
		}
	}
	return Key(typed)
}

// AbilitySuit is the suit of the built-in class that has an ability, or NoSuit if none has it.
func AbilitySuit(ability string) card.Suit {
	for _, known := range abilities {
		if known.id == ability {
			return known.suit
		}
	}
	return card.NoSuit
}

// AbilityName spells one of the game's abilities for people, and leaves any other as it was typed.
func AbilityName(ability string) string {
	builtIn := slices.ContainsFunc(abilities, func(a abilityInfo) bool { return SameName(a.id, ability) })
	if builtIn || ability == Key(ability) {
		ability = strings.ReplaceAll(Key(ability), "-", " ")
	}
	return text.Capital(ability)
}
