// Package printable keeps users' text from sending control codes to a terminal.
package printable

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// isControl is whether a character is a C0 or C1 control code, or changes the direction of all that follows it.
func isControl(r rune) bool {
	changesDirection := (r >= '\u202a' && r <= '\u202e') || (r >= '\u2066' && r <= '\u2069')
	return unicode.IsControl(r) || changesDirection
}

// Line puts a space in place of each control code.
func Line(text string) string {
	return strings.Map(func(r rune) rune {
		if isControl(r) {
			return ' '
		}
		return r
	}, text)
}

// Writer passes on text, tabs and line ends, and spells out any other control code as \u001b.
// That is how JSON spells it, so JSON keeps its meaning.
type Writer struct {
	// Raw is for the program's own control codes.
	Raw io.Writer

	mu sync.Mutex
	// held is the end of the last write, if that was part of a character or of a CRLF.
	held []byte
}

func (w *Writer) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	var out []byte
	out, w.held = escape(append(w.held, p...), false)
	if _, err := w.Raw.Write(out); err != nil {
		return 0, err
	}
	return len(p), nil
}

// Flush writes whatever the last Write left unfinished.
func (w *Writer) Flush() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.held) == 0 {
		return nil
	}
	out, _ := escape(w.held, true)
	w.held = nil
	_, err := w.Raw.Write(out)
	return err
}

// escape spells out control codes. Unless this is the last of the text, it holds back an unfinished character or CRLF.
func escape(text []byte, last bool) (out, unfinished []byte) {
	for len(text) > 0 {
		if !last && (!utf8.FullRune(text) || string(text) == "\r") {
			return out, text
		}
		r, size := utf8.DecodeRune(text)
		text = text[size:]
		lineEnd := r == '\n' || (r == '\r' && len(text) > 0 && text[0] == '\n')
		if isControl(r) && r != '\t' && !lineEnd {
			out = fmt.Appendf(out, `\u%04x`, r)
		} else {
			out = utf8.AppendRune(out, r)
		}
	}
	return out, nil
}
