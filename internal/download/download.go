// Package download names the files that users save: tables, journals and packs.
package download

import (
	"cmp"
	"strings"
	"unicode"
)

// maxTitle is in characters. That many fit in the 255 bytes that every file system allows a name.
const maxTitle = 50

// File is something for a user to save.
type File struct {
	Name string
	Body []byte
	// Notice says, in ASCII, what the file leaves out.
	Notice string
}

// Name makes a file name that is safe on any system from the letters and digits of a title.
func Name(title, ending string) string {
	words := strings.FieldsFunc(title, func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.N, unicode.Mn, unicode.Mc)
	})
	name := []rune(cmp.Or(strings.Join(words, "-"), "table"))
	// The prefix avoids the names that Windows reserves, such as CON.
	return "deckhand-" + string(name[:min(len(name), maxTitle)]) + ending
}
