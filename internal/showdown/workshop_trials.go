package showdown

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/workshop/craft"
)

// The trials name built-in content, and are run as written, on nothing else but the thing on trial.
var usualParty = []string{"fighter", "thief", "priest", "gunslinger"}

func (r *Rules) classTrials(mine Class) []craft.Trial {
	var ids []string
	for _, class := range r.content.Classes {
		ids = append(ids, class.ID)
	}
	duels := craft.Trial{Title: "In a duel", About: "Duels won against the built-in classes, as written.", Fights: 150, Ranked: true}
	allied := craft.Trial{Title: "Beside a Fighter", About: "Fights won as a pair, against three Deputies.", Fights: 1000, Ranked: true}
	enter := func(c craft.Contender, class string) {
		c.Bouts = craft.Duels(class, ids)
		duels.Contenders = append(duels.Contenders, c)
		c.Bouts = craft.Crowd([]string{"fighter", class}, "Deputy", 3)
		allied.Contenders = append(allied.Contenders, c)
	}
	subject := mine
	subject.ID, subject.Name = "", craft.Subject
	enter(craft.Contender{Name: mine.Name, Face: mine.Face, Mine: true, Pack: &Pack{Classes: []Class{subject}}}, craft.Subject)
	for _, class := range r.content.Classes {
		enter(craft.Contender{Name: class.Name, Face: class.Face}, class.ID)
	}
	return []craft.Trial{duels, allied}
}

func (r *Rules) opponentTrials(mine Opponent) []craft.Trial {
	var builtIn []craft.Contender
	for _, o := range r.content.Opponents {
		builtIn = append(builtIn, craft.Contender{Name: o.Name, Face: o.Face})
	}
	subject := mine
	subject.Name = craft.Subject
	return craft.FoeTrials(usualParty, "a Fighter, a Thief, a Priest and a Gunslinger",
		craft.Contender{Name: mine.Name, Face: mine.Face, Pack: &Pack{Opponents: []Opponent{subject}}}, builtIn)
}

func (r *Rules) chartTrials(mine []Rung) []craft.Trial {
	const hand = 4
	chances := func(title string, chart []Rung, own bool) craft.Trial {
		trial := craft.Trial{Title: title, About: fmt.Sprintf("The chance to pass with the best of %d fresh cards.", hand), Measure: craft.Chance}
		for _, rung := range chart {
			if curve, err := r.Curve(engine.Attempt{Size: hand, Against: &rung.Target}); err == nil {
				name := fmt.Sprint(rung.Name, " ", rung.Target)
				trial.Contenders = append(trial.Contenders, craft.Contender{Name: name, Mine: own, Exact: curve.Points[0].Chance})
			}
		}
		return trial
	}
	return []craft.Trial{chances("How hard is each?", mine, true), chances("The built-in chart", r.content.Chart, false)}
}
