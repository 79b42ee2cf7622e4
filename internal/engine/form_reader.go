package engine

import (
	"cmp"
	"strconv"
	"strings"
)

// A FormReader reads the values of a filled-in form, and keeps the first refusal.
type FormReader struct {
	Values  map[string]string
	Refusal *Refusal
}

// Refuse keeps a refusal, unless there is an earlier one. It may be nil.
func (f *FormReader) Refuse(r *Refusal) { f.Refusal = cmp.Or(f.Refusal, r) }

// Err is the first refusal as an error, or nil.
func (f *FormReader) Err() error {
	if f.Refusal == nil {
		return nil
	}
	return f.Refusal
}

// Text reads a value without the spaces round it.
func (f *FormReader) Text(key string) string { return strings.TrimSpace(f.Values[key]) }

// Number reads a whole number that must be given. One that is out of bounds is refused, and read as the nearest bound.
func (f *FormReader) Number(key string, least, most int) int {
	n, err := strconv.Atoi(f.Text(key))
	if err != nil || n < least || n > most {
		f.Refuse(Refuse("", "The %s must be a whole number from %d to %d.", strings.ReplaceAll(key, "-", " "), least, most))
	}
	return min(max(n, least), most)
}

// NumberOr reads a whole number, or gives a default if it is left out or refused.
func (f *FormReader) NumberOr(key string, least, most, usual int) int {
	n, r := (&Command{Args: f.Values}).Int(key, least, most, usual)
	f.Refuse(r)
	return n
}
