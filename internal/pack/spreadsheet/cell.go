package spreadsheet

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

// errorValues are what a failed formula leaves in a cell, in the commoner languages.
const errorValues = `#(REF!|NAME\?|VALUE!|DIV/0!|N/A|NUM!|NULL!|SPILL!|CALC!|ERROR!|` +
	`BEZUG!|WERT!|ZAHL!|NV|NOM\?|VALEUR!|NOMBRE!|` +
	`¡REF!|¡VALOR!|¡DIV/0!|¿NOMBRE\?|N/D|NOME\?|VALOR!|RIF!|VALORE!|ССЫЛКА!|ЗНАЧ!|ИМЯ\?|ДЕЛ/0!|Н/Д)|Err:\d{3}`

var (
	errorValue = regexp.MustCompile(`^(` + errorValues + `)$`)
	// formula matches text that a spreadsheet would run or take for an error, behind any apostrophes that were put
	// there to stop it.
	formula = regexp.MustCompile(`^'*([-=+@＝＋－＠]|(` + errorValues + `)$)`)
	// bracketed matches a number with a remark, such as 47 (5d8+25).
	bracketed = regexp.MustCompile(`^([^(\[（]*\pN)(\pZ*([(（][^()（）]*[)）]|\[[^\[\]]*\]))+$`)
)

// maxWord is the length in bytes of the longest cell that can be a number or a word, and maxProse of one that can
// be text.
const maxWord, maxProse = 500, 8 * engine.MaxText

// blanks are what people write for nothing, outside prose.
var blanks = []string{"", "-", "--", "–", "—", "n/a", "na", "none", "null"}

// readCell gives a string, an int or true, or nil for a cell that says nothing.
func readCell(c schema.Column, text string) (any, error) {
	switch {
	case len(text) > maxProse, len(text) > maxWord && c.Type != schema.TextColumn:
		return nil, fmt.Errorf("%s is too long: a name can have %d characters, and a text %d",
			yamlfile.Excerpt(text), engine.MaxName, engine.MaxText)
	case errorValue.MatchString(text):
		return nil, errors.New(holdsError(text))
	}
	if c.Type == schema.TextColumn {
		// What looks the same must be the same, or a search for the name would miss it.
		text = norm.NFC.String(strings.ReplaceAll(text, "\u00a0", " "))
		if formula.MatchString(text) {
			text = strings.TrimPrefix(text, "'")
		}
		if text == "" {
			return nil, nil
		}
		return text, nil
	}
	word := strings.ToLower(strings.TrimPrefix(norm.NFKC.String(text), "'"))
	word = strings.TrimSuffix(word, "\ufe0f") // this asks for a symbol to be shown as an emoji
	if slices.Contains(blanks, word) {
		return nil, nil
	}
	switch c.Type {
	case schema.NumberColumn:
		return readNumber(c, text, word)
	case schema.BoolColumn:
		return readBool(text, word)
	case schema.SuitColumn:
		suit, err := card.ParseSuit(word)
		if err != nil {
			suggestion := yamlfile.Suggest(word, []string{"clubs", "diamonds", "hearts", "spades"})
			return nil, fmt.Errorf("%s is not a suit%s", yamlfile.Excerpt(text), suggestion)
		}
		return suit.Name(), nil
	}
	if len(c.Choices) > 0 && !slices.Contains(c.Choices, word) {
		return nil, fmt.Errorf("%s is unknown%s", yamlfile.Excerpt(text), yamlfile.Suggest(word, c.Choices))
	}
	return word, nil
}

// Spreadsheets write their TRUE and FALSE in the user's language.
var (
	yesWords = strings.Fields("yes y x true t 1 1.0 1,0 on ✓ ✔ ☑ ☒ ✅ × " +
		"wahr ja vrai oui verdadero sí si vero sì verdadeiro sim waar sant prawda tak истина да はい 是")
	noWords = strings.Fields("no n false f 0 0.0 0,0 off ☐ " +
		"falsch nein faux non falso não onwaar nee falskt nej fałsz nie ложь нет いいえ 否")
)

func readBool(text, word string) (any, error) {
	switch {
	case slices.Contains(yesWords, word):
		return true, nil
	case slices.Contains(noWords, word):
		return nil, nil
	}
	return nil, fmt.Errorf("%s is neither yes nor no: write one of those, or leave it empty", yamlfile.Excerpt(text))
}

var (
	number    = regexp.MustCompile(`^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d{1,2})?$`)
	thousands = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}[.,]000$`)
)

func readNumber(c schema.Column, text, word string) (any, error) {
	word = strings.Map(westernDigit, word)
	value, err := strconv.ParseFloat(strings.Replace(word, ",", ".", 1), 64)
	// A formula's result may be off in its last binary place.
	const noise = 1e-13
	quoted := yamlfile.Excerpt(text)
	switch whole := math.Round(value); {
	case err != nil || !number.MatchString(word):
		return nil, fmt.Errorf("%s is not a whole number: write one from %d to %d, in digits", quoted, c.Min, c.Max)
	case thousands.MatchString(word):
		return nil, fmt.Errorf("%s may mean %.0f or %.0f000: write it in digits alone", quoted, whole, whole)
	case math.Abs(value-whole) > noise:
		below := math.Floor(value)
		return nil, fmt.Errorf("%s is not a whole number: write %.0f or %.0f", quoted, below, below+1)
	case whole < float64(c.Min) || whole > float64(c.Max):
		return nil, fmt.Errorf("%s is out of range: write a number from %d to %d", quoted, c.Min, c.Max)
	default:
		return int(whole), nil
	}
}

// westernDigit turns any script's digit, minus sign or decimal point into ASCII. It relies on Unicode keeping each
// script's digits in a run of ten that starts with zero.
func westernDigit(r rune) rune {
	switch {
	case r == '−' || r == '–':
		return '-'
	case r == '٫':
		return '.'
	case !unicode.IsDigit(r):
		return r
	}
	first := r
	for unicode.IsDigit(first - 1) {
		first--
	}
	return '0' + (r-first)%10
}
