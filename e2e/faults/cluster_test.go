//go:build linux

package faults

import (
	"bufio"
	"context"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/cli"
	"github.com/deckhand-rpg/deckhand/internal/store/storetest"
)

// waitTimeout only keeps a broken test from hanging.
const waitTimeout = 90 * time.Second

// TestMain lets the test binary stand in for the program.
func TestMain(m *testing.M) {
	if os.Args[0] == "deckhand" {
		os.Exit(cli.Main(context.Background(), os.Args[1:], os.Stdout, os.Stderr))
	}
	os.Exit(m.Run())
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventually(t *testing.T, what string, condition func() bool) {
	t.Helper()
	for start := time.Now(); !condition(); time.Sleep(5 * time.Millisecond) {
		if t.Failed() || time.Since(start) > waitTimeout {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// A cluster is the servers that share one database.
type cluster struct {
	*testing.T
	// env says where the tables are.
	env   []string
	mu    sync.Mutex
	nodes []*node
}

type node struct {
	*exec.Cmd
	base, hostKey string
}

func onSQLite(t *testing.T, dir string) *cluster {
	c := &cluster{T: t, env: []string{"DECKHAND_DATA=" + dir}, nodes: make([]*node, 1)}
	c.start(0)
	return c
}

func newDatabase(t *testing.T, server *storetest.Postgres, options string) []string {
	url, err := server.NewDatabase(options)
	check(t, err)
	return []string{"DECKHAND_DATABASE=" + url}
}

func onPostgres(t *testing.T, env []string) *cluster {
	c := &cluster{T: t, env: env, nodes: make([]*node, 2)}
	c.start(0, 1)
	return c
}

func (c *cluster) command(args ...string) *exec.Cmd {
	program, err := os.Executable()
	check(c.T, err)
	env := []string{"GORACE=halt_on_error=1", "DECKHAND_RATE=0", "DECKHAND_ADDRESS_RATE=0", "DECKHAND_DRAIN=0"}
	return &exec.Cmd{
		Path:        program,
		Args:        append([]string{"deckhand"}, args...),
		Env:         append(env, c.env...),
		SysProcAttr: &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL},
	}
}

var printedLink = regexp.MustCompile(`(http://127\.0\.0\.1:\d+/)(?:#/host/(\S+))?`)

// start starts some nodes at the same moment, and waits until they are ready.
func (c *cluster) start(indexes ...int) {
	c.Helper()
	banners := map[int]*bufio.Scanner{}
	started := map[int]*node{}
	for _, i := range indexes {
		n := &node{Cmd: c.command("serve", "--addr", "127.0.0.1:0", "--log-level", "warn")}
		n.Stderr = &nodeLog{T: c.T}
		stdout, err := n.StdoutPipe()
		check(c.T, err)
		check(c.T, n.Start())
		c.Cleanup(func() { _ = n.end(syscall.SIGKILL) })
		started[i] = n
		banners[i] = bufio.NewScanner(stdout)
	}
	for i, n := range started {
		for n.base == "" {
			if !banners[i].Scan() {
				c.Fatalf("node %d did not start", i)
			}
			if link := printedLink.FindStringSubmatch(banners[i].Text()); link != nil {
				n.base, n.hostKey = link[1], link[2]
			}
		}
		c.mu.Lock()
		c.nodes[i] = n
		c.mu.Unlock()
	}
}

// nodeLog passes on the start of a node's log, and fails the test if the node reports a panic or a data race.
type nodeLog struct {
	*testing.T
	written int
}

func (w *nodeLog) Write(text []byte) (int, error) {
	line := string(text)
	if strings.Contains(line, "DATA RACE") || strings.Contains(line, "panic") {
		w.Error(line)
		return len(text), nil
	}
	w.written++
	if w.written < 5 {
		w.Log(line)
	}
	return len(text), nil
}

func (n *node) end(signal syscall.Signal) error {
	_ = n.Process.Signal(signal) // it may have ended already
	return n.Wait()
}

func (c *cluster) node(i int) *node {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.nodes[i%len(c.nodes)]
}

// allRespond reports whether every node gives a status at a path.
func (c *cluster) allRespond(path string, status int) bool {
	for i := range c.nodes {
		response, err := http.Get(c.node(i).base + path)
		check(c.T, err)
		response.Body.Close()
		if response.StatusCode != status {
			return false
		}
	}
	return true
}

// smallDisk mounts a file system that can be filled. The function that it gives does so, or frees it again.
func smallDisk(t *testing.T, dir string) (setFull func(bool)) {
	check(t, os.Mkdir(dir, 0o700))
	if err := syscall.Mount("tmpfs", dir, "tmpfs", 0, "size=96m,mode=700"); err != nil {
		t.Skipf("only root can make a small disk: %v", err)
	}
	t.Cleanup(func() { check(t, syscall.Unmount(dir, syscall.MNT_DETACH)) })
	filler := fmt.Sprint(dir, "/filler")
	return func(full bool) {
		if !full {
			check(t, os.Remove(filler))
		} else if err := os.WriteFile(filler, make([]byte, 96<<20), 0o600); err == nil {
			t.Fatal("the disk did not fill")
		}
	}
}
