//go:build linux

package faults

import (
	"crypto/rand"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/store/storetest"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// kills is how many times a test kills a node.
func kills() int {
	if os.Getenv("DECKHAND_SOAK") != "" {
		return 100
	}
	return 4
}

// killEach ends one node after another, wherever the moves in flight have got to.
func (run *session) killEach(times int, signal syscall.Signal) {
	for i := range times {
		i %= len(run.nodes)
		err := run.node(i).end(signal)
		if signal != syscall.SIGKILL {
			check(run.T, err)
		}
		if len(run.nodes) > 1 {
			run.awaitProgress()
		}
		run.start(i)
		run.awaitProgress()
	}
}

func (run *session) fillTheDisk(setFull func(bool)) {
	setFull(true)
	run.awaitCount("every seat is told that the disk is full", run.seats(), unsaved, 3)
	eventually(run.T, "a node is not ready", func() bool {
		return run.allRespond("readyz", http.StatusServiceUnavailable)
	})
	setFull(false)
	eventually(run.T, "the nodes are ready", func() bool { return run.allRespond("readyz", http.StatusOK) })
	run.awaitProgress()
	run.audit()
}

func TestSQLite(t *testing.T) {
	t.Run("is killed", func(t *testing.T) {
		run := onSQLite(t, t.TempDir()).newSession().play()
		run.killEach(kills(), syscall.SIGKILL)
		run.audit()
	})
	t.Run("fills its disk", func(t *testing.T) {
		dir := filepath.Join(t.TempDir(), "disk")
		setFull := smallDisk(t, dir)
		onSQLite(t, dir).newSession().play().fillTheDisk(setFull)
	})
	t.Run("refuses a second server", func(t *testing.T) {
		run := onSQLite(t, t.TempDir()).newSession().play()
		output, err := run.command("serve", "--addr", "127.0.0.1:0").CombinedOutput()
		if err == nil || !strings.Contains(string(output), "another Deckhand server") {
			t.Errorf("the second said %q, %v", output, err)
		}
		run.awaitProgress()
		run.audit()
	})
}

func TestPostgreSQL(t *testing.T) {
	server := storetest.For(t)
	newSession := func(t *testing.T) *session { return onPostgres(t, newDatabase(t, server, "")).newSession() }

	t.Run("is empty when nodes start at once", func(t *testing.T) {
		env := append(newDatabase(t, server, ""), "DECKHAND_PUBLIC_URL=http://localhost")
		c := &cluster{T: t, env: env, nodes: make([]*node, 3)}
		c.start(0, 1, 2)
		if key := c.node(0).hostKey; key == "" || key != c.node(1).hostKey || key != c.node(2).hostKey {
			t.Error("the nodes do not share a host key")
		}
		c.newSession().play().audit()
	})
	t.Run("has a node killed", func(t *testing.T) {
		run := newSession(t).play()
		run.killEach(kills(), syscall.SIGKILL)
		run.audit()
	})
	t.Run("has a node drained", func(t *testing.T) {
		run := newSession(t).play()
		run.killEach(2, syscall.SIGTERM)
		run.audit()
	})
	t.Run("has a node frozen", func(t *testing.T) {
		run := newSession(t)
		elsewhere := slices.DeleteFunc(run.seats(), func(s *seat) bool { return s.nodeIndex == 1 })
		run.play()
		check(t, run.node(1).Process.Signal(syscall.SIGSTOP))
		run.awaitCount("the other node plays on", elsewhere, done, 20)
		check(t, run.node(1).Process.Signal(syscall.SIGCONT))
		run.awaitProgress()
		run.audit()
	})
	t.Run("restarts", func(t *testing.T) {
		run := newSession(t).play()
		for _, mode := range []string{"immediate", "fast"} {
			server.Stop(mode)
			run.awaitCount("every seat is told that its move is in doubt", run.seats(), unsure, 1)
			if !run.allRespond("readyz", http.StatusServiceUnavailable) || !run.allRespond("healthz", http.StatusOK) {
				t.Error("a node without its database must be alive and not ready")
			}
			check(t, server.Start())
			run.awaitProgress()
			eventually(t, "the nodes are ready", func() bool { return run.allRespond("readyz", http.StatusOK) })
		}
		run.audit()
	})
	t.Run("cuts the listeners", func(t *testing.T) {
		run := newSession(t).play()
		const listeners = ` FROM pg_stat_activity WHERE application_name = 'deckhand listener'`
		// Exec reads no rows, so a wrong count is turned into a division by zero.
		listening := func(n string) func() bool {
			return func() bool { return server.Exec(`SELECT 1 / (count(*) = `+n+`)::int`+listeners) == nil }
		}
		eventually(t, "both nodes listen", listening("2"))
		allow := func(connections string) {
			url := run.env[0]
			name, _, _ := strings.Cut(url[strings.LastIndex(url, "/")+1:], "?")
			check(t, server.Exec(`ALTER DATABASE `+name+` ALLOW_CONNECTIONS `+connections))
		}
		allow("false")
		check(t, server.Exec(`SELECT pg_terminate_backend(pid)`+listeners))
		eventually(t, "neither listens", listening("0"))
		run.awaitProgress()
		run.pause()
		allow("true")
		eventually(t, "both listen again", listening("2"))
		run.play().audit()
	})
	t.Run("fills its disk", func(t *testing.T) {
		dir := filepath.Join(server.Dir, "disk")
		setFull := smallDisk(t, dir)
		check(t, storetest.ChownToServer(dir))
		check(t, server.Exec(`CREATE TABLESPACE small LOCATION '`+dir+`'`))
		t.Cleanup(func() { check(t, server.Exec(`CHECKPOINT`)) })
		onPostgres(t, newDatabase(t, server, "TABLESPACE small")).newSession().play().fillTheDisk(setFull)
	})
}

func TestAStalledClientHoldsNobodyUp(t *testing.T) {
	run := onPostgres(t, newDatabase(t, storetest.For(t), "")).newSession()
	p := run.tables[0]
	// The GM is on another node than the seat that stops reading.
	gm := p.seats[0]
	stalled := p.seats[1]
	other := p.seats[2]
	away := func() bool { return gm.client.Update.Room.Seats[1].Away }
	eventually(t, "the GM sees the player", func() bool {
		gm.ask(wire.Ask{Type: wire.AskPing})
		return !away()
	})
	eventually(t, "the GM sees the player go", func() bool {
		for range 10 {
			ask := wire.Ask{Type: wire.AskChat, ID: rand.Text(), Post: true, Text: strings.Repeat("zzz ", 1999)}
			if reply := gm.ask(ask); reply.Refusal != nil {
				t.Fatal(reply.Refusal)
			}
			p.steps++
		}
		other.ask(wire.Ask{Type: wire.AskPing})
		return away()
	})
	run.play().audit()
	if len(stalled.log) == 0 {
		t.Error("the stalled seat was never cut off")
	}
}

func TestMovingToPostgreSQLKeepsEveryLink(t *testing.T) {
	database := newDatabase(t, storetest.For(t), "")
	run := onSQLite(t, t.TempDir()).newSession().play()
	run.audit()
	move := func(words string, succeeds bool) {
		t.Helper()
		cmd := run.command("move")
		cmd.Env = append(cmd.Env, database...)
		if output, err := cmd.CombinedOutput(); (err == nil) != succeeds || !strings.Contains(string(output), words) {
			t.Fatalf("move said %q, %v", output, err)
		}
	}
	move("stop it first", false)
	check(t, run.node(0).end(syscall.SIGTERM))
	move("Copied 2 tables", true)
	move("has tables or packs already", false)
	run.env = database
	run.nodes = append(run.nodes, nil)
	run.start(0, 1)
	run.play().audit()

	gm, err := servertest.Sit(run.node(1).base, run.tables[0].seats[0].pass)
	check(t, err)
	defer gm.Close()
	check(t, run.command("tables", "remove", run.tables[0].id, "--yes").Run())
	if _, err := gm.Reply(); err == nil || !strings.Contains(err.Error(), "has been deleted") {
		t.Errorf("a seat at a removed table got %v", err)
	}
}
