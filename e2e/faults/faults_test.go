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

func kills() int {
	if os.Getenv("DECKHAND_SOAK") != "" {
		return 100
	}
	return 4
}

// killEach ends one node after another, wherever the moves in flight have got to.
func (e *evening) killEach(times int, signal syscall.Signal) {
	for i := range times {
		i %= len(e.nodes)
		if err := e.node(i).end(signal); signal != syscall.SIGKILL {
			check(e.T, err)
		}
		if len(e.nodes) > 1 {
			e.goesOn()
		}
		e.start(i)
		e.goesOn()
	}
}

func (e *evening) fillTheDisk(setFull func(bool)) {
	setFull(true)
	e.until("every seat is told that the disk is full", e.seats(), unsaved, 3)
	eventually(e.T, "a node is not ready", func() bool { return e.answers("readyz", http.StatusServiceUnavailable) })
	setFull(false)
	eventually(e.T, "the nodes are ready", func() bool { return e.answers("readyz", http.StatusOK) })
	e.goesOn()
	e.audit()
}

func TestSQLite(t *testing.T) {
	t.Run("is killed", func(t *testing.T) {
		e := onSQLite(t, t.TempDir()).gather().play()
		e.killEach(kills(), syscall.SIGKILL)
		e.audit()
	})
	t.Run("fills its disk", func(t *testing.T) {
		dir := filepath.Join(t.TempDir(), "disk")
		setFull := smallDisk(t, dir)
		onSQLite(t, dir).gather().play().fillTheDisk(setFull)
	})
	t.Run("refuses a second server", func(t *testing.T) {
		e := onSQLite(t, t.TempDir()).gather().play()
		if said, err := e.command("serve", "--addr", "127.0.0.1:0").CombinedOutput(); err == nil || !strings.Contains(string(said), "another Deckhand server") {
			t.Errorf("the second said %q, %v", said, err)
		}
		e.goesOn()
		e.audit()
	})
}

func TestPostgreSQL(t *testing.T) {
	server := storetest.For(t)
	gather := func(t *testing.T) *evening { return onPostgres(t, newDatabase(t, server, "")).gather() }

	t.Run("is empty when nodes start at once", func(t *testing.T) {
		c := &cluster{T: t, env: append(newDatabase(t, server, ""), "DECKHAND_PUBLIC_URL=http://localhost"), nodes: make([]*node, 3)}
		c.start(0, 1, 2)
		if key := c.node(0).hostKey; key == "" || key != c.node(1).hostKey || key != c.node(2).hostKey {
			t.Error("the nodes do not share a host key")
		}
		c.gather().play().audit()
	})
	t.Run("has a node killed", func(t *testing.T) {
		e := gather(t).play()
		e.killEach(kills(), syscall.SIGKILL)
		e.audit()
	})
	t.Run("has a node drained", func(t *testing.T) {
		e := gather(t).play()
		e.killEach(2, syscall.SIGTERM)
		e.audit()
	})
	t.Run("has a node frozen", func(t *testing.T) {
		e := gather(t)
		elsewhere := slices.DeleteFunc(e.seats(), func(s *seat) bool { return s.place == 1 })
		e.play()
		check(t, e.node(1).Process.Signal(syscall.SIGSTOP))
		e.until("the other node plays on", elsewhere, done, 20)
		check(t, e.node(1).Process.Signal(syscall.SIGCONT))
		e.goesOn()
		e.audit()
	})
	t.Run("restarts", func(t *testing.T) {
		e := gather(t).play()
		for _, mode := range []string{"immediate", "fast"} {
			server.Stop(mode)
			e.until("every seat is told that its move is in doubt", e.seats(), unsure, 1)
			if !e.answers("readyz", http.StatusServiceUnavailable) || !e.answers("healthz", http.StatusOK) {
				t.Error("a node without its database must be alive and not ready")
			}
			check(t, server.Start())
			e.goesOn()
			eventually(t, "the nodes are ready", func() bool { return e.answers("readyz", http.StatusOK) })
		}
		e.audit()
	})
	t.Run("cuts the listeners", func(t *testing.T) {
		e := gather(t).play()
		const listeners = ` FROM pg_stat_activity WHERE application_name = 'deckhand listener'`
		// Dividing by zero is how Exec, which reads no rows, says no.
		listening := func(n string) func() bool {
			return func() bool { return server.Exec(`SELECT 1 / (count(*) = `+n+`)::int`+listeners) == nil }
		}
		eventually(t, "both nodes listen", listening("2"))
		allow := func(connections string) {
			url := e.env[0]
			name, _, _ := strings.Cut(url[strings.LastIndex(url, "/")+1:], "?")
			check(t, server.Exec(`ALTER DATABASE `+name+` ALLOW_CONNECTIONS `+connections))
		}
		allow("false")
		check(t, server.Exec(`SELECT pg_terminate_backend(pid)`+listeners))
		eventually(t, "neither listens", listening("0"))
		e.goesOn()
		e.rest()
		allow("true")
		eventually(t, "both listen again", listening("2"))
		e.play().audit()
	})
	t.Run("fills its disk", func(t *testing.T) {
		dir := filepath.Join(server.Dir, "disk")
		setFull := smallDisk(t, dir)
		check(t, storetest.HandOver(dir))
		check(t, server.Exec(`CREATE TABLESPACE small LOCATION '`+dir+`'`))
		t.Cleanup(func() { check(t, server.Exec(`CHECKPOINT`)) })
		onPostgres(t, newDatabase(t, server, "TABLESPACE small")).gather().play().fillTheDisk(setFull)
	})
}

func TestAStalledClientHoldsNobodyUp(t *testing.T) {
	e := onPostgres(t, newDatabase(t, storetest.For(t), "")).gather()
	p := e.tables[0]
	// The GM is on another node than the seat that stops reading.
	gm, stalled, other := p.seats[0], p.seats[1], p.seats[2]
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
	e.play().audit()
	if len(stalled.log) == 0 {
		t.Error("the stalled seat was never cut off")
	}
}

func TestMovingToPostgreSQLKeepsEveryLink(t *testing.T) {
	database := newDatabase(t, storetest.For(t), "")
	e := onSQLite(t, t.TempDir()).gather().play()
	e.audit()
	move := func(words string, succeeds bool) {
		t.Helper()
		cmd := e.command("move")
		cmd.Env = append(cmd.Env, database...)
		if said, err := cmd.CombinedOutput(); (err == nil) != succeeds || !strings.Contains(string(said), words) {
			t.Fatalf("move said %q, %v", said, err)
		}
	}
	move("stop it first", false)
	check(t, e.node(0).end(syscall.SIGTERM))
	move("Copied 2 tables", true)
	move("has tables or packs already", false)
	e.env, e.nodes = database, append(e.nodes, nil)
	e.start(0, 1)
	e.play().audit()

	gm, err := servertest.Sit(e.node(1).base, e.tables[0].seats[0].pass)
	check(t, err)
	defer gm.Close()
	check(t, e.command("tables", "remove", e.tables[0].id, "--yes").Run())
	if _, err := gm.Reply(); err == nil || !strings.Contains(err.Error(), "has been deleted") {
		t.Errorf("a seat at a removed table got %v", err)
	}
}
