package engine

import (
	"encoding/json"
	"testing"
)

func TestAnAmountLeftOutIsOneAndAWrittenZeroIsRefused(t *testing.T) {
	const refused = 0
	for text, want := range map[string]int{
		`{"verb": "hurt"}`: 1, `{"verb": "hurt", "number": null}`: 1, `{"verb": "hurt", "number": 3}`: 3,
		`{"verb": "hurt", "number": 0}`: refused, `{"verb": "hurt", "number": -1}`: refused,
		`{"verb": "hurt", "number": 10}`: refused,
	} {
		var cmd Command
		if err := json.Unmarshal([]byte(text), &cmd); err != nil || cmd.Verb != "hurt" {
			t.Fatalf("%s is read as %+v: %v", text, cmd, err)
		}
		got, r := cmd.Amount(9)
		if r != nil {
			got = refused
		}
		if got != want {
			t.Errorf("%s gives %d, want %d", text, got, want)
		}
	}
}
