package tunnel

import (
	"bufio"
	"io"
	"net/url"
	"regexp"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/printable"
)

var (
	// The address stands by itself in a box. The terms of use are on other hosts.
	addressPattern = regexp.MustCompile(`https://([a-z0-9-]+\.trycloudflare\.com)/?(?:[\s|]|$)`)
	// A line of the log starts with a time and a level. The error with which the program ends has neither.
	logPrefix = regexp.MustCompile(`^(?:\S+ )?(DBG|INF|WRN|ERR|FTL)(?: |$)`)
)

const (
	// serviceHost is where cloudflared asks for a tunnel. It names this host when that fails.
	serviceHost      = "api.trycloudflare.com"
	connectedMessage = "Registered tunnel connection"
)

// output is what has been learnt from the lines that cloudflared prints.
type output struct {
	// address may be read once hasAddress is closed.
	address      *url.URL
	hasAddress   chan struct{}
	hasConnected chan struct{}
	// lastError may be read once read has returned.
	lastError string
}

func newOutput() *output {
	return &output{hasAddress: make(chan struct{}), hasConnected: make(chan struct{})}
}

// read goes on to the end, since a program whose output nobody reads comes to a halt. A very long line is read in
// parts, so the memory that it takes is bounded.
func (o *output) read(from io.Reader) {
	lines := bufio.NewReader(from)
	for {
		line, _, err := lines.ReadLine()
		if err != nil {
			return
		}
		o.note(strings.TrimSpace(string(line)))
	}
}

func (o *output) note(line string) {
	if line == "" {
		return
	}
	host := tunnelHostIn(line)
	switch {
	case host != "" && o.address == nil:
		o.address = &url.URL{Scheme: "https", Host: host, Path: "/"}
		close(o.hasAddress)
	case strings.Contains(line, connectedMessage):
		o.lastError = ""
		if !isClosed(o.hasConnected) {
			close(o.hasConnected)
		}
	case isError(line):
		o.lastError = printable.Line(logPrefix.ReplaceAllString(line, ""))
	}
}

// tunnelHostIn gives the host of a tunnel's address that a line has, if any.
func tunnelHostIn(line string) string {
	found := addressPattern.FindStringSubmatch(line)
	if found == nil || found[1] == serviceHost {
		return ""
	}
	return found[1]
}

func isError(line string) bool {
	prefix := logPrefix.FindStringSubmatch(line)
	return prefix == nil || prefix[1] == "ERR" || prefix[1] == "FTL"
}
