package adventure

import (
	"fmt"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Guide tells a GM who runs a scene by hand what Deckhand would do in it.
type Guide struct {
	// Reminders are its truth, and the effects that are left to the GM.
	Reminders []string `json:"reminders,omitempty"`
	Ways      []Way    `json:"ways,omitempty"`
	// Foes is those that depend on the party, as they would come into play now.
	Foes []engine.Command `json:"foes,omitempty"`
}

// Way is one way out of a scene: a choice, a check, a fight or a branch.
type Way struct {
	Text string `json:"text,omitempty"`
	// Needs gives its conditions in words. Closed is set if the party does not meet them.
	Needs  string         `json:"needs,omitempty"`
	Closed bool           `json:"closed,omitempty"`
	Check  *PreparedCheck `json:"check,omitempty"`
	Leads  []Lead         `json:"leads"`
}

// Lead is the Scene that follows one Outcome of a way. A table adds that scene's Page and Title, if it has it.
type Lead struct {
	Outcome string `json:"outcome,omitempty"`
	Scene   string `json:"scene"`
	Page    string `json:"page,omitempty"`
	Title   string `json:"title,omitempty"`
}

func (h *ByHand) Guide() *Guide {
	return &Guide{Reminders: h.reminders(), Ways: h.ways(), Foes: h.Foes()}
}

func (h *ByHand) reminders() []string {
	s := h.state
	scene := s.scene()
	var lines []string
	addIf := func(applies bool, format string, args ...any) {
		if applies {
			lines = append(lines, fmt.Sprintf(format, args...))
		}
	}
	addIf(scene.Truth != "", "The truth: %s", s.fill(scene.Truth))
	for _, item := range scene.Take {
		addIf(s.isGear(item), "A hero loses: %s.", item)
	}
	for _, item := range scene.Give {
		addIf(s.isGear(item), "A hero gets: %s.", item)
	}
	addIf(scene.Hurt > 0, "A hero takes %d damage, which puts nobody out.", scene.Hurt)
	addIf(scene.Heal > 0, "Every hero heals %d.", scene.Heal)
	addIf(scene.Rest == "day", "A night passes.")
	addIf(scene.Rest == "full", "Everyone is fully healed.")
	if boon := scene.Boon; boon != nil {
		const format = "Every hero has %s until the next fight is over, or they rest: %s."
		lines = append(lines, fmt.Sprintf(format, boon.Name, boon.describe()))
	}
	addIf(scene.Advance, "Every hero advances.")
	addIf(scene.Score != 0, "The score changes by %s.", text.Signed(scene.Score))
	addIf(scene.Fight != nil && scene.Fight.Ambush, "It is an ambush: the foes go first.")
	addIf(scene.Ending != "", "The story ends here, and is %s.", scene.Ending)
	return lines
}

func (h *ByHand) ways() []Way {
	scene := h.state.scene()
	var ways []Way
	for _, choice := range scene.Choices {
		way := h.wayTo(choice.To, &choice.Needs)
		way.Text = h.Fill(choice.Text)
		if choice.Once {
			way.Text += " (only once)"
		}
		if choice.Check != nil {
			h.addCheck(&way, choice.Check)
		}
		ways = append(ways, way)
	}
	if scene.Check != nil {
		way := Way{Text: h.Fill(scene.Check.Text)}
		h.addCheck(&way, scene.Check)
		ways = append(ways, way)
	}
	if fight := scene.Fight; fight != nil {
		leads := []Lead{{Outcome: "Won", Scene: fight.Win}, {Outcome: "Lost", Scene: fight.Lose}}
		if fight.StandOff != "" {
			leads = append(leads, Lead{Outcome: "Stand-off", Scene: fight.StandOff})
		}
		ways = append(ways, Way{Text: "After the fight", Leads: leads})
	}
	if scene.Next != "" {
		ways = append(ways, h.wayTo(scene.Next, &Needs{}))
	}
	for _, branch := range scene.Branch {
		ways = append(ways, h.wayTo(branch.To, &branch.Needs))
	}
	return ways
}

func (h *ByHand) wayTo(scene string, needs *Needs) Way {
	closed := !needs.none() && !h.state.holds(needs)
	return Way{Needs: needs.inWords(), Closed: closed, Leads: []Lead{{Scene: scene}}}
}

func (h *ByHand) addCheck(way *Way, check *Check) {
	way.Check = &PreparedCheck{Text: h.Fill(check.Text), Ability: check.Ability, Difficulty: check.Difficulty}
	way.Leads = []Lead{{Outcome: "Passed", Scene: check.Pass}, {Outcome: "Failed", Scene: check.Fail}}
}

func (n *Needs) inWords() string {
	var parts []string
	if len(n.Class) > 0 {
		parts = append(parts, strings.Join(n.Class, " or "))
	}
	if n.Spell != "" {
		parts = append(parts, n.Spell)
	}
	parts = append(parts, n.Item...)
	parts = append(parts, n.Deed...)
	for _, name := range n.Unless {
		parts = append(parts, "not "+name)
	}
	for _, name := range n.AtLeast.names() {
		parts = append(parts, fmt.Sprintf("%s of at least %d", name, n.AtLeast[name]))
	}
	for _, name := range n.AtMost.names() {
		parts = append(parts, fmt.Sprintf("%s of at most %d", name, n.AtMost[name]))
	}
	return strings.Join(parts, ", ")
}
