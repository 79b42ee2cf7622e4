package yamlfile

import (
	"fmt"
	"slices"
	"strings"
)

// MaxFaults keeps the report on a file of the wrong kind short, and quick to make.
const MaxFaults = 50

// maxRepeated does the same for a few faults that are found over and over.
const maxRepeated = 10 * MaxFaults

// Fault is one thing wrong with a file. Line is zero when it is the file as a whole.
type Fault struct {
	File  string
	Line  int
	Cause string
}

func (f Fault) Error() string {
	if f.Line == 0 {
		return f.File + ": " + f.Cause
	}
	return fmt.Sprintf("%s:%d: %s", f.File, f.Line, f.Cause)
}

// Faults is everything wrong with a file, in the order of its lines.
type Faults []Fault

func (faults Faults) Error() string {
	lines := make([]string, len(faults))
	for i, fault := range faults {
		lines[i] = fault.Error()
	}
	return strings.Join(lines, "\n")
}

// Fault records something wrong at a line.
func (f *File) Fault(line int, format string, args ...any) {
	full := f.Full()
	f.found++
	if full {
		return
	}
	// An alias repeats the faults of what it stands for.
	if fault := (Fault{f.Name, line, fmt.Sprintf(format, args...)}); !slices.Contains(f.faults, fault) {
		f.faults = append(f.faults, fault)
	}
}

// Full is whether so many faults were found that it is not worth looking for more.
func (f *File) Full() bool { return len(f.faults) >= MaxFaults || f.found >= maxRepeated }

// Err is the Faults recorded so far, or nil.
func (f *File) Err() error {
	if len(f.faults) == 0 {
		return nil
	}
	faults := slices.Clone(f.faults)
	slices.SortStableFunc(faults, func(a, b Fault) int { return a.Line - b.Line })
	if f.Full() {
		faults = append(faults, Fault{File: f.Name, Cause: fmt.Sprintf("stopped after %d faults", len(faults))})
	}
	return faults
}

// Excerpt quotes users' text for a message, cut short if it is long.
func Excerpt(text string) string {
	const most = 80
	if start := fmt.Sprintf("%.*s", most, text); len(start) < len(text) {
		text = start + "…"
	}
	return fmt.Sprintf("%q", text)
}

// longestWord is how much of a word is compared with others, and mostChoices how many of those are listed.
const longestWord, mostChoices = 200, 100

// Suggest ends a message about an unknown word: with the likely one, or else with all that are known.
func Suggest(word string, known []string) string {
	typed := []rune(strings.ToLower(fmt.Sprintf("%.*s", longestWord, word)))
	best, limit := "", min(len(typed)/3+1, 3)
	for _, candidate := range known {
		if d := distance(typed, []rune(strings.ToLower(candidate)), limit); d <= limit && d < len(typed) {
			best, limit = candidate, d-1
		}
	}
	switch {
	case best != "":
		return fmt.Sprintf(": did you mean %q?", best)
	case len(known) == 0:
		return ""
	case len(known) > mostChoices:
		return fmt.Sprintf(": the choices are %s and %d more", strings.Join(known[:mostChoices], ", "), len(known)-mostChoices)
	}
	return ": the choices are " + strings.Join(known, ", ")
}

// Misspells is whether a word is one slip of the hand away from another.
func Misspells(word, meant string) bool { return distance([]rune(word), []rune(meant), 1) == 1 }

// distance counts the letters to add, drop, change or swap to make one word another, or gives more than the limit.
func distance(a, b []rune, limit int) int {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if len(a) == 0 || len(b) == 0 {
		return len(a) + len(b)
	}
	if limit <= 0 {
		return 1
	}
	rest := min(distance(a[1:], b, limit-1), distance(a, b[1:], limit-1), distance(a[1:], b[1:], limit-1))
	if len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] {
		rest = min(rest, distance(a[2:], b[2:], limit-1))
	}
	return rest + 1
}
