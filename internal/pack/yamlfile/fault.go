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
