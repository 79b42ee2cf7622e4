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

// UncachedKey is Key for a text that will not be asked about again.
func UncachedKey(name string) string {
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
	case 'a' <= r && r <= 'z':
		return r // nearly every letter, and the tables below are slow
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
	isIgnorable := unicode.In(r, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
	return isIgnorable || r == brailleBlank || unicode.In(r, unicode.Cc, unicode.Cf)
}
