// Package names is the one way to match what people call things: heroes, opponents, spells and words to search for.
// Matching ignores case, accents, Unicode composition, spacing and the kind of apostrophe.
//
// web/src/lib/names.ts does the same in the page. Both are tested against testdata/keys.json.
package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// plainLetters spells the letters that Unicode does not split into a base letter and an accent.
var plainLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ð", "d", "ı", "i", "æ", "ae", "œ", "oe")

// optionalMarks are the accents of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic.
// In other scripts, such as Japanese and Hindi, a mark makes a different word.
var optionalMarks = &unicode.RangeTable{R16: []unicode.Range16{
	{Lo: 0x0300, Hi: 0x036f, Stride: 1},
	{Lo: 0x0591, Hi: 0x05bd, Stride: 1},
	{Lo: 0x05bf, Hi: 0x05c2, Stride: 1},
	{Lo: 0x064b, Hi: 0x065f, Stride: 1},
}}

const (
	apostrophes = "'’‘‛ʼʻ`´′＇"
	quotes      = "\"“”„‟"
	// brailleBlank is a symbol to Unicode, but it draws nothing.
	brailleBlank = '\u2800'
)

func makeKey(name string) string {
	var key strings.Builder
	var last rune
	for _, word := range Words(name) {
		// "Guard 1 1" is not "Guard 11".
		first, _ := utf8.DecodeRuneInString(word)
		if unicode.IsDigit(last) && unicode.IsDigit(first) {
			key.WriteByte(' ')
		}
		key.WriteString(word)
		last, _ = utf8.DecodeLastRuneInString(word)
	}
	return key.String()
}

// Words splits a text at spaces and dashes, and gives each word in the form that is compared.
func Words(text string) []string {
	// The acute accent ´ decomposes into a space and a mark, so it must go before that.
	text = strings.Map(dropApostrophe, text)
	text = norm.NFKD.String(cases.Fold().String(norm.NFKD.String(text)))
	return strings.Fields(plainLetters.Replace(strings.Map(simplify, text)))
}

func dropApostrophe(r rune) rune {
	if strings.ContainsRune(apostrophes, r) {
		return -1
	}
	return r
}

func simplify(r rune) rune {
	switch {
	case unicode.IsSpace(r), unicode.Is(unicode.Pd, r), r == '_', r == '−':
		return ' '
	case unicode.Is(optionalMarks, r), isInvisible(r):
		return -1
	case strings.ContainsRune(quotes, r):
		return '"'
	}
	return r
}

func isInvisible(r rune) bool {
	return r == brailleBlank || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// Same is whether two names match. Bots ask it in every fight, so it allocates nothing for English names,
// nor for any that it has met lately.
func Same(a, b string) bool {
	if a == b {
		return true
	}
	if a != "" && b != "" && isLetter(a[0]) && isLetter(b[0]) && lower(a[0]) != lower(b[0]) {
		return false
	}
	if !isPlain(a) || !isPlain(b) {
		return Key(a) == Key(b)
	}
	for {
		a, b = skipSeparators(a), skipSeparators(b)
		if a == "" || b == "" {
			return a == b
		}
		if lower(a[0]) != lower(b[0]) {
			return false
		}
		a, b = a[1:], b[1:]
	}
}

// isPlain is whether a name has only English letters and separators, with perhaps a number at its end.
func isPlain(name string) bool {
	end := len(name)
	for end > 0 && name[end-1] >= '0' && name[end-1] <= '9' {
		end--
	}
	for i := range end {
		if !isLetter(name[i]) && !isSeparator(name[i]) {
			return false
		}
	}
	return true
}

func isLetter(b byte) bool { return lower(b) >= 'a' && lower(b) <= 'z' }

func isSeparator(b byte) bool { return b == ' ' || b == '-' || b == '\'' }

func skipSeparators(name string) string {
	for name != "" && isSeparator(name[0]) {
		name = name[1:]
	}
	return name
}

func lower(b byte) byte {
	if b >= 'A' && b <= 'Z' {
		return b + 'a' - 'A'
	}
	return b
}

// Index is the place of the entry with a name, or -1. Stored lists may hold two names that match, such as Zoe and Zoë,
// so an entry that is spelt as asked comes before one that only matches.
func Index[T any](list []T, name string, nameOf func(T) string) int {
	match := -1
	for i := range list {
		listed := nameOf(list[i])
		if strings.EqualFold(listed, name) {
			return i
		}
		if match < 0 && Same(listed, name) {
			match = i
		}
	}
	return match
}
