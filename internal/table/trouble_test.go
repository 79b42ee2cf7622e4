package table

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

func TestPlayersAreToldWhatIsWrongWithTheDatabase(t *testing.T) {
	f, _, a, _ := seated(t)
	f.store.failBefore = true
	for trouble, words := range map[error]string{
		store.ErrCorrupt:  "is damaged",
		store.ErrBusy:     "locked by another program",
		store.ErrReadOnly: "read-only",
		store.ErrFull:     "disk is full",
		store.ErrDisk:     "cannot be read or written",
	} {
		f.store.failure = fmt.Errorf("%w (the driver's words)", trouble)
		for _, said := range []string{a.ask(move(ann, "draw")).Refusal.Reason, fault.Of(f.store.failure).Reason} {
			mayPass := errors.Is(trouble, store.ErrBusy)
			if !strings.Contains(said, words) || strings.Contains(said, "driver") || strings.Contains(said, "Try again") != mayPass {
				t.Errorf("%v was told as %q", trouble, said)
			}
		}
	}

	// With no host to write to, the move may be a resend of one that was saved, so the page must keep it.
	f.store.failure = errors.Join(store.ErrUnreachable, store.ErrReadOnly)
	reply := a.ask(move(ann, "draw"))
	f.equal("unsure", reply.Unsure && strings.Contains(reply.Refusal.Reason, "read-only"), true)
}
