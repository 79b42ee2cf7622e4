//go:build unix

// Package tunneltest makes a stand-in for cloudflared, which prints what the real one does and connects to nothing.
package tunneltest

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// Address is the one that Banner prints.
const Address = "https://four-random-test-words.trycloudflare.com"

// These are parts of a stand-in's script.
const (
	Terms = `log "INF Thank you for trying this (https://www.cloudflare.com/website-terms/)"
log "INF Requesting new quick Tunnel on trycloudflare.com..."
`
	Banner = `log "INF +------+"
log "INF |  Your quick Tunnel has been created!  |"
log "INF |  ` + Address + `   |"
log "INF +------+"
`
	Connect = `log "INF Registered tunnel connection connIndex=0 location=lhr01 protocol=quic"
`
	Stay = "exec sleep 60\n"
	// Works is a whole script.
	Works = Terms + Banner + Connect + Stay
)

const preamble = `#!/bin/sh
echo "$$ $*" >> "$0.runs"
log() { echo "2026-01-01T20:00:00Z $1" >&2; }
`

// A StandIn is a program called cloudflared.
type StandIn struct {
	t    *testing.T
	Path string
}

// Install puts a stand-in first on the PATH until the test ends.
func Install(t *testing.T, script string) StandIn {
	t.Helper()
	folder := t.TempDir()
	s := StandIn{t, filepath.Join(folder, "cloudflared")}
	if err := os.WriteFile(s.Path, []byte(preamble+script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder+string(os.PathListSeparator)+os.Getenv("PATH"))
	return s
}

// Runs has a line for each time that it has been started: its process ID, and then its arguments.
func (s StandIn) Runs() []string {
	text, _ := os.ReadFile(s.Path + ".runs") // there is none before the first run
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' })
}

// PID waits until it has been started, and gives the process ID of its latest run.
func (s StandIn) PID() int {
	s.t.Helper()
	Eventually(s.t, "the stand-in starts", func() bool { return len(s.Runs()) > 0 })
	runs := s.Runs()
	pid, err := strconv.Atoi(strings.Fields(runs[len(runs)-1])[0])
	if err != nil {
		s.t.Fatal(err)
	}
	return pid
}

// IsRunning is false for a process that has ended, even on Linux if no parent has waited for it yet.
func IsRunning(pid int) bool {
	status, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/stat") // only Linux has one
	return syscall.Kill(pid, 0) == nil && !strings.Contains(string(status), ") Z ")
}

// Eventually waits until something has happened.
func Eventually(t *testing.T, what string, happened func() bool) {
	t.Helper()
	deadline := time.Now().Add(30 * time.Second)
	for !happened() {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain until %s", what)
		}
		time.Sleep(2 * time.Millisecond)
	}
}
