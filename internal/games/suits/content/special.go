package content

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/lists"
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

var Specials = []Special{Tactics, Berserk, Filch, Backstab, Scrying, Alter, Healing, Protection}

// Validate refuses a word that names no special.
func (sp Special) Validate() error { return ValidateChoice("a special", sp, Specials...) }

// HasOneUse is whether a special can be used only once in an encounter or, for Scrying, a session.
func (sp Special) HasOneUse() bool { return sp != Tactics && sp != Backstab && sp != Healing }

func (sp Special) String() string { return string(sp) }

// Title is the special's name in the rule book.
func (sp Special) Title() string { return sp.About().Name }

// SpecialsNamed converts words that have yet to be validated.
func SpecialsNamed(words []string) []Special {
	return lists.Map(words, func(word string) Special { return Special(word) })
}

// SpecialInfo explains a special.
type SpecialInfo struct {
	Name, Rule string
	// Suit is that of the class which has it (S3).
	Suit card.Suit
	// Brief is a few words, and Text the whole explanation.
	Brief, Text string
}

func (sp Special) About() SpecialInfo {
	switch sp {
	case Tactics:
		return SpecialInfo{"Tactics", "S23", card.Clubs, "See an attack before you defend",
			"When you are attacked, you see the attacker’s flip before you choose your defence card."}
	case Berserk:
		return SpecialInfo{"Berserk Rage", "S24", card.Clubs, "Add a flip to one attack a battle",
			"Once per battle, add the top card of the deck to an attack. You decide after seeing your total."}
	case Filch:
		return SpecialInfo{"Filch", "S25", card.Spades, "Try for the deck’s top card",
			"Once per encounter, beat a GM flip to look at the top card and swap it for one of yours. The card you play is replaced at once."}
	case Backstab:
		return SpecialInfo{"Backstab", "S26", card.Spades, "Attack from hiding for double",
			"Pass a stealth check to hide. Then attack with any cards, and they count double."}
	case Scrying:
		return SpecialInfo{"Scrying", "S27", card.Diamonds, "Win a true answer from the GM",
			"Once per session, beat a GM flip to ask one simple question and get a true answer. The card you play is replaced at once."}
	case Alter:
		return SpecialInfo{"Alter Probability", "S28", card.Diamonds, "Make the GM flip again",
			"Once per encounter, have a card that the GM flipped replaced. The new card stands, better or worse."}
	case Healing:
		return SpecialInfo{"Healing", "S30", card.Hearts, "Mend damage with a low card",
			"Play a card lower than a GM flip to heal one damage. The card you play is replaced at once."}
	}
	return SpecialInfo{"Protection", "S31", card.Hearts, "Add a card to every ally’s defence",
		"Once per encounter, lay down a card to add it to every defence on your side. It costs no action, and comes back when the encounter ends."}
}
