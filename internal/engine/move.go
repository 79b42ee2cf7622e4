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
	// GroupChoice is a way for the story to go on. It takes one tap, and its Hint says what it needs or who voted for it.
	GroupChoice = "choice"
	// GroupOracle asks the cards about the story.
	GroupOracle = "oracle"
	// GroupAside wants attention but holds nobody up. Its Hint is shown.
	GroupAside = "aside"
	// GroupFlow is the GM's buttons that are always in sight; GroupTime those behind a menu.
	GroupFlow = "flow"
	GroupTime = "time"
	// GroupCheck is the GM's ways to call for cards. The first takes a target, a Figure's skill and a ladder.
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
	// Primary marks the natural next move of its actor, which a client preselects.
	Primary bool `json:"primary,omitempty"`
	// Decline marks a move that passes something up. It takes no choices, and sits beside the gold button.
	Decline bool `json:"decline,omitempty"`
	// Proposal marks a command of the GM's that a player may ask for.
	Proposal bool          `json:"proposal,omitempty"`
	Targets  *TargetChoice `json:"targets,omitempty"`
	Cards    *CardChoice   `json:"cards,omitempty"`
	Fields   []Field       `json:"fields,omitempty"`
	// Refusal is set on a move that is listed only to say why not. If it is Busy the move can be sent, to be held.
	Refusal *Refusal `json:"refusal,omitempty"`
}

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

type CardChoice struct {
	// Zone names the actor's zone that Options lists, card for card. If it is empty the cards lie elsewhere.
	Zone    string       `json:"zone,omitempty"`
	Options []CardOption `json:"options,omitempty"`
	Min     int          `json:"min"`
	Max     int          `json:"max"`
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

// Kinds of Field. Every value travels as a string.
const (
	FieldLine = "line"
	FieldText = "text"
	// FieldNumber runs from Min to Max.
	FieldNumber = "number"
	// FieldToggle is "true" or empty.
	FieldToggle = "toggle"
	FieldChoice = "choice"
	// FieldChoices takes Min to Max of its choices, joined by commas.
	FieldChoices = "choices"
	// FieldLadder is a choice of numbers, for which a Preview may give chances.
	FieldLadder = "ladder"
	// FieldFace is the name of a portrait.
	FieldFace = "face"
)

// Field is a value that a move takes. See Command.Set for where it goes.
type Field struct {
	Key     string   `json:"key"`
	Kind    string   `json:"kind"`
	Label   string   `json:"label"`
	Hint    string   `json:"hint,omitempty"`
	Default string   `json:"default,omitempty"`
	Min     int      `json:"min,omitempty"`
	Max     int      `json:"max,omitempty"`
	Choices []Choice `json:"choices,omitempty"`
	// Open lets a choice take the user's own words too.
	Open     bool `json:"open,omitempty"`
	Required bool `json:"required,omitempty"`
	// More keeps the field folded away at first.
	More bool `json:"more,omitempty"`
	// When shows the field only while the field with that key has one of the values in Is.
	When string   `json:"when,omitempty"`
	Is   []string `json:"is,omitempty"`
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

// Offer narrows a move to what Check accepts, so that legality has one source. It drops illegal targets, says why
// of each illegal card, names the decision, and sets Refusal if nothing is left or the table is busy.
// Cards and single targets are tried one at a time; other choices are tried as suggested.
func Offer(s State, m Move) Move {
	switch m.Group {
	case GroupAnswer:
		m.Command.Decision = s.Shared().Question
	case GroupAction, GroupFlow, GroupTime:
		m.Command.Decision = s.Shared().Turn
	}
	t := &trial{}
	t.start(s, &m)
	m.Refusal = t.search(&m)
	if m.singleTarget() && !m.Refusal.blocks() {
		m.Targets.Suggested = slices.Clone(t.Targets)
		m.Targets.Options = slices.DeleteFunc(slices.Clone(m.Targets.Options), func(id ID) bool { return t.at(id).check().blocks() })
		t.Targets = m.Targets.Suggested
	}
	if m.singleCards() {
		for i := range m.Cards.Options {
			if r := t.with(m.Cards.Options[i].Card).check(); r.blocks() {
				m.Cards.Options[i].Why = r.Reason
			}
		}
	}
	return m
}

// Possible is whether the move can be sent, to be played now or held.
func (m *Move) Possible() bool { return !m.Refusal.blocks() }

// AppendOffer adds a move to a list if it is possible.
func AppendOffer(moves []Move, s State, m Move) []Move {
	if m = Offer(s, m); m.Possible() {
		return append(moves, m)
	}
	return moves
}

func (r *Refusal) blocks() bool { return r != nil && !r.Busy }

func (m *Move) singleTarget() bool { return m.Targets != nil && m.Targets.Max == 1 }

func (m *Move) singleCards() bool {
	return m.Cards != nil && m.Cards.Min <= 1 && !m.Cards.Together
}

// A trial is a command whose target and card are changed in place, since every view tries hundreds.
type trial struct {
	Command
	state  State
	target [1]ID
	card   [1]card.Card
}

// start makes the trial the move's Default, but without copying what Check only reads.
func (t *trial) start(s State, m *Move) {
	t.state, t.Command = s, m.Command
	if m.Fields != nil {
		t.Command = m.Default()
	}
	if m.Targets != nil {
		t.Targets = m.Targets.Suggested
	}
	if m.Cards != nil {
		t.Cards = m.Cards.Suggested
	}
}

func (t *trial) at(id ID) *trial {
	t.target[0], t.Targets = id, t.target[:]
	return t
}

func (t *trial) with(c card.Card) *trial {
	t.card[0], t.Cards = c, t.card[:]
	return t
}

func (t *trial) check() *Refusal { return Check(t.state, &t.Command) }

// search leaves in the trial a command of the move that is legal. If there is none it gives the first refusal,
// which is the most telling, and leaves that one's target.
func (t *trial) search(m *Move) *Refusal {
	cards := t.Cards
	var others []ID
	if m.singleTarget() {
		others = m.Targets.Options
	}
	if len(others) > 0 && len(t.Targets) < m.Targets.Min {
		t.Targets, others = others[:1], others[1:]
	}
	targets, first := t.Targets, t.searchCards(m, cards)
	if !first.blocks() {
		return first
	}
	for _, id := range others {
		if r := t.at(id).searchCards(m, cards); !r.blocks() {
			return r
		}
	}
	t.Targets = targets
	return first
}

func (t *trial) searchCards(m *Move, suggested card.Pile) *Refusal {
	var others []CardOption
	if m.singleCards() {
		others = m.Cards.Options
	}
	if t.Cards = suggested; len(others) > 0 && len(suggested) < m.Cards.Min {
		t.with(others[0].Card)
		others = others[1:]
	}
	first := t.check()
	for i := 0; i < len(others) && first.blocks(); i++ {
		if r := t.with(others[i].Card).check(); !r.blocks() {
			return r
		}
	}
	return first
}

// Preview is what a selection would do.
type Preview struct {
	Refusal *Refusal `json:"refusal,omitempty"`
	// Button is the words for the gold button: "Play 9♠ · 74%".
	Button Text `json:"button,omitempty"`
	// Terms, Headline and Detail explain it: 9♠ + ?, "A flip of 4 or more does it.", "34 of the 46 unseen cards…".
	Terms    []Term `json:"terms,omitempty"`
	Headline Text   `json:"headline,omitempty"`
	Detail   Text   `json:"detail,omitempty"`
	// Cards replaces the move's card options when they depend on the target.
	Cards []CardOption `json:"cards,omitempty"`
	// Slots is what the actor's slots would become.
	Slots []string `json:"slots,omitempty"`
	// Ladder gives a chance for each choice of the move's ladder.
	Ladder []Odds `json:"ladder,omitempty"`
}

// PreviewOf describes a command and says whether it is legal.
func PreviewOf(s State, cmd *Command, viewer Viewer) Preview {
	if r := checkShape(cmd); r != nil {
		return Preview{Refusal: r}
	}
	preview := s.Preview(cmd, viewer)
	preview.Refusal = Check(s, cmd)
	return preview
}
