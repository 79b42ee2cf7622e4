package yamlfile

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"
)

func FuzzWrittenTextIsReadBackExactly(f *testing.F) {
	for _, text := range []string{
		`He said: "no", twice`, "one\n\ntwo\n", "one\ntwo", "\n lead", "trail \nx", "a\n\n", "a\n  indented\n# hash\n---\nb",
		"null", "No", "12", "~", "<<", "- x", "&a *b !c", "tab\there", "cr\r\nlf", "nb\u00a0sp\n\u00a0x", "\u2028\u0085\x00",
		"back\\ud83d\\ude00\nslash", "😀 עברית\n\ufffd", "\ufeffmark", strings.Repeat("long: words, ", 20),
	} {
		f.Add(text)
	}
	type inner struct {
		List  []string          `json:"list"`
		Keyed map[string]string `json:"keyed"`
	}
	type document struct {
		Text  string     `json:"text"`
		Inner []inner    `json:"inner"`
		Grid  [][]string `json:"grid"`
	}
	f.Fuzz(func(t *testing.T, text string) {
		isPrivate := func(r rune) bool { return r >= privateOffset }
		if !utf8.ValidString(text) || len(text) > 200*4 || strings.ContainsFunc(text, isPrivate) {
			t.Skip()
		}
		key := string([]rune(text)[:min(utf8.RuneCountInString(text), 40)])
		written := document{text, []inner{{[]string{text, ""}, map[string]string{key: text}}}, [][]string{{text}, {}}}
		data, _ := json.Marshal(written)
		yaml, err := FromJSON(data)
		if err != nil {
			t.Fatal(err)
		}
		file, err := Read("file", yaml)
		if err != nil {
			t.Fatalf("%v in:\n%s", err, yaml)
		}
		var read document
		file.Decode(file.Root, &read)
		if file.Err() != nil || !reflect.DeepEqual(read, written) {
			t.Errorf("%q came back as %q, %v, from:\n%s", written, read, file.Err(), yaml)
		}
	})
}
