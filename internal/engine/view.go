package engine

import (
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Viewer is what one seat may know and do. The zero Viewer is a spectator.
type Viewer struct {
	// Runs lists who the seat moves for. It holds GM for the GM's seat.
	Runs []ID
	// Watches lists others whose cards the seat may see.
	Watches []ID
	// Odds is whether chances are shown.
	Odds bool
	// AutoFlow is set at a table where play moves on by itself.
	AutoFlow bool
	// ByPost is set at a table where each player does a whole round in one visit. AutoFlow is then set too.
	ByPost bool
	// Host is set for the seat that manages the table. With real cards it may name a card for anyone.
	Host bool
	// Public, if set, is the same for all the viewers of one state.
	Public *PublicView
}

func (v Viewer) CanRun(id ID) bool { return slices.Contains(v.Runs, id) }

func (v Viewer) CanSee(seenBy ID) bool {
	return seenBy == Everyone || v.CanRun(seenBy) || slices.Contains(v.Watches, seenBy)
}

func (v Viewer) seesAny(audience []ID) bool { return slices.ContainsFunc(audience, v.CanSee) }

// View is all that one seat knows of a game. It is laid out for drawing, so that a client needs no rules.
// Its lists of fields and choices may be the game's own, and those of its PublicView are other seats' too. They must
// not be changed.
type View struct {
	// Phase is the line under the table's name: "Round 2 · heroes act".
	Phase string `json:"phase"`
	// Picture is that of a story's present scene.
	Picture string `json:"picture,omitempty"`
	// Counters are those of a story that this seat may see.
	Counters []StoryCounter `json:"counters,omitempty"`
	// Round is zero outside rounds.
	Round int `json:"round,omitempty"`
	// Suit is a suit that matters to the whole table, shown under SuitLabel.
	Suit      card.Suit `json:"suit,omitempty"`
	SuitLabel string    `json:"suitLabel,omitempty"`
	Deck      int       `json:"deck"`
	Discards  card.Pile `json:"discards,omitempty"`
	// UnnamedDiscards counts the real cards that were discarded without being named.
	UnnamedDiscards int `json:"unnamedDiscards,omitempty"`
	// Instructions say what to do with real cards now, a line each: "Bran: draw 2".
	Instructions []Text `json:"instructions,omitempty"`
	// Cast is in the order of play.
	Cast []CharacterView `json:"cast,omitempty"`
	// Waiting and Answer are those of State.Waiting.
	Waiting []ID `json:"waiting,omitempty"`
	Answer  bool `json:"answer,omitempty"`
	// Prompt says what is going on, to someone who is not being asked.
	Prompt Prompt `json:"prompt"`
	// Coach is a tutorial's advice on what to do now.
	Coach Text `json:"coach,omitempty"`
	// Notes is what only the GM knows of the scene that a story is in.
	Notes Text `json:"notes,omitempty"`
	// Comparison is the cards of the action in progress.
	Comparison *Comparison `json:"clash,omitempty"`
	// Roles has one entry for each of Viewer.Runs that is in the game.
	Roles []Role `json:"roles,omitempty"`
}

// NewView fills in what every game shows.
func NewView(s State) View {
	deck := &s.Shared().Deck
	wait := s.Waiting()
	return View{
		Deck: len(deck.Cards), Discards: slices.Clone(deck.Discards),
		Waiting: slices.Clone(wait.Who), Answer: wait.Answer,
	}
}

// Role is what a seat can do as one character, or as the GM.
type Role struct {
	Actor ID `json:"actor"`
	// Prompt is set when this actor is asked something, or it is their turn.
	Prompt *Prompt `json:"prompt,omitempty"`
	// Notice tells a character who cannot play as usual why not, and what can be done: "You are down".
	Notice *Prompt `json:"notice,omitempty"`
	Moves  []Move  `json:"moves,omitempty"`
	// Zones holds the GM's own cards. A character's are in their CharacterView.
	Zones []Zone `json:"zones,omitempty"`
}

// Prompt is the question that a seat is asked, or else what is going on.
type Prompt struct {
	Title string       `json:"title"`
	Text  Text         `json:"text,omitempty"`
	Badge *NumberBadge `json:"seal,omitempty"`
	// Always offers the standing order that would answer such questions from now on.
	Always *OrderOffer `json:"always,omitempty"`
}

// OrderOffer is one value of one standing order, with the words for its button: "Always pay the cheapest".
type OrderOffer struct {
	Order string `json:"order"`
	Value string `json:"value"`
	Label string `json:"label"`
}

// NumberBadge is the one number of a prompt: "Beat 12".
type NumberBadge struct {
	Label string `json:"label"`
	Value string `json:"value"`
	Tone  string `json:"tone,omitempty"`
}

// CharacterView is a character as one seat sees them.
type CharacterView struct {
	Member
	Suit card.Suit `json:"suit,omitempty"`
	// Out is set for someone who takes no further part as things stand.
	Out bool `json:"out,omitempty"`
	// Involved is set for those who take part in the action in progress.
	Involved bool `json:"involved,omitempty"`
	// Row is "front" or "back" at a table that has rows.
	Row string `json:"row,omitempty"`
	// Status is short public notes, the most important first.
	Status []Tag `json:"status,omitempty"`
	// Badge is a number on a shield.
	Badge *NumberBadge `json:"badge,omitempty"`
	// Counters are drawn as small face-down cards.
	Counters *Counters `json:"counters,omitempty"`
	// Slots is a row of pips, each named for its look.
	Slots []string `json:"slots,omitempty"`
	Zones []Zone   `json:"zones,omitempty"`
	// Skills are what the GM can call a check on with one click. They go in the command's Name.
	Skills []Choice `json:"skills,omitempty"`
}

// Counters is how many are left of a number, such as a monster's hits.
type Counters struct {
	Left int `json:"left"`
	Of   int `json:"of"`
}

// HandZone is the Zone that a character plays from.
const HandZone = "hand"

// Zone is a pile as a viewer sees it.
type Zone struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	Note  string `json:"note,omitempty"`
	// Cards is what the viewer sees, in order. A pile that is wholly hidden has only a Count.
	Cards []ShownCard `json:"cards,omitempty"`
	Count int         `json:"count"`
	// OnTile asks for the cards on the character's small tile too.
	OnTile bool `json:"onTile,omitempty"`
}

// Looks of a ShownCard.
const (
	LookTrump    = "trump"
	LookBlocked  = "blocked"
	LookSideways = "sideways"
	// LookUnflipped is a card that chance has yet to give.
	LookUnflipped = "unflipped"
	// LookReplaced is a card that no longer counts.
	LookReplaced = "replaced"
	// LookUnnamed is a real card that lies face up, although nobody has named it.
	LookUnnamed = "unnamed"
)

// ShownCard is a card as drawn. With no Card it is face down.
type ShownCard struct {
	Card card.Card `json:"card,omitempty"`
	Look string    `json:"look,omitempty"`
	Note string    `json:"note,omitempty"`
}

// Comparison lays out the cards and numbers that meet in one action.
type Comparison struct {
	// Duel draws each side's first card large and turns them up together. Otherwise each side is a sum.
	Duel  bool   `json:"duel,omitempty"`
	Sides []Side `json:"sides"`
	// Verdict is the comparison ("10 = 10"), and Note its reason.
	Verdict string `json:"verdict,omitempty"`
	Note    string `json:"note,omitempty"`
	Tag     *Tag   `json:"tag,omitempty"`
}

// Side is one character's part of a Comparison. It has no terms until they have chosen.
type Side struct {
	Who ID `json:"who"`
	// Label is "Rusk attacks".
	Label string       `json:"label"`
	Face  string       `json:"face"`
	Terms []Term       `json:"terms,omitempty"`
	Total *NumberBadge `json:"total,omitempty"`
	Won   bool         `json:"won,omitempty"`
}

// Term is a card or a number in a sum.
type Term struct {
	// Op comes before the term: "+" or "×". It is empty for the first, and for a card laid on another.
	Op    string     `json:"op,omitempty"`
	Card  *ShownCard `json:"card,omitempty"`
	Value string     `json:"value,omitempty"`
	// Shield draws Value on a shield.
	Shield bool   `json:"shield,omitempty"`
	Label  string `json:"label,omitempty"`
}

// Sheet is what opens when a character is tapped.
type Sheet struct {
	About    ID        `json:"about"`
	Sections []Section `json:"sections,omitempty"`
	Moves    []Move    `json:"moves,omitempty"`
}

// Section is one part of a Sheet.
type Section struct {
	Title  string  `json:"title"`
	Traits []Trait `json:"traits,omitempty"`
}

// Trait is a named fact about a class or character.
type Trait struct {
	Name string `json:"name"`
	Text string `json:"text"`
	Tag  *Tag   `json:"tag,omitempty"`
	Rule string `json:"rule,omitempty"`
	// Card is set on a sheet for something that can be printed as a card.
	Card *PowerCard `json:"card,omitempty"`
}

// Added is the term that a number adds to a sum, or none for zero.
func Added(n int, label string) []Term {
	if n == 0 {
		return nil
	}
	return []Term{{Op: "+", Value: strings.TrimPrefix(text.Signed(n), "+"), Label: label}}
}
