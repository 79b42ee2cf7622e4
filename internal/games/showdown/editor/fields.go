package editor

import (
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// none is the value of a choice that is left empty.
const none = content.NoClass

// readSize reads the fields "hand" and "health", whose keys may have a prefix.
func readSize(form *engine.FormReader, prefix string, leastHand int) content.Size {
	return content.Size{
		Hand:   form.Number(prefix+"hand", leastHand, content.HandLimit),
		Health: form.Number(prefix+"health", 0, content.MaxHealth),
	}
}

func writeSize(into schema.Answers, prefix string, size content.Size) {
	into[prefix+"hand"] = strconv.Itoa(size.Hand)
	into[prefix+"health"] = strconv.Itoa(size.Health)
}

func sizeBadges(size content.Size) []engine.NumberBadge {
	return []engine.NumberBadge{
		{Label: "Hand", Value: strconv.Itoa(size.Hand)},
		{Label: "Health", Value: strconv.Itoa(size.Health)},
	}
}

// sizeStats lets a balance test try other sizes: first the hand, then the health.
func sizeStats(size content.Size, leastHand int) []schema.Stat {
	return []schema.Stat{
		{Value: size.Hand, TestedAt: []int{leastHand, 3, 5, 8, content.HandLimit}},
		{Value: size.Health, TestedAt: []int{0, 1, 2, 4, 6, content.MaxHealth}},
	}
}

// textPowerRows is the part of a form that lists powers in free text (W30).
var textPowerRows = &schema.RowForm{
	Title: "Powers of your own", Noun: "power", Most: content.MaxOwnPowers,
	Hint: "Using one is a turn’s action. Deckhand takes the cards, and the GM says what happens.",
	Fields: []engine.Field{
		engine.NameField("Power’s name"), engine.TextField("What it does", ""),
		engine.NumberField("cost", "Cost in cards", 0, content.HandLimit, 1),
	},
}

// readTextPowers reads the rows of a form, and leaves any refusal with the form's reader.
func readTextPowers(form *engine.FormReader, rows []schema.Answers) []power.Power {
	var powers []power.Power
	for _, values := range rows {
		row := engine.FormReader{Values: values}
		cost := row.Number("cost", 0, content.HandLimit)
		powers = append(powers, power.Power{Name: row.Text("name"), Text: row.Text("text"), Cost: power.Cost{Cards: cost}})
		form.Refuse(row.Refusal)
	}
	return powers
}

func writeTextPowers(powers []power.Power) []schema.Answers {
	var rows []schema.Answers
	for _, p := range powers {
		rows = append(rows, schema.Answers{"name": p.Name, "text": p.Text, "cost": strconv.Itoa(p.Cost.Cards)})
	}
	return rows
}
