package editor

import (
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Sentence words a complaint for the one who filled in a form. Several stay on their own lines.
func Sentence(err error) string {
	lines := strings.Split(err.Error(), "\n")
	for i, line := range lines {
		if lines[i] = text.Capital(line); !strings.HasSuffix(line, ".") && !strings.HasSuffix(line, "?") {
			lines[i] += "."
		}
	}
	return strings.Join(lines, "\n")
}
