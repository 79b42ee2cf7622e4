package engine

import (
	"maps"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
)

// Groups say where a client puts a Move.
const (
	// GroupAnswer answers the open question.
	GroupAnswer = "answer"
	// GroupAction is something that a character may start.
	GroupAction = "action"
	// GroupPlan is what an opponent is to do on its coming turn. The GM's client sends them all at once.
	GroupPlan = "plan"
	// GroupChoice is a way for the story to go on. It takes one tap, and its Hint says what it needs or who voted for it.
	GroupChoice = "choice"
	// GroupScore settles an attack or a check by its outcome alone, with no cards named.
	GroupScore = "score"
	// GroupOracle asks the cards about the story.
	GroupOracle = "oracle"
	// GroupAside wants attention but holds nobody up. Its Hint is shown.
	GroupAside = "aside"
	// GroupFlow is the GM's buttons that are always in sight; GroupTime those behind a menu.
	GroupFlow = "flow"
	GroupTime = "time"
	// GroupCheck is the GM's ways to call for cards. The first takes a target, one of their Skills and a ladder.
	GroupCheck = "check"
	// GroupFoe adds opponents: it has the fields "name" and "count", and takes a Foe's Values.
	GroupFoe = "foe"
	// GroupSheet edits a character; GroupOverride is the GM overruling the rules. Both come with a Sheet.
	GroupSheet    = "sheet"
	GroupOverride = "override"
)

// Move describes a family of commands: a client fills Command with targets, cards and field values.
type Move struct {
	Command Command `json:"command"`
	Group   string  `json:"group"`
	// Label is the words on the button; Hint is one sentence for someone who never read the rules.
	Label string `json:"label"`
	Hint  string `json:"hint,omitempty"`
	Rule  string `json:"rule,omitempty"`
	// Primary marks the move that is suggested to its actor, which a client preselects. Reason says why, in a few words.
	Primary bool   `json:"primary,omitempty"`
	Reason  string `json:"reason,omitempty"`
	// Decline marks a move that passes something up. It takes no choices, and sits beside the gold button.
	Decline bool `json:"decline,omitempty"`
	// Dilemma marks one of a story's choices, which a client shows as equals although one of them is Primary.
	Dilemma bool `json:"dilemma,omitempty"`
	// Odds is the chance of passing the check that a story's choice leads to.
	Odds *Odds `json:"odds,omitempty"`
	// Proposal marks a command of the GM's that a player may ask for.
	Proposal bool          `json:"proposal,omitempty"`
	Targets  *TargetChoice `json:"targets,omitempty"`
	Cards    *CardChoice   `json:"cards,omitempty"`
	Fields   []Field       `json:"fields,omitempty"`
	// Refusal is set on a move that is listed only to say why not. If it is Busy the move can be sent, to be held.
	Refusal *Refusal `json:"refusal,omitempty"`
}

// TargetChoice is whom a move can be aimed at.
type TargetChoice struct {
	// Label is the question: "Attack whom?".
	Label   string `json:"label,omitempty"`
	Options []ID   `json:"options,omitempty"`
	Min     int    `json:"min"`
	Max     int    `json:"max"`
	// Ordered is set when the order of choosing matters.
	Ordered   bool `json:"ordered,omitempty"`
	Suggested []ID `json:"suggested,omitempty"`
}

// OneOf is a choice of exactly one target, of which the first legal one is suggested.
func OneOf(label string, options ...ID) *TargetChoice {
	return &TargetChoice{Label: label, Options: options, Min: 1, Max: 1}
}

// CardChoice is the cards that a move can be made with.
type CardChoice struct {
	// Zone names the actor's zone that Options lists, card for card. If it is empty the cards lie elsewhere.
	Zone    string       `json:"zone,omitempty"`
	Options []CardOption `json:"options,omitempty"`
	Min     int          `json:"min"`
	Max     int          `json:"max"`
	// Pad is set at a table with real cards, where the player names cards from their own hand or the deck. Options
	// then has every card that could be there.
	Pad bool `json:"pad,omitempty"`
	// Together is set when the cards are legal only as a set, such as one that must reach a sum.
	Together bool `json:"together,omitempty"`
	// Suggested is a legal selection, which a client preselects. A move that no single card can make must have one.
	Suggested card.Pile `json:"suggested,omitempty"`
}

// From is a choice among the cards of a zone.
func From(zone string, pile card.Pile, least, most int) *CardChoice {
	choice := &CardChoice{Zone: zone, Min: least, Max: most, Options: make([]CardOption, len(pile))}
	for i, c := range pile {
		choice.Options[i].Card = c
	}
	return choice
}

// CardOption is one card of a choice, with what it would do.
type CardOption struct {
	Card card.Card `json:"card"`
	// Why is set when the card cannot be chosen.
	Why  string `json:"why,omitempty"`
	Look string `json:"look,omitempty"`
	// Badge goes above the card ("74%", "Too low"; 9 letters fit) and Note below it ("Flip 4 or more"; 16 fit).
	Badge string `json:"badge,omitempty"`
	Tone  string `json:"tone,omitempty"`
	Note  string `json:"note,omitempty"`
}

// Default is the command that the move's suggestions and defaults make.
func (m *Move) Default() Command {
	cmd := m.Command
	cmd.Args = maps.Clone(cmd.Args)
	if m.Targets != nil {
		cmd.Targets = slices.Clone(m.Targets.Suggested)
	}
	if m.Cards != nil {
		cmd.Cards = slices.Clone(m.Cards.Suggested)
	}
	for _, f := range m.Fields {
		switch {
		case f.Default != "":
			_ = cmd.Set(f.Key, f.Default) // a number's default is a number
		case f.Required:
			_ = cmd.Set(f.Key, f.Label)
		}
	}
	return cmd
}
