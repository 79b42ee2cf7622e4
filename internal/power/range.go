package power

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// This file is the option "range": rows, and who can reach whom.

// The values of an entry's row, and of an entry's or a power's reach. The first of each is the default.
const (
	Front = "front"
	Back  = "back"
	Near  = "near"
	Far   = "far"
)

// The values of the option "range".
const (
	NoRange = "none"
	Rows    = "rows"
)

// VerbRow moves a character to their side's other row.
const VerbRow = "row"

// Position is where a class or an opponent starts a fight, and how far its attacks reach. An entry embeds it.
type Position struct {
	Row   string `json:"row,omitempty"`
	Reach string `json:"reach,omitempty"`
}

func (p Position) StartsBack() bool { return p.Row == Back }

func (p Position) ReachesFar() bool { return p.Reach == Far }

// NormalizePosition puts the words in lower case, and refuses any other. The error is a *Fault.
func (p *Position) NormalizePosition() error {
	p.Row = lower(p.Row)
	p.Reach = lower(p.Reach)
	badRow := checkChoice("row", "row", p.Row, Front, Back)
	return cmp.Or(badRow, checkChoice("reach", "reach", p.Reach, Near, Far)).asError()
}

// PositionFields asks for a Position. They are folded away, since only some tables have rows.
func PositionFields() []engine.Field {
	row := engine.ChoiceField("row", "Starts in", []engine.Choice{
		{Value: Front, Label: "The front row"}, {Value: Back, Label: "The back row"},
	})
	reach := engine.ChoiceField("reach", "Its attacks reach", []engine.Choice{
		{Value: Near, Label: "The front row"}, {Value: Far, Label: "Any row"},
	})
	row.Hint = "Rows count only at a table that plays with range."
	row.More = true
	reach.More = true
	return []engine.Field{row, reach}
}

// Answers fills in PositionFields.
func (p Position) Answers(into map[string]string) {
	into["row"] = cmp.Or(lower(p.Row), Front)
	into["reach"] = cmp.Or(lower(p.Reach), Near)
}

// ReadPosition reads PositionFields, and leaves out a value that is the default.
func ReadPosition(answers map[string]string) Position {
	var p Position
	if answers["row"] != Front {
		p.Row = answers["row"]
	}
	if answers["reach"] != Near {
		p.Reach = answers["reach"]
	}
	return p
}

// RangeOption is the option "range" of a game.
func RangeOption(g Game) engine.Option {
	return engine.Option{ID: "range", Label: "Range", Rule: g.RangeRule(), Choices: []engine.Choice{
		{Value: NoRange, Label: "Everyone can reach everyone", Hint: "Nobody has a place on the field."},
		{Value: Rows, Label: "Front and back rows", Hint: "Only magic and missiles reach past the front rows."},
	}}
}

// RowName is "front" or "back".
func RowName(isBack bool) string {
	if isBack {
		return Back
	}
	return Front
}

// isInFront is whether someone counts as in the front row, as all do on a side that has nobody standing there.
func (r Runner) isInFront(who Facts) bool {
	if !who.Back {
		return true
	}
	for other := range r.cast {
		if other.Side == who.Side && other.Up && !other.Back {
			return false
		}
	}
	return true
}

func (r Runner) reaches(from, to Facts) bool {
	return from.Side == to.Side || from.Far || r.isInFront(from) && r.isInFront(to)
}

// Reaches is whether someone's plain attack can reach another.
func (r Runner) Reaches(from, to engine.ID) bool {
	return r.reaches(r.host.Facts(from), r.host.Facts(to))
}

// CheckReach refuses a plain attack that cannot reach its target.
func (r Runner) CheckReach(from, to engine.ID) *engine.Refusal {
	rule := r.game().RangeRule()
	switch {
	case r.Reaches(from, to):
		return nil
	case !r.isInFront(r.host.Facts(from)):
		return engine.Refuse(rule, "%s is in the back row, and cannot reach the other side from there.", r.name(from))
	}
	return engine.Refuse(rule, "%s is in the back row, out of reach while anyone stands in front.", r.name(to))
}
