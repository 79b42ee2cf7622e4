package cli

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"regexp"
	"strings"

	"github.com/spf13/pflag"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

type logOptions struct{ format, level string }

func (o *logOptions) addFlags(flags *pflag.FlagSet) {
	flags.StringVar(&o.format, "log-format", "text", "write the log in this `FORMAT`: text or json")
	flags.StringVar(&o.level, "log-level", "info", "log from this `LEVEL` up: debug (every request), info, warn or error")
}

func (o *logOptions) open(w io.Writer) (*slog.Logger, error) {
	var level slog.Level
	if level.UnmarshalText([]byte(o.level)) != nil {
		return nil, fmt.Errorf("--log-level %q is not debug, info, warn or error", o.level)
	}
	options := &slog.HandlerOptions{Level: level, ReplaceAttr: redactAttr}
	switch o.format {
	case "text":
		return slog.New(slog.NewTextHandler(w, options)), nil
	case "json":
		return slog.New(slog.NewJSONHandler(w, options)), nil
	}
	return nil, fmt.Errorf("--log-format %q is not text or json", o.format)
}

const withheld = "[withheld]"

var (
	stackStart = regexp.MustCompile(`\ngoroutine \d+ [^\n]*\]:\n`)
	// A frame's arguments are raw bytes, which may be cards.
	frameArguments = regexp.MustCompile(`(?m)\([^()\n]*\)$`)
	runtimeError   = regexp.MustCompile(`runtime error: [a-z ]*[a-z]`)
	cardName       = regexp.MustCompile(`\b(10|[2-9AJQK])([cdhs]\b|[♣♦♥♠])|(?i:\b\w+ of (club|diamond|heart|spade)s\b)`)
	// A key is a long run with a digit or in capitals. Long words in code and SQL are neither.
	longRun  = regexp.MustCompile(`[\w-]{22,}`)
	password = regexp.MustCompile(`(://[^/:@\s]*:)\S*@|(password=)\S+`)
)

// redactAttr keeps cards and keys out of the log, since whoever reads it may be playing too.
// Deckhand's own fields hold neither, but an error or a library's message can quote anything.
func redactAttr(_ []string, attr slog.Attr) slog.Attr {
	err, isError := attr.Value.Any().(error)
	switch {
	case isError:
		text := err.Error()
		// A refusal's reason can name the cards of whoever was refused.
		if refusal, refused := errors.AsType[*engine.Refusal](err); refused {
			text = strings.Replace(text, refusal.Error(), strings.TrimSpace(withheld+" "+refusal.Rule), 1)
		}
		return slog.String(attr.Key, redact(text))
	case attr.Key == slog.MessageKey || attr.Key == "error":
		return slog.String(attr.Key, redact(attr.Value.String()))
	}
	return attr
}

// redact removes passwords, keys and cards from a text. Of a panic it keeps only the kind and the stack, since its
// value could hold a hand in any form.
func redact(text string) string {
	stack := ""
	if starts := stackStart.FindAllStringIndex(text, -1); starts != nil {
		last := starts[len(starts)-1]
		stack = "\n" + frameArguments.ReplaceAllString(text[last[1]:], "")
		text = text[:last[0]]
		before, value, found := strings.Cut(text, "panic")
		if !found {
			before = ""
		}
		text = before + "panic: " + strings.TrimSpace(runtimeError.FindString(value)+" "+withheld)
	}
	text = password.ReplaceAllString(text, "$1$2"+withheld+" ")
	text = longRun.ReplaceAllStringFunc(text, func(run string) string {
		if strings.ContainsAny(run, "0123456789") || run == strings.ToUpper(run) {
			return withheld
		}
		return run
	})
	return cardName.ReplaceAllString(text, withheld) + stack
}
