//go:build linux

package main

import (
	"bufio"
	"context"
	"errors"
	"log"
	"os"
	"runtime/pprof"

	"github.com/deckhand-rpg/deckhand/internal/cli"
)

// With profileVariable set to a prefix, this tool runs as the server under the profiler, so that the real program
// need not carry one.
const profileVariable = "LOAD_PROFILE"

// serveProfiled stops when its input ends, and so never before the profiles are written.
func serveProfiled(prefix string) int {
	ctx, stop := context.WithCancel(context.Background())
	go func() {
		defer stop()
		input := bufio.NewScanner(os.Stdin)
		if err := profile(prefix, input); err != nil {
			log.Print("no profile: ", err)
		}
		input.Scan()
	}()
	return cli.Main(ctx, os.Args[1:], os.Stdout, os.Stderr)
}

// toggleProfile starts the profile, or ends it. The ordinary server reads no input.
func (s *process) toggleProfile() { _, _ = s.stdin.Write([]byte("\n")) }

// profile records from the first line of input until the second.
func profile(prefix string, toggles *bufio.Scanner) error {
	cpu, cpuErr := os.Create(prefix + ".cpu")
	heap, heapErr := os.Create(prefix + ".heap")
	if err := errors.Join(cpuErr, heapErr); err != nil {
		return err
	}
	toggles.Scan()
	if err := pprof.StartCPUProfile(cpu); err != nil {
		return err
	}
	toggles.Scan()
	// The heap is as of the latest collection, and so has the steps that were under way.
	err := pprof.WriteHeapProfile(heap)
	pprof.StopCPUProfile()
	return errors.Join(err, cpu.Close(), heap.Close())
}
