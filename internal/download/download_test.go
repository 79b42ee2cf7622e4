package download

import (
	"strings"
	"testing"
)

func TestANameKeepsOnlyLettersAndDigits(t *testing.T) {
	for title, want := range map[string]string{
		`Zoë/Ли: "the 2nd"`:     "deckhand-Zoë-Ли-the-2nd.md",
		"../..":                 "deckhand-table.md",
		strings.Repeat("語", 90): "deckhand-" + strings.Repeat("語", maxTitle) + ".md",
	} {
		if got := Name(title, ".md"); got != want {
			t.Errorf("%q gave %q, want %q", title, got, want)
		}
	}
}
