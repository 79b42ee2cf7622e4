package content

import "github.com/deckhand-rpg/deckhand/internal/card"

// A School is spells or miracles, which are chosen and invented alike.
type School struct {
	// Noun is the word for one of them, and Ability is the training that they need.
	Noun, Ability, Rule string
	// Suit is the trump of an item with such magic (S37).
	Suit card.Suit
}

var (
	Arcane  = School{"spell", Wizardry, "S33", card.Diamonds}
	Divine  = School{"miracle", Miracles, "S34", card.Hearts}
	Schools = []School{Arcane, Divine}
)

func (school School) Plural() string { return school.Noun + "s" }

// Other is the school that this one is not.
func (school School) Other() School {
	if school == Arcane {
		return Divine
	}
	return Arcane
}

// Powers is a pack's list of one school.
func (p *Pack) Powers(school School) *[]Power {
	if school == Arcane {
		return &p.Spells
	}
	return &p.Miracles
}

// PowerNames is a class's list of one school.
func (c *Class) PowerNames(school School) *[]string {
	if school == Arcane {
		return &c.Spells
	}
	return &c.Miracles
}

// PowerNames is a character's list of one school.
func (c *ReadyMade) PowerNames(school School) *[]string {
	if school == Arcane {
		return &c.Spells
	}
	return &c.Miracles
}
