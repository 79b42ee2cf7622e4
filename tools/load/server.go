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

type process struct {
	cmd      *exec.Cmd
	address  netip.AddrPort
	folder   string
	stdin    io.WriteCloser
	profiled bool
}

func startServer(ctx context.Context, o options) (*process, error) {
	// The folder for temporary files is often in memory, where a flush costs nothing.
	cache, err := os.UserCacheDir()
	if err == nil {
		err = os.MkdirAll(cache, 0o700)
	}
	if err != nil {
		return nil, err
	}
	s := &process{profiled: o.profile != ""}
	if s.folder, err = os.MkdirTemp(cache, "deckhand-load-"); err != nil {
		return nil, err
	}
	if err := s.start(ctx, o); err != nil {
		return nil, errors.Join(err, s.stop())
	}
	return s, nil
}

func (s *process) start(ctx context.Context, o options) (err error) {
	binary := filepath.Join(s.folder, "deckhand")
	if o.profile != "" {
		binary, err = os.Executable()
	} else {
		build := exec.CommandContext(ctx, "go", "build", "-o", binary, program)
		build.Stderr = os.Stderr
		err = build.Run()
	}
	if err != nil {
		return fmt.Errorf("building the server: %w", err)
	}
	place := "--data=" + filepath.Join(s.folder, "data")
	if o.database != "" {
		place = "--database=" + o.database
	}
	cmd := exec.Command(binary, "serve", "--addr=127.0.0.1:0", place)
	cmd.Env, cmd.Stderr = slices.Concat(os.Environ(), noLimits, []string{profileVariable + "=" + o.profile}), os.Stderr
	if s.stdin, err = cmd.StdinPipe(); err != nil {
		return err
	}
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return err
	}
	s.cmd = cmd
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if link, found := strings.CutPrefix(strings.TrimSpace(lines.Text()), "http://"); found {
			s.address, err = netip.ParseAddrPort(strings.Replace(strings.TrimSuffix(link, "/"), "localhost", "127.0.0.1", 1))
			return err
		}
	}
	return errors.New("the server did not start")
}

func (s *process) stop() error {
	var err error
	if s.cmd != nil {
		// Wait tells if it has gone already.
		if _ = s.stdin.Close(); !s.profiled {
			_ = s.cmd.Process.Signal(os.Interrupt)
		}
		defer time.AfterFunc(patience, func() { _ = s.cmd.Process.Kill() }).Stop()
		if err = s.cmd.Wait(); err != nil {
			err = fmt.Errorf("the server stopped badly: %w", err)
		}
	}
	return errors.Join(err, os.RemoveAll(s.folder))
}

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
