package content

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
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

func (f *Form) difficulty() int {
	return f.NumberOr("difficulty", MinDifficulty, MaxDifficulty, usualDifficulty)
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

// ReadEffect reads EffectFields. It ignores the fields that are hidden for the chosen kind.
func (specs EffectSpecs) ReadEffect(f *Form) Effect {
	e := Effect{Kind: f.Choice("effect")}
	spec := specs.Of(e)
	for _, param := range spec.Params {
		key, field := param.Key, param.Field
		if key.IsNumber() {
			*key.number(&e) = f.NumberOr(field.Key, field.Min, field.Max, *key.number(&spec.Defaults))
		} else {
			*key.word(&e) = f.Choice(field.Key)
		}
	}
	return e
}

// ReadPower reads a spell or miracle that someone has made up.
func (specs EffectSpecs) ReadPower(school School, cmd *engine.Command) (Power, *engine.Refusal) {
	f := NewForm(cmd.Args)
	power := Power{Name: strings.TrimSpace(cmd.Name), Text: strings.TrimSpace(cmd.Text), Effect: specs.ReadEffect(f)}
	normalize := specs.NormalizePower
	if school == Arcane {
		power.Difficulty = f.difficulty()
		normalize = specs.NormalizeSpell
	}
	f.Refuse(RefusalOf(normalize(&power)))
	return power, f.Refusal
}

// ReadItem reads an item that someone has made up.
func (specs EffectSpecs) ReadItem(cmd *engine.Command) (Item, *engine.Refusal) {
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
		power := Power{Effect: specs.ReadEffect(f)}
		switch cmd.Args["magic"] {
		case "", ArcaneItem:
			power.Difficulty = f.difficulty()
			item.Spell = &power
		case DivineItem:
			item.Miracle = &power
		default:
			return item, engine.Refuse("S37", "An item’s magic is arcane or divine.")
		}
	}
	f.Refuse(RefusalOf(specs.NormalizeItem(&item)))
	return item, f.Refusal
}

// PowerAnswers fills in a form with a power. It is the inverse of ReadPower.
func (specs EffectSpecs) PowerAnswers(p Power) map[string]string {
	e := specs.WithDefaults(p.Effect)
	answers := map[string]string{"name": p.Name, "text": p.Text, "effect": e.Kind}
	for _, param := range specs.Of(e).Params {
		answers[param.Field.Key] = param.Key.answer(&e)
	}
	if p.Difficulty != 0 {
		answers["difficulty"] = strconv.Itoa(p.Difficulty)
	}
	return answers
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
