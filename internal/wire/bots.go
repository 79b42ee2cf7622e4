package wire

import "github.com/deckhand-rpg/deckhand/internal/engine"

// Types of Ask for bots and estimates.
const (
	// AskBot gives Character to a bot while On. A seat may ask for its own characters and the host for any.
	// Turning it off for a hero who has no seat gives them to the seat that asks.
	AskBot = "bot"
	// AskBotFoes has bots run every opponent while On, those still to come too.
	AskBotFoes = "bot-foes"
	// AskPlayForMe has a bot make Character's moves until their present turn or answer is over.
	AskPlayForMe = "play-for-me"
	// AskHint gives a Hint for Character.
	AskHint = "hint"
	// AskTakeGM, in solo play, puts the host in the GM's seat while On, and otherwise leaves it to Deckhand.
	AskTakeGM = "take-gm"

	// AskEstimate gives the GM an Estimate of the fight as things stand, with the opponents of Foes added.
	AskEstimate = "estimate"
	// AskBalance gives the GM an Estimate with Foes that make the fight as hard as Text says: "easy", "fair" or "deadly".
	AskBalance = "balance"
)

// Hint is a move that a bot would make, and why.
type Hint struct {
	Command engine.Command `json:"command"`
	Reason  string         `json:"reason"`
}

// Estimate is how some simulated fights went.
type Estimate struct {
	Fights int         `json:"fights"`
	Win    engine.Odds `json:"win"`
	// Down is the chance that at least one hero goes down.
	Down engine.Odds `json:"down"`
	// Death is the chance that at least one hero dies. It is left out if none did in any fight.
	Death *engine.Odds `json:"death,omitempty"`
	// Rounds is the median of those still to play.
	Rounds int    `json:"rounds"`
	Grade  string `json:"grade"`
	// LeftOut names the powers that the bots never used.
	LeftOut []string `json:"leftOut,omitempty"`
	// Foes are proposed commands of the GroupFoe move.
	Foes []engine.Command `json:"foes,omitempty"`
}
