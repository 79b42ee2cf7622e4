package schema

import (
	"slices"
	"strings"
	"unicode"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Fields that the forms of both games have.
var (
	TaglineField = engine.Field{
		Key: "tagline", Kind: engine.FieldLine, Label: "In a few words",
		Hint: "Players read this when they pick a class.",
	}
	NamesField = engine.Field{
		Key: "names", Kind: engine.FieldLine, Label: "Names to suggest", More: true,
		Hint: "For heroes of this class, with commas between.",
	}
)

// FaceField asks for a portrait.
func FaceField(usual string) engine.Field {
	return engine.Field{Key: "face", Kind: engine.FieldFace, Label: "Portrait", Default: usual}
}

// Text is an answer without the spaces round it.
func (a Answers) Text(key string) string { return strings.TrimSpace(a[key]) }

// FaceFor is the last word of a name that is one of some portraits, as in "Dire Wolf", or else empty.
func FaceFor(name string, faces []string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
	for _, word := range slices.Backward(words) {
		if slices.Contains(faces, word) {
			return word
		}
	}
	return ""
}
