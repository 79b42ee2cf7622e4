package table

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

// Cause is why something could not be done.
type Cause int

const (
	// Refused means that what was asked is unfit, or not possible now.
	Refused Cause = iota
	// Denied means that a key, invite or secret does not open it.
	Denied
	Missing
	Damaged
	// Failed is the server's own fault, and may pass.
	Failed
	// Unreachable means that the database did not answer. What was asked may have been saved.
	Unreachable
)

// Fault is an error with a sentence for the person who asked.
type Fault struct {
	Cause Cause
	engine.Refusal
}

func fault(cause Cause, format string, args ...any) *Fault {
	return &Fault{cause, *engine.Refuse("", format, args...)}
}

func refuse(format string, args ...any) error { return fault(Refused, format, args...) }

// refused keeps a nil Refusal from becoming a non-nil error.
func refused(r *engine.Refusal) error {
	if r == nil {
		return nil
	}
	return &Fault{Refused, *r}
}

// troubles words each store.Trouble.
var troubles = map[error]*Fault{
	store.ErrCorrupt:  fault(Damaged, "The database is damaged. Whoever runs the server should stop it, keep a copy of its data, and restore a backup."),
	store.ErrBusy:     fault(Failed, "The database is locked by another program. Try again when that has finished."),
	store.ErrReadOnly: fault(Failed, "The database is read-only. Play can go on once whoever runs the server has made it writable."),
	store.ErrFull:     fault(Failed, "The database’s disk is full. Play can go on once whoever runs the server has made room."),
	store.ErrDisk:     fault(Failed, "The database’s disk cannot be read or written. Whoever runs the server should check whether it is full or failing."),
}

// FaultOf words any error of this package for the person who asked, keeping the server's insides to itself.
func FaultOf(err error) *Fault {
	if f, ok := errors.AsType[*Fault](err); ok {
		return f
	}
	trouble := troubles[store.Trouble(err)]
	switch unreachable := errors.Is(err, store.ErrUnreachable); {
	case unreachable && trouble != nil:
		return &Fault{Unreachable, trouble.Refusal}
	case unreachable:
		return fault(Unreachable, "The server cannot reach its database just now. Everything that it has confirmed is safe.")
	case trouble != nil:
		return trouble
	case errors.Is(err, store.ErrDamaged):
		return troubles[store.ErrCorrupt]
	}
	return fault(Failed, "Something went wrong on the server, so nothing has changed. Try again.")
}

// guarded turns a panic, which a fault in a game could cause, into an error.
func guarded(do func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	return do()
}
