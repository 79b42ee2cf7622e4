//go:build linux

package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

const program = "github.com/deckhand-rpg/deckhand/cmd/deckhand"

// noLimits is all that sets this server apart from a user's.
var noLimits = []string{
	"DECKHAND_MAX_TABLES=0", "DECKHAND_MAX_OWNER_TABLES=0", "DECKHAND_MAX_CONNECTIONS=0",
	"DECKHAND_ADDRESS_CONNECTIONS=0", "DECKHAND_ADDRESS_TABLES=0", "DECKHAND_ADDRESS_RATE=0", "DECKHAND_RATE=0",
}

// A process is the server under test.
type process struct {
	cmd      *exec.Cmd
	address  netip.AddrPort
	folder   string
	stdin    io.WriteCloser
	profiled bool
}

func startServer(ctx context.Context, o options) (*process, error) {
	folder, err := newFolderOnDisk()
	if err != nil {
		return nil, err
	}
	s := &process{folder: folder, profiled: o.profile != ""}
	if err := s.start(ctx, o); err != nil {
		return nil, errors.Join(err, s.stop())
	}
	return s, nil
}

// newFolderOnDisk uses the user's cache. The temporary folder is often in memory, where a flush costs nothing.
func newFolderOnDisk() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(cache, 0o700); err != nil {
		return "", err
	}
	return os.MkdirTemp(cache, "deckhand-load-")
}

// build gives the program to run, which for a profile is this tool itself.
func (s *process) build(ctx context.Context) (string, error) {
	if s.profiled {
		return os.Executable()
	}
	binary := filepath.Join(s.folder, "deckhand")
	build := exec.CommandContext(ctx, "go", "build", "-o", binary, program)
	build.Stderr = os.Stderr
	return binary, build.Run()
}

func (s *process) start(ctx context.Context, o options) error {
	binary, err := s.build(ctx)
	if err != nil {
		return fmt.Errorf("building the server: %w", err)
	}
	storage := "--data=" + filepath.Join(s.folder, "data")
	if o.database != "" {
		storage = "--database=" + o.database
	}
	cmd := exec.Command(binary, "serve", "--addr=127.0.0.1:0", storage)
	cmd.Env = slices.Concat(os.Environ(), noLimits, []string{profileVariable + "=" + o.profile})
	cmd.Stderr = os.Stderr
	s.stdin, err = cmd.StdinPipe()
	if err != nil {
		return err
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	s.cmd = cmd
	s.address, err = readAddress(stdout)
	return err
}

// readAddress waits for the link that the server prints once it listens.
func readAddress(stdout io.Reader) (netip.AddrPort, error) {
	lines := bufio.NewScanner(stdout)
	for lines.Scan() {
		if link, found := strings.CutPrefix(strings.TrimSpace(lines.Text()), "http://"); found {
			return netip.ParseAddrPort(strings.Replace(strings.TrimSuffix(link, "/"), "localhost", "127.0.0.1", 1))
		}
	}
	return netip.AddrPort{}, errors.New("the server did not start")
}

func (s *process) stop() error {
	err := s.terminate()
	return errors.Join(err, os.RemoveAll(s.folder))
}

// terminate ignores the errors of asking the server to stop, since Wait tells if it has gone already.
func (s *process) terminate() error {
	if s.cmd == nil {
		return nil
	}
	_ = s.stdin.Close()
	if !s.profiled {
		_ = s.cmd.Process.Signal(os.Interrupt)
	}
	kill := time.AfterFunc(timeout, func() { _ = s.cmd.Process.Kill() })
	defer kill.Stop()
	if err := s.cmd.Wait(); err != nil {
		return fmt.Errorf("the server stopped badly: %w", err)
	}
	return nil
}

// usage is a process's processor time so far, and its resident memory in bytes.
type usage struct {
	cpu      time.Duration
	resident int
}

// usageOf reads the fields utime, stime and rss of proc_pid_stat(5).
func usageOf(pid int) (usage, error) {
	const tick = 10 * time.Millisecond
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return usage{}, err
	}
	// The second field is a name in brackets, which may hold spaces.
	fields := strings.Fields(string(stat)[strings.LastIndex(string(stat), ")")+1:])
	field := func(number int) int {
		n, _ := strconv.Atoi(fields[number-3]) // the kernel wrote it
		return n
	}
	return usage{time.Duration(field(14)+field(15)) * tick, field(24) * os.Getpagesize()}, nil
}
