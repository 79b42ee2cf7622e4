package fault

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/store"
)

func TestEveryErrorGetsACauseAndASentence(t *testing.T) {
	for _, c := range []struct {
		err   error
		cause Cause
		words string
	}{
		{fmt.Errorf("joining: %w", New(Denied, "Ask for a new %s.", "invite")), Denied, "Ask for a new invite."},
		{store.ErrUnreachable, Unreachable, "cannot reach its database"},
		{store.ErrDamaged, Damaged, "restore a backup"},
		{errors.New("an internal detail"), Failed, "Something went wrong"},
		{CatchPanic(func() error { panic("an internal detail") }), Failed, "Something went wrong"},
	} {
		got := Of(c.err)
		if got.Cause != c.cause || !strings.Contains(got.Reason, c.words) || strings.Contains(got.Reason, "internal") {
			t.Errorf("%v gave %+v", c.err, got)
		}
	}
}

func TestNoRefusalIsNoError(t *testing.T) {
	if err := FromRefusal(nil); err != nil {
		t.Errorf("got %#v", err)
	}
}
