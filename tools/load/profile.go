package main

import (
	"bufio"
	"context"
	"errors"
	"log"
	"os"
	"runtime"
	"runtime/pprof"

	"github.com/deckhand-rpg/deckhand/internal/cli"
)

// With this set to a prefix, the tool runs as the server under the profiler, which the product thus need not carry.
const profileVariable = "LOAD_PROFILE"

func serveProfiled(prefix string) int {
	go func() {
		if err := profile(prefix, bufio.NewScanner(os.Stdin)); err != nil {
			log.Print("no profile: ", err)
		}
	}()
	return cli.Main(context.Background(), os.Args[1:], os.Stdout, os.Stderr)
}

// toggleProfile starts the profile, or ends it. The ordinary server reads no input.
func (s *server) toggleProfile() { _, _ = s.stdin.Write([]byte("\n")) }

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
	runtime.GC()
	err := pprof.WriteHeapProfile(heap)
	pprof.StopCPUProfile()
	return errors.Join(err, cpu.Close(), heap.Close())
}
