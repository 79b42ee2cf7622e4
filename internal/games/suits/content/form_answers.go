package content

import (
	"cmp"
	"errors"
	"maps"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/power"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// A Form reads the answers to the fields of form_fields.go, and keeps the first refusal.
type Form struct{ engine.FormReader }

func NewForm(answers map[string]string) *Form { return &Form{engine.FormReader{Values: answers}} }

// Choice reads a choice, and gives nothing for None.
func (f *Form) Choice(key string) string {
	if f.Values[key] == None {
		return ""
	}
	return f.Values[key]
}

// Trump reads a trump suit, or NoSuit.
func (f *Form) Trump() (suit card.Suit) {
	f.Refuse(RefusalOf(suit.UnmarshalText([]byte(f.Choice("trump")))))
	return suit
}

// RefusalOf turns an error about content into a sentence for the one who filled in the form. It is nil for no error.
func RefusalOf(err error) *engine.Refusal {
	if err == nil {
		return nil
	}
	if r, ok := errors.AsType[*engine.Refusal](err); ok {
		return r
	}
	return engine.Refuse("", "%s.", text.Capital(err.Error()))
}

// ReadPower reads a power that someone has made up, and names it. The result is as a pack would write it.
func ReadPower(c power.Context, answers map[string]string, name, words string) (Power, *engine.Refusal) {
	named := map[string]string{}
	maps.Copy(named, answers)
	named["name"] = name
	named["text"] = words
	p, err := c.Read(named)
	return p, RefusalOf(err)
}

// ReadItem reads an item that someone has made up.
func ReadItem(cmd *engine.Command) (Item, *engine.Refusal) {
	f := NewForm(cmd.Args)
	item := Item{
		Name:    strings.TrimSpace(cmd.Name),
		Text:    strings.TrimSpace(cmd.Text),
		For:     cmd.Args["for"],
		Attack:  f.NumberOr("attack", -MaxBonus, MaxBonus, 0),
		Defence: f.NumberOr("defence", -MaxBonus, MaxBonus, 0),
		Ability: f.Choice("ability"),
		Special: Special(f.Choice("lends")),
	}
	if f.Choice("effect") != "" {
		switch cmd.Args["magic"] {
		case "", ArcaneItem:
			spell, r := ReadPower(Arcane.Context(), cmd.Args, item.Name, "")
			item.Spell = &spell
			f.Refuse(r)
		case DivineItem:
			miracle, r := ReadPower(Divine.Context(), cmd.Args, item.Name, "")
			item.Miracle = &miracle
			f.Refuse(r)
		default:
			return item, engine.Refuse("S37", "An item’s magic is arcane or divine.")
		}
	}
	f.Refuse(RefusalOf(NormalizeItem(&item)))
	return item, f.Refusal
}

// Answers fills in the fields that the GM's form for a monster and the editor's have in common.
func (m Monster) Answers() map[string]string {
	answers := map[string]string{
		"name":      m.Name,
		"toughness": strconv.Itoa(m.Toughness),
		"hits":      strconv.Itoa(m.Hits),
		"undead":    "",
		"trump":     cmp.Or(m.Trump.String(), None),
	}
	if m.Undead {
		answers["undead"] = "true"
	}
	return answers
}
