package showdown_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

func TestClassTextFitsThreeLinesOfAPhone(t *testing.T) {
	const most = 85
	for _, class := range builtin(t).Catalog().Classes {
		for _, trait := range class.Traits {
			if n := utf8.RuneCountInString(trait.Text); n > most {
				t.Errorf("%s, %s: %d characters", class.Name, trait.Name, n)
			}
		}
	}
}

func TestPacksAreChecked(t *testing.T) {
	size := content.Size{Hand: 3, Health: 3}
	for want, pack := range map[string]content.Pack{
		"is not a draw action": {Classes: []content.Class{{Name: "Bard", Size: size, DrawAction: "sing"}}},
		"is not an ability":    {Classes: []content.Class{{Name: "Bard", Size: size, Abilities: []content.Power{"steal"}}}},
		"predictions":          {Classes: []content.Class{{Name: "Bard", Size: size, DrawAction: "foresee"}}},
		"in one pack twice":    {Classes: []content.Class{{Name: "Bard", Size: size}, {Name: "bard", Size: size}}},
		"no class \"bard\"":    {Opponents: []content.Opponent{{Name: "Imp", Class: "bard"}}},
		"needs a hand":         {Opponents: []content.Opponent{{Name: "Imp"}}},
		"must rise":            {Chart: []content.ChartEntry{{Name: "Hard", Target: 20}, {Name: "Easy", Target: 10}}},
		"not among the heroes": {Sample: content.Sample{Heroes: []string{"Ann"}}},
	} {
		if _, err := showdown.Game.Rules(&pack); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
