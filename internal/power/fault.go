package power

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Fault is what is wrong with a power, and where.
type Fault struct {
	// Path leads from a pack's entry to the faulty value, by keys and by positions in lists, which count from 0.
	Path   []string
	Reason string
}

func (f *Fault) Error() string { return f.Reason }

// faultAt takes a path whose steps are separated by dots.
func faultAt(path, format string, args ...any) *Fault {
	return &Fault{Path: strings.Split(path, "."), Reason: fmt.Sprintf(format, args...)}
}

// asError keeps a nil Fault from becoming an error that is not nil.
func (f *Fault) asError() error {
	if f == nil {
		return nil
	}
	return f
}

// Within notes that an error's Fault, if it has one, lies under some keys. It gives the same error.
func Within(err error, keys ...string) error {
	if fault, has := errors.AsType[*Fault](err); has {
		fault.Path = slices.Concat(keys, fault.Path)
	}
	return err
}

func checkRange(path, what string, n, least, most int) *Fault {
	if n < least || n > most {
		return faultAt(path, "the %s must be from %d to %d, not %d", what, least, most, n)
	}
	return nil
}

// checkChoice accepts a value that is left out.
func checkChoice[T ~string](path, what string, value T, allowed ...T) *Fault {
	if value == "" || slices.Contains(allowed, value) {
		return nil
	}
	choices := lists.Map(allowed, func(choice T) string { return string(choice) })
	return faultAt(path, "%s cannot be %q: the choices are %s", what, value, text.List(choices))
}
