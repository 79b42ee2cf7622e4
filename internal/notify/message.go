package notify

import (
	"time"

	"github.com/deckhand-rpg/deckhand/internal/printable"
)

// A Message is what a notice says, as plain text.
type Message struct {
	// Table is the table's ID, and Title its name.
	Table, Title string
	Text         string
	// Lifetime is how long a push service should keep it for a device that is off.
	Lifetime time.Duration
}

// link leads to the table, for a browser that has a seat there. It holds no secret.
func (m Message) link(base string) string {
	if base == "" {
		return ""
	}
	return base + "#/t/" + m.Table
}

// oneLine takes the control codes out of a text, and cuts it to a number of characters.
func oneLine(text string, most int) string {
	runes := []rune(printable.Line(text))
	if len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return string(runes)
}
