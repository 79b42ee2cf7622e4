package editor

import (
	"slices"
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

// powerRows is the part of a form that lists an entry's own powers (W30).
func powerRows(context power.Context) *schema.RowForm {
	rows := schema.PowerRows(context, content.MaxOwnPowers, "")
	rows.Title = "Powers of your own"
	// A client that knows no sentences can still ask for a power that is only text and a cost.
	cost := engine.NumberField("cost", "Cost in cards", 0, power.MaxCost, 1)
	rows.Fields = slices.Insert(rows.Fields, 1, cost)
	rows.Sentence.Replaces = []string{cost.Key}
	return rows
}
