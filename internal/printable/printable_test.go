package printable

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

func TestControlCodesAreSpeltOutHoweverTheTextIsSplit(t *testing.T) {
	const text = "Zoë\t9♥ \x1b[2J\a\u009b\x9b\u202e\u2066a\rb\r\nשלום\u200f\n\r"
	const want = "Zoë\t9♥ \\u001b[2J\\u0007\\u009b\ufffd\\u202e\\u2066a\\u000db\r\nשלום\u200f\n\\u000d"
	for size := 1; size <= len(text); size++ {
		var got strings.Builder
		w := &Writer{Raw: &got}
		for part := range slices.Chunk([]byte(text), size) {
			if n, err := w.Write(part); n != len(part) || err != nil {
				t.Fatalf("wrote %d of %d: %v", n, len(part), err)
			}
		}
		if err := w.Flush(); err != nil || got.String() != want {
			t.Errorf("in parts of %d: got %q, %v", size, got.String(), err)
		}
	}
}

func TestJSONKeepsItsMeaning(t *testing.T) {
	const name = "a\\\u009b\x1b\x7f\u202e"
	var out strings.Builder
	if err := json.NewEncoder(&Writer{Raw: &out}).Encode(name); err != nil {
		t.Fatal(err)
	}
	var got string
	if err := json.Unmarshal([]byte(out.String()), &got); err != nil || got != name {
		t.Errorf("%s reads as %q, %v", out.String(), got, err)
	}
}
