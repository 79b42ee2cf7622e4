package schema

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// FoeKind is the Kind of the form that makes an opponent, in every game.
const FoeKind = "monsters"

// SentenceForm says that some answers hold a power, which the editor builds as a sentence.
type SentenceForm struct {
	Label string `json:"label"`
	// Replaces lists the fields beside it that can say only part of what it does. The editor does not show them.
	Replaces []string `json:"replaces,omitempty"`
	// Absent is the answers that leave the power out, if it may be.
	Absent Answers `json:"absent,omitempty"`
	// Blank is what a new power starts as, and Examples are others to start from.
	Blank    Answers   `json:"blank,omitempty"`
	Examples []Example `json:"examples,omitempty"`

	Context power.Context `json:"-"`
}

// Example is a ready-made power, with its card text.
type Example struct {
	Name   string  `json:"name"`
	Text   string  `json:"text"`
	Values Answers `json:"values"`
}

// SentenceFor is a sentence in place of some fields.
func SentenceFor(c power.Context, label string, replaces []engine.Field) *SentenceForm {
	keys := lists.Map(replaces, func(field engine.Field) string { return field.Key })
	return &SentenceForm{Label: label, Replaces: keys, Context: c}
}

// PowerRows asks for a list of powers.
func PowerRows(c power.Context, most int, hint string) *RowForm {
	return &RowForm{
		Title: "Powers", Noun: "power", Most: most, Hint: hint,
		Fields:   []engine.Field{engine.NameField("Power’s name"), PowerTextField},
		Sentence: SentenceFor(c, "What it does", nil),
	}
}

// PowerTextField asks for what a power's card text cannot say.
var PowerTextField = engine.TextField("In your own words", "What it looks like, or what the GM is to rule on.")

// WritePowers fills in PowerRows.
func WritePowers(c power.Context, powers []power.Power) []Answers {
	return lists.Map(powers, func(p power.Power) Answers { return c.Answers(p) })
}

// ReadPowers is the inverse of WritePowers. It reads every row, and gives the fault of the first that has one.
func ReadPowers(c power.Context, rows []Answers) (powers []power.Power, firstFault error) {
	for _, row := range rows {
		p, err := c.Read(row)
		if err != nil && p.Name != "" {
			err = fmt.Errorf("%.60s: %w", p.Name, err)
		}
		firstFault = cmp.Or(firstFault, err)
		powers = append(powers, p)
	}
	return powers, firstFault
}

// PositionTraits says on a card where an entry starts and how far it reaches, if that is not as usual.
func PositionTraits(at power.Position) (traits []engine.Trait) {
	if at.StartsBack() {
		traits = append(traits, engine.Trait{Name: "Row", Text: "Starts at the back, at a table with rows"})
	}
	if at.ReachesFar() {
		traits = append(traits, engine.Trait{Name: "Reach", Text: "Attacks any row from any row"})
	}
	return traits
}

// Summoned names the opponents that some powers summon.
func Summoned(powers ...power.Power) []Ref {
	return lists.Map(power.Summoned(powers...), func(name string) Ref { return Ref{FoeKind, name} })
}

// movesRows is whether a power does something only at a table that has rows.
func movesRows(p power.Power) bool { return p.Has(power.KindPush) || p.Has(power.KindPull) }

// WithPowers is some tests, played with rows if any of some powers needs them.
func WithPowers(tests []BalanceTest, powers ...power.Power) []BalanceTest {
	if !slices.ContainsFunc(powers, movesRows) {
		return tests
	}
	for i := range tests {
		tests[i].Options = engine.Options{"range": power.Rows}
		tests[i].About += " Everyone has a row, so that moving between them counts."
	}
	return tests
}

// underAttack is the moments of an attack on the bearer's side.
var underAttack = []power.Trigger{power.OnAttacked, power.OnHurt, power.OnAllyAttacked, power.OnAllyHurt}

// WithPowers is a tryout with the options that some powers need, and a hand that can pay for each of them.
// Trump is the suit that a cost means by that word, or NoSuit if the deal will decide it.
func (t Tryout) WithPowers(at power.Position, trump card.Suit, powers ...power.Power) Tryout {
	t.Options = engine.Options{}
	if at.StartsBack() || slices.ContainsFunc(powers, movesRows) {
		t.Options["range"] = power.Rows
	}
	var costs []power.Cost
	for _, p := range powers {
		p = power.Context{}.WithDefaults(p)
		t.AwaitsAttack = t.AwaitsAttack || slices.Contains(underAttack, p.When)
		if option, value, found := strings.Cut(p.If.Option, "="); found {
			t.Options[option] = value
		}
		if p.Cost.Match != power.Trump || trump != card.NoSuit {
			costs = append(costs, p.Cost)
		}
	}
	t.Payable = func(hand card.Pile) (count int) {
		for _, cost := range costs {
			if cost.IsPayableFrom(hand, trump) {
				count++
			}
		}
		return count
	}
	return t
}
