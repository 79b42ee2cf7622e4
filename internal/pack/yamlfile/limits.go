package yamlfile

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	maxDepth = 32
	maxKeys  = 2000
	maxMarks = 250000
	// These bound a file with its aliases written out.
	maxValues   = 200000
	maxExpanded = 2 * MaxBytes
)

// faultf is a fault that stops the reading of a file. Read adds the file's name.
func faultf(line int, format string, args ...any) Fault {
	return Fault{Line: line, Cause: fmt.Sprintf(format, args...)}
}

func tooDeep(line int) Fault {
	return faultf(line, "values are nested deeper than the limit of %d", maxDepth)
}

// checkSize runs before the library, which holds a whole file's values in memory. Every value or comment needs a
// punctuation mark beside it, so counting the marks bounds them without any parsing.
func checkSize(text string) error {
	// The library copies such a prefix into every value that uses it.
	if strings.HasPrefix(text, "%TAG") || strings.Contains(text, "\n%TAG") {
		return Fault{Cause: "the file has a %TAG line, which Deckhand does not read: delete it"}
	}
	if DecomposedSize(text) > maxExpanded {
		return faultf(0, "with its ligatures spelt out, the file is larger than the limit of %d MB", maxExpanded>>20)
	}
	marks := 0
	for i := range len(text) {
		switch text[i] {
		case ',', ':', '?', '[', '{':
			marks++
		case '-', '.':
			endsWord := i+1 < len(text) && text[i+1] <= ' '
			dashOrDots := text[i] == '-' || (i > 0 && text[i-1] == '.')
			if i+1 == len(text) || (endsWord && dashOrDots) {
				marks++
			}
		case '#':
			if i == 0 || text[i-1] <= ' ' {
				marks++
			}
		}
	}
	if marks > maxMarks {
		return faultf(0, "the file has more than the limit of %d punctuation marks", maxMarks)
	}
	return nil
}

// DecomposedSize is about how long a text becomes when it is compared with names. One character can turn into
// eighteen.
func DecomposedSize(text string) int {
	size := len(text)
	for i, r := range text {
		if r >= utf8.RuneSelf {
			size += max(0, len(norm.NFKD.PropertiesString(text[i:]).Decomposition())-utf8.RuneLen(r))
		}
	}
	return size
}

// checkNode is for a list or a mapping that has just grown by the value at a line.
func checkNode(n *Node, line int) error {
	switch {
	case n.depth > maxDepth:
		return tooDeep(line)
	case n.size > maxExpanded:
		return faultf(line, "aliases make the file larger than the limit of %d MB", maxExpanded>>20)
	case n.values > maxValues:
		return faultf(line, "with any aliases written out, there are more values than the limit of %d", maxValues)
	}
	return nil
}

// AffordableChecks is how many times all of some files' values can be checked within the limits on one file.
func AffordableChecks(files []*File) int {
	values, comparisons := 1, 1
	for _, file := range files {
		values += file.Root.values
		comparisons += file.comparisons
	}
	return min(MaxFaults, maxValues/values, maxComparisons/comparisons)
}
