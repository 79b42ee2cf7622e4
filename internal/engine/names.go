package engine

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/picture/pictureid"
)

// This file is the rules for a character's name and portrait.
// CheckName is looser than the other checks, since it must also pass names that are already stored.

// gmNames are the letters of the names that would pass for the GM's.
var gmNames = []string{"gm", "thegm", "gamemaster", "thegamemaster"}

// standInName is for a pack's character whose own name is not allowed at a table.
const standInName = "Stranger"

// Named finds a character by name.
func Named(roster []Member, name string) (Member, bool) {
	i := names.Index(roster, strings.TrimSpace(name), func(m Member) string { return m.Name })
	if i < 0 {
		return Member{}, false
	}
	return roster[i], true
}

// FreeName is the name itself, or with the first number that nobody has. With numbered set it always has one.
// It repairs a name that CheckCharacterName refuses, which a pack may hold.
func FreeName(roster []Member, name string, numbered bool) string {
	name = strings.TrimSpace(strings.Map(dropLayoutControl, name))
	if CheckCharacterName(name) != nil {
		name = standInName
	}
	taken := make(map[string]bool, len(roster))
	for _, m := range roster {
		taken[names.Key(m.Name)] = true
	}
	n := 1
	if taken[names.Key(name)] {
		n = 2
	} else if !numbered {
		return name
	}
	for taken[names.Key(Numbered(name, n))] {
		n++
	}
	return Numbered(name, n)
}

// FoeName is the name for an opponent who is added: the typed one, unless that is empty or means the one in its pack.
func FoeName(typed, listed string) (string, *Refusal) {
	typed = strings.TrimSpace(typed)
	if listed != "" && (typed == "" || typed == strings.TrimSpace(listed)) {
		return listed, nil
	}
	if r := CheckCharacterName(typed); r != nil {
		return typed, r
	}
	if names.Same(typed, listed) {
		return listed, nil
	}
	return typed, nil
}

// CheckNewcomer refuses a hero whose name is invalid or taken, or for whom the table has no room.
func CheckNewcomer(roster []Member, name string) *Refusal {
	if r := CheckRoom(len(roster), 1); r != nil {
		return r
	}
	return CheckFreeName(roster, name)
}

// CheckFreeName refuses a name that is invalid or taken.
func CheckFreeName(roster []Member, name string) *Refusal {
	if r := CheckCharacterName(name); r != nil {
		return r
	}
	if m, taken := Named(roster, name); taken {
		return Refuse("", "%s is already at this table. Pick another name.", m.Name)
	}
	return nil
}

// CheckCharacterName refuses a name that cannot be seen, or that would pass for the GM's.
func CheckCharacterName(name string) *Refusal {
	if r := CheckVisibleName(name); r != nil {
		return r
	}
	if slices.Contains(gmNames, strings.Map(keepLetterOrNumber, names.Key(name))) {
		return Refuse("", "That name is the GM’s. Pick another.")
	}
	return nil
}

// CheckVisibleName is CheckName, and refuses too a name that shows nothing or that rearranges the text round it.
func CheckVisibleName(name string) *Refusal {
	if r := CheckName(name); r != nil {
		return r
	}
	if strings.ContainsFunc(name, isLayoutControl) {
		return Refuse("", "A name must be one line of ordinary text.")
	}
	if !strings.ContainsFunc(names.Key(name), isVisible) {
		return Refuse("", "A name needs a letter, a number or a symbol that can be seen.")
	}
	return nil
}

// isLayoutControl is true for line and paragraph separators, and for embeddings, overrides and isolates of direction.
func isLayoutControl(r rune) bool {
	return (r >= '\u2028' && r <= '\u202e') || (r >= '\u2066' && r <= '\u2069')
}

func dropLayoutControl(r rune) rune {
	if isLayoutControl(r) {
		return -1
	}
	return r
}

func isVisible(r rune) bool {
	// These are symbols to Unicode, but fonts draw nothing for them.
	const objectReplacement, nullNotehead = '\ufffc', '\U0001d159'
	return r != objectReplacement && r != nullNotehead && !unicode.In(r, unicode.M, unicode.Z, unicode.Co)
}

func keepLetterOrNumber(r rune) rune {
	if unicode.In(r, unicode.L, unicode.N) {
		return r
	}
	return -1
}

// Numbered is "Goblin 2", with the name cut short if the number would make it too long.
func Numbered(name string, n int) string {
	number := " " + strconv.Itoa(n)
	letters := []rune(name)
	return string(letters[:min(len(letters), MaxName-len(number))]) + number
}

// CheckRoom refuses newcomers beyond MaxCast.
func CheckRoom(present, newcomers int) *Refusal {
	if present+newcomers > MaxCast {
		return Refuse("", "A table holds at most %d characters.", MaxCast)
	}
	return nil
}

// CheckName refuses a name that is blank, too long or unprintable.
func CheckName(name string) *Refusal {
	switch {
	case strings.TrimSpace(name) == "":
		return Refuse("", "A name is needed.")
	case utf8.RuneCountInString(name) > MaxName:
		return Refuse("", "A name can have at most %d characters.", MaxName)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return Refuse("", "A name must be one line of ordinary text.")
	}
	return nil
}

var faceName = regexp.MustCompile(`^[a-z0-9-]{0,32}$`)

// CheckFace refuses what cannot be the name of a portrait. None at all is fine.
func CheckFace(face string) *Refusal {
	if !faceName.MatchString(face) && pictureid.OfFace(face) == "" {
		return Refuse("", "That is not the name of a portrait.")
	}
	return nil
}
