package showdown

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/workshop/craft"
)

// The trials name built-in content, and are run as written, on nothing else but the thing on trial.
var usualParty = []string{"fighter", "thief", "priest", "gunslinger"}

func (size Size) dials(leastHand int) []craft.Dial {
	return []craft.Dial{
		{Value: size.Hand, Stops: []int{leastHand, 3, 5, 8, handLimit}},
		{Value: size.Health, Stops: []int{0, 1, 2, 4, 6, maxHealth}},
	}
}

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
	own := craft.Contender{Name: mine.Name, Face: mine.Face, Mine: true, Dials: mine.dials(1)}
	own.With = func(values []int) any {
		variant := subject
		variant.Size = Size{Hand: values[0], Health: values[1]}
		return &Pack{Classes: []Class{variant}}
	}
	enter(own, craft.Subject)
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
	usual := defaultFoeSize
	if class, err := r.content.class(mine.Class); err == nil {
		usual = class.Size
	}
	own := craft.Contender{Name: mine.Name, Face: mine.Face, Pack: &Pack{Opponents: []Opponent{subject}}}
	own.Dials = mine.size(usual).dials(0)
	own.With = func(values []int) any {
		variant := subject
		variant.Hand, variant.Health = &values[0], &values[1]
		return &Pack{Opponents: []Opponent{variant}}
	}
	return craft.FoeTrials(usualParty, "a Fighter, a Thief, a Priest and a Gunslinger", own, builtIn)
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
