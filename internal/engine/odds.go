package engine

import (
	"math"
	"strconv"
)

// Odds is a chance, ready to show.
type Odds struct {
	Chance float64 `json:"chance"`
	Text   string  `json:"text"`
	Tone   string  `json:"tone"`
}

// OddsOf is the chance of so many ways out of a total. It never rounds to certainty.
func OddsOf(ways, total int) Odds {
	switch {
	case ways <= 0:
		return Odds{0, "0%", Off}
	case ways >= total:
		return Odds{1, "100%", Good}
	}
	return Uncertain(float64(ways) / float64(total))
}

// percentages has the text of each uncertain chance, by its rounded percentage. Every view shows dozens.
var percentages = func() []string {
	texts := []string{"<1%"}
	for percent := 1; percent < 100; percent++ {
		texts = append(texts, strconv.Itoa(percent)+"%")
	}
	return append(texts, ">99%")
}()

// Uncertain shows a chance that is neither zero nor certain, however close.
func Uncertain(chance float64) Odds {
	// An exact half goes up, even if floating-point error has left it just below.
	percent := int(math.Round(chance*100 + 1e-9))
	odds := Odds{Chance: chance, Text: percentages[min(max(percent, 0), 100)], Tone: Even}
	switch {
	case percent < 45:
		odds.Tone = Harm
	case percent >= 80:
		odds.Tone = Good
	}
	return odds
}
