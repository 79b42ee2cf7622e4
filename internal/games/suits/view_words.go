package suits

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// specialInfo explains a special. Its suit is that of the class which has it (S3).
type specialInfo struct {
	name, rule  string
	suit        card.Suit
	brief, text string
}

func (sp Special) about() specialInfo {
	switch sp {
	case Tactics:
		return specialInfo{"Tactics", "S23", card.Clubs, "See an attack before you defend",
			"When you are attacked, you see the attacker’s flip before you choose your defence card."}
	case Berserk:
		return specialInfo{"Berserk Rage", "S24", card.Clubs, "Add a flip to one attack a battle",
			"Once per battle, add the top card of the deck to an attack. You decide after seeing your total."}
	case Filch:
		return specialInfo{"Filch", "S25", card.Spades, "Try for the deck’s top card",
			"Once per encounter, beat a GM flip to look at the top card and swap it for one of yours. The card you play is replaced at once."}
	case Backstab:
		return specialInfo{"Backstab", "S26", card.Spades, "Attack from hiding for double",
			"Pass a stealth check to hide. Then attack with any cards, and they count double."}
	case Scrying:
		return specialInfo{"Scrying", "S27", card.Diamonds, "Win a true answer from the GM",
			"Once per session, beat a GM flip to ask one simple question and get a true answer. The card you play is replaced at once."}
	case Alter:
		return specialInfo{"Alter Probability", "S28", card.Diamonds, "Make the GM flip again",
			"Once per encounter, have a card that the GM flipped replaced. The new card stands, better or worse."}
	case Healing:
		return specialInfo{"Healing", "S30", card.Hearts, "Mend damage with a low card",
			"Play a card lower than a GM flip to heal one damage. The card you play is replaced at once."}
	}
	return specialInfo{"Protection", "S31", card.Hearts, "Add a card to every ally’s defence",
		"Once per encounter, lay down a card to add it to every defence on your side. It costs no action, and comes back when the encounter ends."}
}

func sideName(foes bool) string { return either(foes, "opponents", "heroes") }

// abilityName spells one of the game's abilities for people, and leaves any other as it was typed.
func abilityName(ability string) string {
	if slices.ContainsFunc(abilities, func(a abilityInfo) bool { return sameName(a.id, ability) }) || ability == key(ability) {
		ability = strings.ReplaceAll(key(ability), "-", " ")
	}
	return text.Capital(ability)
}

func (s *State) names(ids []engine.ID) string {
	return text.List(each(ids, func(id engine.ID) string {
		if c := s.character(id); c != nil {
			return c.name()
		}
		return "the GM"
	}))
}

func lasting(rounds int) string {
	return either(rounds == 0, "for the encounter", "for "+text.Count(rounds, "round"))
}

func monsterHits(hits int, undead bool) string {
	return text.Count(hits, "hit") + either(undead, ", undead", "")
}

// sentences joins those that are not empty.
func sentences(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

func (e Effect) describe() string {
	switch e.Kind {
	case effectAttack:
		return either(e.Amount == 0, "An attack.", "An attack at "+text.Signed(e.Amount)+".")
	case effectHeal:
		return "Heals " + strconv.Itoa(e.Amount) + " damage."
	case effectBoost:
		return text.Signed(e.Amount) + " to " + e.To + " " + lasting(e.Rounds) + "."
	case effectWeaken:
		return fmt.Sprintf("%s to a monster’s toughness or a character’s totals %s.", text.Signed(-e.Amount), lasting(e.Rounds))
	case effectHold:
		return "The target misses its next chance to attack."
	case effectSpecial:
		return fmt.Sprintf("Grants one use of %s.", e.Special.about().name)
	}
	return "The GM says what happens."
}

func (p Power) describe() string {
	return sentences(p.Text, p.Effect.describe(), either(p.Difficulty == 0, "", "Difficulty "+strconv.Itoa(p.Difficulty)+"."))
}

func (i Item) describe() string {
	parts := []string{i.Text}
	if i.Attack != 0 {
		parts = append(parts, text.Signed(i.Attack)+" to ordinary attacks.")
	}
	if i.Defence != 0 {
		parts = append(parts, text.Signed(i.Defence)+" to defence.")
	}
	if i.Ability != "" {
		parts = append(parts, "Trains you in "+strings.ToLower(abilityName(i.Ability))+".")
	}
	if i.Special != "" {
		parts = append(parts, "Lends you "+i.Special.about().name+".")
	}
	if power := cmp.Or(i.Spell, i.Miracle); power != nil {
		how := either(i.Spell != nil, fmt.Sprintf("Cast it like a spell, at difficulty %d.", power.Difficulty), "Pray for it each day, like a miracle.")
		parts = append(parts, either(power.Text == i.Text, "", power.Text), power.Effect.describe(), how)
	}
	if i.For != forAnyone {
		parts = append(parts, "Only for "+text.Capital(i.For)+".")
	}
	return cmp.Or(sentences(parts...), "The GM says what it is good for.")
}

func (c MagicBonus) describe() string {
	return sentences(text.Signed(c.Amount), either(c.To == toEverything, "", c.To))
}

func callingTraits(class *ClassRules) []engine.Trait {
	trained := text.Capital(strings.ToLower(strings.Join(each(class.Abilities, abilityName), ", ")))
	return []engine.Trait{
		{Name: "Trained", Text: cmp.Or(trained, "In nothing"), Rule: "S3"},
		{Name: "Trump", Text: "When trained, a " + strings.TrimSuffix(class.Trump.Name(), "s") + " adds a flip", Rule: "S6"},
	}
}

// limitNote reminds the untrained of S7.
func (s *State) limitNote() string {
	return either(s.Settings.UntrainedCap, "no card counts for more than 5", "only cards worth 5 or less can be played")
}
