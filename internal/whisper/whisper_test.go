package whisper

import (
	"fmt"
	"testing"
)

func TestWhomAMessageIsFor(t *testing.T) {
	people := []string{"Ann", "Ann Marie", "Zoë", "Al", "Alice", "D’Arcy", "René", "Rene", "太郎", "Bo, the Bold", "GM"}
	const nobody, everyone = "nobody at this table has that name", "everyone"
	const unknown = "there is no such command"
	for message, want := range map[string]string{
		"@Ann secret":                 "[0] secret",
		"＠Ann\u3000secret":            "[0] secret",
		"﹫ann：secret":                 "[0] secret",
		"\u200b \u2060@\u200b Ann, x": "[0] x",
		"\u3164\u202e@ZOE\u0308: x":   "[2] x",
		"@Ann Marie is here":          "[1] is here",
		"@ann-marie x":                "[1] x",
		"@Ann: Marie is here":         "[0] Marie is here",
		"@Ann -2 to hit":              "[0] -2 to hit",
		"@d'arcy\nx":                  "[5] x",
		"＠太郎、x":                       "[8] x",
		"@Bo, the Bold x":             "[9] x",
		"@Ann ＠Zoe, @Al and @Alice x": "[0 2 3 4] x",
		"@Ann@Zoe x":                  "[0 2] x",
		"/w Ann x":                    "[0] x",
		"／Ｗ @Ann x":                   "[0] x",
		`/WHISPER "Ann Marie" x`:      "[1] x",
		"/msg zoe x":                  "[2] x",
		"@René x":                     "[6] x",
		"@Ann":                        "[0] ",
		"@Renè x":                     "it could be for René or for Rene",
		"@Al ice is thin":             "it could be for Al or for Alice",
		"@Anne x":                     nobody,
		"@Ann @Zed x":                 nobody,
		"@":                           nobody,
		"/w":                          nobody,
		"/msg Zed x":                  nobody,
		"meet @Ann":                   everyone,
		"/GM x":                       "[10] x",
		"/t Zoe x":                    unknown,
		"/wisper zoe x":               unknown,
		`\w zoe x`:                    unknown,
		"/me waves":                   everyone,
		"/2 is enough":                everyone,
		"":                            everyone,
	} {
		got := everyone
		if Marked(message) {
			to, words, err := Read(message, people)
			got = fmt.Sprint(to, " ", words)
			if err != nil {
				got = err.Error()
			}
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", message, got, want)
		}
	}
}
