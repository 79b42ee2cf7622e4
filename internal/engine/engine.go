// Package engine holds what every game shares: commands, chance, the deck, events and views.
// It is pure (no clock, I/O or goroutine) and names no rule of any one game.
package engine

import "github.com/deckhand-rpg/deckhand/internal/card"

// ID names a character for as long as the table lasts. Characters count from 1.
type ID int

const (
	Nobody ID = 0
	GM     ID = -1
	// Everyone is the audience of a face-up pile.
	Everyone ID = -2
)

// Game is a rule book before any content is loaded.
type Game interface {
	Info() Info
	// NewPack is an empty pack of this game's content: a pointer for a file to be decoded into, by its json tags.
	NewPack() any
	// Rules joins the game to packs made by NewPack. It refuses content that breaks a rule.
	Rules(packs ...any) (Rules, error)
}

// Rules is a game with its content. It never changes, so tables share it.
type Rules interface {
	Info() Info
	Catalog() Catalog
	// New starts a game in one of Info's modes, with options from Info.Resolve.
	New(mode string, options Options, env *Env) (State, error)
	// Load is the inverse of State.Save.
	Load(saved Saved) (State, error)
	// NewSetup is a pointer that a scenario's own keys (the cast) are decoded into, by its json tags.
	NewSetup() Setup
	// Notation gives the order of a verb's arguments in a scenario, as words from: target, targets, cards, name,
	// number, text. "name cards target" reads `cast bolt 7c Troll`. Missing arguments are left for Check to refuse,
	// and key=value goes to Command.Set.
	Notation(verb string) (pattern string, known bool)
}

// Setup is a position written in a scenario.
type Setup interface {
	Arrange(with Arrangement, env *Env) (State, error)
}

// State is one game in progress. Only Do changes it.
type State interface {
	Shared() *Core
	Options() Options
	// Roster lists the characters in cast order.
	Roster() []Member
	// Piles visits every pile but the deck and discards, with who may see it: Everyone, Nobody, GM or a character.
	Piles(visit func(pile *card.Pile, seenBy ID))
	Clone() State
	Save() (Saved, error)

	// Check says why a command is illegal, or nil. Call it through the package's Check.
	Check(cmd *Command) *Refusal
	// Do carries out a command that Check accepts, and everything automatic after it. It keeps no slice of cmd.
	Do(cmd *Command, env *Env)

	// Waiting depends on public facts alone.
	Waiting() Wait
	// Orders lists the standing orders that matter to a character.
	Orders(actor ID) []Option
	// Standing is the answer that an awaited character's orders give without asking; a missing order has its default.
	// Whether there is one depends on public facts alone.
	Standing(actor ID, orders Options) (Command, bool)
	// Fallback is a cautious legal command for any awaited character: what is played for someone who is away.
	// In a window it is the pass.
	Fallback(actor ID) (Command, bool)
	// Forced is the pass or only possible answer of an awaited character, which scenarios leave out.
	// It may depend on hidden cards, so a live table never uses it.
	Forced(actor ID) (Command, bool)

	View(viewer Viewer) View
	// Sheet is a character's details and the rarer moves that concern them. The GM's holds table-wide tools.
	Sheet(about ID, viewer Viewer) (Sheet, bool)
	// Preview describes a command, legal or half chosen, by an actor whom the viewer runs. Call it through PreviewOf.
	Preview(cmd *Command, viewer Viewer) Preview
	// Observe is a value for a scenario's expect: an int, bool, string, []string or card.Pile.
	// Who is Nobody for a key at the top.
	Observe(who ID, key string) (any, error)
}

// Member is a character as the table around the game knows them.
type Member struct {
	ID    ID     `json:"id"`
	Name  string `json:"name"`
	Face  string `json:"face"`
	Class string `json:"class,omitempty"`
	Foe   bool   `json:"foe,omitempty"`
	// Absent is set for a hero who sits out or has retired.
	Absent bool `json:"absent,omitempty"`
}

// Wait says who the game needs to hear from.
type Wait struct {
	// Who is empty in free play. It may hold GM.
	Who []ID
	// Answer is set when an action in progress needs them, as opposed to its being their turn.
	Answer bool
	// Window is set when the answer is a reaction that they may pass.
	Window bool
	// What completes "waiting for Bran to …".
	What string
}
