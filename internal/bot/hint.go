package bot

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Hint is a suggested move and what speaks for it.
type Hint struct {
	Command engine.Command `json:"command"`
	Reason  string         `json:"reason"`
}

// Suggest is the strong bot's move. Asking twice gives the same answer.
func Suggest(s engine.State, actor engine.ID) (Hint, bool) {
	cmd, found := Choose(s, actor, Strong, uint64(s.Shared().Serial))
	if !found {
		return Hint{}, false
	}
	return Hint{Command: cmd, Reason: s.KnownTo(actor).Reason(&cmd)}, true
}
