// Package fault has the error that is shown to a user: a sentence that says what went wrong, and its cause.
package fault

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

// Cause is why something could not be done. The server turns it into an HTTP status.
type Cause int

const (
	// Refused means that the request is invalid, or not possible now.
	Refused Cause = iota
	// Denied means that a key, invite or secret does not give access.
	Denied
	// Missing means that there is no such table, pack or game.
	Missing
	// Damaged means that stored data cannot be read.
	Damaged
	// Failed means that the server had a problem, which may pass.
	Failed
	// Unreachable means that the database did not answer. What was asked may have been saved.
	Unreachable
)

// Fault is an error with a sentence for the person who asked.
type Fault struct {
	Cause Cause
	engine.Refusal
}

// New makes a fault from a whole sentence.
func New(cause Cause, format string, args ...any) *Fault {
	return &Fault{cause, *engine.Refuse("", format, args...)}
}

// Refuse makes a fault whose cause is Refused.
func Refuse(format string, args ...any) error { return New(Refused, format, args...) }

// FromRefusal makes a fault from a game's refusal. A nil refusal gives a nil error.
func FromRefusal(refusal *engine.Refusal) error {
	if refusal == nil {
		return nil
	}
	return &Fault{Refused, *refusal}
}

// Is reports whether an error is a Fault or wraps one.
func Is(err error) bool {
	_, found := errors.AsType[*Fault](err)
	return found
}

// databaseFaults has a sentence for each error that store.DatabaseFailure gives.
var databaseFaults = map[error]*Fault{
	store.ErrCorrupt: New(Damaged,
		"The database is damaged. Whoever runs the server should stop it, keep a copy of its data, and restore a backup."),
	store.ErrBusy: New(Failed,
		"The database is locked by another program. Try again when that has finished."),
	store.ErrReadOnly: New(Failed,
		"The database is read-only. Play can go on once whoever runs the server has made it writable."),
	store.ErrFull: New(Failed,
		"The database’s disk is full. Play can go on once whoever runs the server has made room."),
	store.ErrDisk: New(Failed,
		"The database’s disk cannot be read or written. Whoever runs the server should check whether it is full or failing."),
}

// OfDatabase explains a known problem of the database, such as a full disk. For any other error it gives nil.
func OfDatabase(err error) *Fault { return databaseFaults[store.DatabaseFailure(err)] }

// Of explains any error to the person who asked, without showing the server's internals.
func Of(err error) *Fault {
	if f, ok := errors.AsType[*Fault](err); ok {
		return f
	}
	known := OfDatabase(err)
	unreachable := errors.Is(err, store.ErrUnreachable)
	switch {
	case unreachable && known != nil:
		return &Fault{Unreachable, known.Refusal}
	case unreachable:
		return New(Unreachable,
			"The server cannot reach its database just now. Everything that it has confirmed is safe.")
	case known != nil:
		return known
	case errors.Is(err, store.ErrDamaged):
		return databaseFaults[store.ErrCorrupt]
	}
	return New(Failed, "Something went wrong on the server, so nothing has changed. Try again.")
}

// CatchPanic turns a panic into an error, so that a bug in a game does not stop the server.
func CatchPanic(do func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	return do()
}
