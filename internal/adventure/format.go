package adventure

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack"
)

// The kinds of file.
const (
	KindTutorial  = "tutorial"
	KindAdventure = "adventure"
	KindDelve     = "delve"
	KindOracle    = "oracle"
)

// kinds is in the order of the menu.
var kinds = []string{KindTutorial, KindAdventure, KindDelve, KindOracle}

// How a story ends.
const (
	Won  = "won"
	Lost = "lost"
)

// onward is written in place of a scene's ID in a delve, to finish the room.
const onward = "onward"

// largestListedParty is the largest party that a file gives numbers for.
const largestListedParty = 5

// Adventure is one file.
type Adventure struct {
	pack.Header
	// ID is the file's name without its ending, unless the file gives one.
	ID       string    `json:"id,omitempty"`
	Kind     string    `json:"kind,omitempty"`
	Length   string    `json:"length,omitempty"`
	Preset   string    `json:"preset,omitempty"`
	Hero     *Hero     `json:"hero,omitempty"`
	Items    []Item    `json:"items,omitempty"`
	Counters []Counter `json:"counters,omitempty"`
	Scenes   []Scene   `json:"scenes,omitempty"`
	Rooms    *Rooms    `json:"rooms,omitempty"`
	TurnBack string    `json:"turn-back,omitempty"`
	Tables   []Table   `json:"tables,omitempty"`
	// LoneGuard adds to each fight's Guard for a hero who is alone. Its keys are classes.
	LoneGuard map[string]int `json:"lone-guard,omitempty"`
	Handouts  []Handout      `json:"handouts,omitempty"`
	// Homebrew is the content of a pack. Whoever reads or plays the adventure lays it over the rules first.
	Homebrew json.RawMessage `json:"homebrew,omitempty"`
}

// Hero is the ready-made hero of a tutorial.
type Hero struct {
	Name  string `json:"name"`
	Class string `json:"class"`
}

// Item is a thing that matters only to the story.
type Item struct {
	Name string `json:"name"`
	Text string `json:"text,omitempty"`
}

// Rooms lists a delve's scenes, by the suit of the card that deals them.
type Rooms struct {
	Clubs    []string `json:"clubs"`
	Diamonds []string `json:"diamonds"`
	Hearts   []string `json:"hearts"`
	Spades   []string `json:"spades"`
}

func (r *Rooms) of(suit card.Suit) []string {
	return [...][]string{r.Clubs, r.Diamonds, r.Hearts, r.Spades}[suit-card.Clubs]
}

// Table is a prompt of the oracle's: one entry from each column.
type Table struct {
	Name    string     `json:"name"`
	Columns [][]string `json:"columns"`
}

// Scene is some text, its effects on the party, and one way to go on. docs/adventures.md describes each key.
type Scene struct {
	ID      string      `json:"id"`
	Title   string      `json:"title,omitempty"`
	Picture string      `json:"picture,omitempty"`
	Text    string      `json:"text,omitempty"`
	Also    []ExtraText `json:"also,omitempty"`
	Truth   string      `json:"truth,omitempty"`
	Notes   string      `json:"notes,omitempty"`

	Checks []PreparedCheck `json:"checks,omitempty"`
	People []Person        `json:"people,omitempty"`

	Set     Amounts `json:"set,omitempty"`
	Change  Amounts `json:"change,omitempty"`
	Deeds   Words   `json:"deeds,omitempty"`
	Give    Words   `json:"give,omitempty"`
	Take    Words   `json:"take,omitempty"`
	Hurt    int     `json:"hurt,omitempty"`
	Heal    int     `json:"heal,omitempty"`
	Rest    string  `json:"rest,omitempty"`
	Boon    *Boon   `json:"boon,omitempty"`
	Advance bool    `json:"advance,omitempty"`
	Score   int     `json:"score,omitempty"`

	Choices []Choice `json:"choices,omitempty"`
	Check   *Check   `json:"check,omitempty"`
	Fight   *Fight   `json:"fight,omitempty"`
	Next    string   `json:"next,omitempty"`
	Branch  []Branch `json:"branch,omitempty"`
	Ending  string   `json:"ending,omitempty"`

	Hand  card.Pile `json:"hand,omitempty"`
	Draws card.Pile `json:"draws,omitempty"`
	Trump card.Suit `json:"trump,omitempty"`
	Coach []Advice  `json:"coach,omitempty"`
}

// Needs is the conditions on a choice, a branch or a paragraph.
type Needs struct {
	Class   Words   `json:"class,omitempty"`
	Spell   string  `json:"spell,omitempty"`
	Item    Words   `json:"item,omitempty"`
	Deed    Words   `json:"deed,omitempty"`
	Unless  Words   `json:"unless,omitempty"`
	AtLeast Amounts `json:"at-least,omitempty"`
	AtMost  Amounts `json:"at-most,omitempty"`
}

func (n *Needs) none() bool {
	return n.Spell == "" && len(n.Class)+len(n.Item)+len(n.Deed)+len(n.Unless)+len(n.AtLeast)+len(n.AtMost) == 0
}

// ExtraText is a paragraph that is shown only if its conditions hold.
type ExtraText struct {
	Needs
	Text string `json:"text"`
}

// Branch leads to a scene, without asking, if its conditions hold.
type Branch struct {
	Needs
	To string `json:"to"`
}

// Choice is something that the players can vote for. It leads to a scene, or to a check.
type Choice struct {
	Needs
	Text  string `json:"text"`
	To    string `json:"to,omitempty"`
	Check *Check `json:"check,omitempty"`
	Once  bool   `json:"once,omitempty"`
}

// Check is a test of one hero, with the scenes that follow a pass and a failure.
type Check struct {
	Ability    string `json:"ability,omitempty"`
	Difficulty int    `json:"difficulty"`
	Text       string `json:"text,omitempty"`
	Pass       string `json:"pass"`
	Fail       string `json:"fail"`
}

// Fight lists foes, with the scenes that follow a win and a loss.
type Fight struct {
	Foes   []Foe  `json:"foes"`
	Ambush bool   `json:"ambush,omitempty"`
	Win    string `json:"win"`
	Lose   string `json:"lose"`
	// StandOff follows a fight that neither side can win. It may be left out.
	StandOff string `json:"stand-off,omitempty"`
	// Guard is a bonus to every hero's defences. It lets a small party have a long fight that is not a deadly one.
	Guard ByPartySize `json:"guard,omitempty"`
	// Boss marks a fight that is meant to be lost now and then, for the simulator's report.
	Boss bool `json:"boss,omitempty"`
	// AtOnce starts the fight as soon as a GM who runs the story by hand puts its scene into play.
	AtOnce bool `json:"at-once,omitempty"`
}

// Foe is one kind of opponent in a fight. Its field Foe names an entry of a pack. Without that, it is made from its
// Name, Size and With alone.
type Foe struct {
	Foe   string                 `json:"foe,omitempty"`
	Name  string                 `json:"name,omitempty"`
	Face  string                 `json:"face,omitempty"`
	Count ByPartySize            `json:"count,omitempty"`
	Size  map[string]ByPartySize `json:"size,omitempty"`
	Cards card.Pile              `json:"cards,omitempty"`
	// With has any other answers to the game's form for adding a foe.
	With map[string]string `json:"with,omitempty"`
}

// Boon is a bonus that every hero has until the next fight is over, or they rest.
type Boon struct {
	Name  string `json:"name"`
	Bonus int    `json:"bonus,omitempty"`
	To    string `json:"to,omitempty"`
}

// Advice is a tutorial's line for a moment of play.
type Advice struct {
	When  string `json:"when"`
	Round int    `json:"round,omitempty"`
	Text  string `json:"text"`
	// Cards makes the line's move, with these cards, the suggested one. The line fits only if that is legal.
	Cards card.Pile `json:"cards,omitempty"`
	// FoesHold keeps the line to when every card that the foes have is among these.
	FoesHold card.Pile `json:"foes-hold,omitempty"`
}

// Words is one name or a list of them.
type Words []string

func (w *Words) UnmarshalJSON(data []byte) error {
	if !oneOrMany(data, (*[]string)(w)) {
		return errors.New("expected a name, or a list such as [a, b]")
	}
	return nil
}

func (w Words) has(name string) bool {
	return slices.ContainsFunc(w, func(word string) bool { return names.Same(word, name) })
}

// spelling is a name as the list has it, or as it is given if the list lacks it.
func (w Words) spelling(name string) string {
	i := names.Index(w, name, func(word string) string { return word })
	if i < 0 {
		return name
	}
	return w[i]
}

// ByPartySize is one number, or one for each size of party.
type ByPartySize []int

func (f *ByPartySize) UnmarshalJSON(data []byte) error {
	if !oneOrMany(data, (*[]int)(f)) {
		return errPartyNumbers
	}
	return nil
}

var errPartyNumbers = errors.New("expected a whole number from 0 up, or five of them for parties of one to five")

func (f ByPartySize) isValid() bool {
	return (len(f) == 1 || len(f) == largestListedParty) && slices.Min(f) >= 0
}

// oneOrMany decodes a list, or a single value as a list of one. It reports whether the data was either.
func oneOrMany[T any](data []byte, into *[]T) bool {
	if json.Unmarshal(data, into) == nil {
		return true
	}
	*into = make([]T, 1)
	return json.Unmarshal(data, &(*into)[0]) == nil
}

// scene finds a scene by its ID, or returns nil.
func (a *Adventure) scene(id string) *Scene {
	for i := range a.Scenes {
		if a.Scenes[i].ID == id {
			return &a.Scenes[i]
		}
	}
	return nil
}

// item finds one of the story's own items. It returns nil for any other, such as a pack's.
func (a *Adventure) item(name string) *Item {
	for i := range a.Items {
		if names.Same(a.Items[i].Name, name) {
			return &a.Items[i]
		}
	}
	return nil
}
