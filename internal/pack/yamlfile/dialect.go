package yamlfile

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"
)

// The library reads YAML 1.1, which refuses control characters and ends a line at U+0085, U+2028 and U+2029.
// Text pasted from a PDF has all of these, so they pass through the library as private characters, privateOffset
// above their own.
const privateOffset = 0x100000

func libraryMisreads(r rune) bool {
	lowControl := r >= 0 && r < ' ' && r != '\n' && r != '\t'
	highControl := r >= 0x7f && r <= 0x9f
	return lowControl || highControl || r == '\u2028' || r == '\u2029'
}

var (
	versionLine = regexp.MustCompile(`(?m)^%YAML 1\.2`)
	// surrogates is how JSON writes a character beyond U+FFFF. An escaped backslash is matched so that it starts no
	// escape.
	surrogates = regexp.MustCompile(`\\\\|\\u[dD][89abAB][[:xdigit:]]{2}\\u[dD][c-fC-F][[:xdigit:]]{2}`)
)

// forLibrary rewrites what YAML 1.2 and JSON allow and the library does not. Every line keeps its number.
func forLibrary(text string) string {
	if strings.Contains(text, "%YAML") {
		text = versionLine.ReplaceAllString(text, "%YAML 1.1")
	}
	if strings.Contains(text, `\ud`) || strings.Contains(text, `\uD`) {
		text = surrogates.ReplaceAllStringFunc(text, joinSurrogates)
	}
	return strings.Map(func(r rune) rune {
		if libraryMisreads(r) {
			return r + privateOffset
		}
		return r
	}, text)
}

func joinSurrogates(escapes string) string {
	if escapes == `\\` {
		return escapes
	}
	high, _ := strconv.ParseInt(escapes[2:6], 16, 32) // the pattern has checked the digits
	low, _ := strconv.ParseInt(escapes[8:], 16, 32)
	return fmt.Sprintf("%c", utf16.DecodeRune(rune(high), rune(low)))
}

// fromLibrary puts back the characters that forLibrary hid.
func fromLibrary(value string) string {
	return strings.Map(func(r rune) rune {
		if libraryMisreads(r - privateOffset) {
			return r - privateOffset
		}
		return r
	}, value)
}
