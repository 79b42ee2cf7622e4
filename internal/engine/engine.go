// Package engine holds what every game shares: commands, chance, the deck, events and views.
// It is pure: it has no clock, I/O or goroutine. It enforces the rules of the shared deck, and none of any one game.
//
// Start with game.go, which is all that a game must provide. The other files are grouped by topic:
//   - Playing: command*.go, check.go, refusal.go, verbs.go, env.go, and common_*.go for the verbs that all games share.
//   - State: core.go, status.go, names.go, deck*.go, chance.go, save*.go, upgrade.go and homebrew.go.
//   - What a seat sees: view.go, move*.go, form_*.go, preview.go, event*.go, odds*.go, foe_notes.go and
//     power_card.go.
//   - Real cards: real_cards*.go. Settling an action by its outcome: score*.go. Play by post: by_post.go.
//   - Setting up: info.go, option*.go, catalog.go and merge.go.
//   - Bots and the lab: plan.go, fight_status.go, hidden_cards.go, reuse.go and lab_*.go.
package engine

// ID names a character for as long as the table lasts. Characters count from 1.
type ID int

const (
	Nobody ID = 0
	GM     ID = -1
	// Everyone is the audience of a face-up pile.
	Everyone ID = -2
)

// Member is a character as the table around the game knows them.
type Member struct {
	ID    ID     `json:"id"`
	Name  string `json:"name"`
	Face  string `json:"face"`
	Class string `json:"class,omitempty"`
	Foe   bool   `json:"foe,omitempty"`
	// Absent is set for a hero who sits out or has retired.
	Absent bool `json:"absent,omitempty"`
	// Summoner is who brought them in with a power, for one encounter.
	Summoner ID `json:"summoner,omitempty"`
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
