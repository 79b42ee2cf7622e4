package main

import (
	"fmt"
	"slices"
)

// phoneRows are the figures that phone.mjs prints, by its keys.
var phoneRows = []struct{ key, label, target string }{
	{"invite_ms", "An invite is usable, with an empty cache, ms", "3,000"},
	{"invite_kb", "Received by then, kB", ""},
	{"press_ms", "A card shows as pressed under the finger, ms", "100"},
	{"card_ms", "A tapped card shows as selected, with the table redrawn, ms", "100"},
	{"gold_ms", "The gold button shows as pressed, ms", "100"},
	{"add_ms", "At 400 kbit/s with 2,000 monsters, a GM with an empty cache has added one, ms", ""},
	{"add_kb", "Received by then, kB", ""},
	{"reconnects", "Reconnections, until 35 seconds after that", "0"},
}

// benchPhone times the page in Chromium, at 1.6 Mbit/s and 150 ms with a processor that is four times slower.
func benchPhone(rounds int) error {
	runs := map[string][]float64{}
	for range rounds {
		run, err := runForJSON[map[string]float64]("node", "tools/bench/phone.mjs")
		if err != nil {
			return err
		}
		for key, figure := range run {
			runs[key] = append(runs[key], figure)
		}
	}
	fmt.Println("\n| On a poor connection | Median | Worst | At most |")
	fmt.Println("|---|---|---|---|")
	for _, r := range phoneRows {
		fmt.Printf("| %s | %.0f | %.0f | %s |\n", r.label, median(runs[r.key]), slices.Max(runs[r.key]), r.target)
	}
	fmt.Println()
	return nil
}
