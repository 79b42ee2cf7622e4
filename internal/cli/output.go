package cli

import (
	"io"

	"github.com/deckhand-rpg/deckhand/internal/printable"
)

// unfiltered is the stream behind a command's output, for the program's own colours and progress bars.
func unfiltered(w io.Writer) io.Writer {
	if filter, ok := w.(*printable.Writer); ok {
		return filter.Raw
	}
	return w
}
