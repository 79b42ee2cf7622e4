// Package pictureid makes and recognises the names of pictures.
//
// An uploaded picture's ID looks like nothing else, so Find can tell which pictures a page, a state or a pack uses
// without knowing its format.
package pictureid

import (
	"bytes"
	"crypto/rand"
	"regexp"
	"slices"
	"strings"
)

const (
	// FacePrefix is followed by an ID in a portrait that was uploaded.
	FacePrefix = "picture:"

	prefix = "pic-"
	// randomLength letters of Base32 hold 130 bits.
	randomLength = 26
	idPattern    = prefix + `[a-z2-7]{26}`
)

var (
	anyID   = regexp.MustCompile(idPattern)
	wholeID = regexp.MustCompile(`^` + idPattern + `$`)
	artName = regexp.MustCompile(`^art:[a-z0-9-]{1,40}$`)
)

// New makes an ID, which owes nothing to the picture.
func New() string { return prefix + strings.ToLower(rand.Text()[:randomLength]) }

// Valid reports whether a string has the form of an uploaded picture's ID.
func Valid(id string) bool { return wholeID.MatchString(id) }

// ValidName reports whether a string can name a picture: it is an ID, or art:NAME for a built-in drawing.
func ValidName(name string) bool { return Valid(name) || artName.MatchString(name) }

// OfFace gives the ID in a portrait's name, or nothing if the portrait is not an uploaded one.
func OfFace(face string) string {
	id, isUploaded := strings.CutPrefix(face, FacePrefix)
	if !isUploaded || !Valid(id) {
		return ""
	}
	return id
}

// Find gives the IDs that occur in a text, sorted and each once.
func Find(text []byte) []string {
	if !bytes.Contains(text, []byte(prefix)) {
		return nil
	}
	var ids []string
	for _, id := range anyID.FindAll(text, -1) {
		ids = append(ids, string(id))
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
