// Package storetest runs a throwaway PostgreSQL, for tests.
package storetest

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// ErrNotInstalled means that initdb is neither on PATH nor where Debian puts it.
var ErrNotInstalled = errors.New(
	"PostgreSQL's initdb was not found: install Debian's postgresql, or put conda-forge's on PATH")

// Postgres is a server on loopback, with a folder of its own.
type Postgres struct {
	// Dir belongs to the user who runs the server.
	Dir       string
	bin       string
	port      int
	process   *exec.Cmd
	ended     chan struct{}
	databases atomic.Int32
}

func findPrograms() (string, error) {
	if initdb, err := exec.LookPath("initdb"); err == nil {
		initdb, err = filepath.EvalSymlinks(initdb)
		return filepath.Dir(initdb), err
	}
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // the pattern is valid
	if len(found) == 0 {
		return "", ErrNotInstalled
	}
	return filepath.Dir(found[len(found)-1]), nil
}

// New makes a server and starts it.
func New() (*Postgres, error) {
	bin, err := findPrograms()
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "deckhand-postgres-")
	if err != nil {
		return nil, err
	}
	p := &Postgres{Dir: dir, bin: bin}
	err = p.initialise()
	if err == nil {
		err = p.Start()
	}
	if err != nil {
		p.Remove()
		return nil, err
	}
	return p, nil
}

// For gives a test a server of its own. Without PostgreSQL it skips the test, except in CI.
func For(t testing.TB) *Postgres {
	t.Helper()
	p, err := New()
	Require(t, err)
	t.Cleanup(p.Remove)
	return p
}

// Require ends a test whose server could not be made.
func Require(t testing.TB, err error) {
	t.Helper()
	if errors.Is(err, ErrNotInstalled) && os.Getenv("CI") != "true" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
}

func (p *Postgres) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(p.bin, name), append([]string{"-D", filepath.Join(p.Dir, "data")}, args...)...)
	cmd.Dir = p.Dir
	cmd.SysProcAttr = unprivileged()
	return cmd
}

func (p *Postgres) initialise() error {
	if err := ChownToServer(p.Dir); err != nil {
		return err
	}
	initdb := p.command("initdb", "-U", "deckhand", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
	if out, err := initdb.CombinedOutput(); err != nil {
		return fmt.Errorf("initdb: %w\n%s", err, out)
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	p.port = free.Addr().(*net.TCPAddr).Port
	return free.Close()
}

// Start waits until the server answers.
func (p *Postgres) Start() error {
	log, err := os.Create(filepath.Join(p.Dir, "log"))
	if err != nil {
		return err
	}
	defer log.Close()
	process := p.command("postgres", "-h", "127.0.0.1", "-p", strconv.Itoa(p.port), "-k", "", "-N", "300")
	process.Stderr = log
	if err := process.Start(); err != nil {
		return err
	}
	ended := make(chan struct{})
	p.process, p.ended = process, ended
	go func() {
		_ = process.Wait() // its log says why
		close(ended)
	}()
	for p.Exec("SELECT") != nil {
		select {
		case <-ended:
			output, _ := os.ReadFile(log.Name())
			return fmt.Errorf("postgres stopped:\n%s", output)
		case <-time.After(20 * time.Millisecond):
		}
	}
	return nil
}

// Stop takes one of pg_ctl's modes: "fast" shuts down cleanly, and "immediate" is like a crash.
func (p *Postgres) Stop(mode string) {
	if p.process != nil {
		_ = p.command("pg_ctl", "stop", "--no-wait", "-m", mode).Run() // it may have stopped already
		<-p.ended
	}
}

// Remove stops the server and deletes its folder.
func (p *Postgres) Remove() {
	p.Stop("immediate")
	_ = os.RemoveAll(p.Dir) // the system clears its own temporary files
}

func (p *Postgres) url(database string) string {
	return fmt.Sprintf("postgres://deckhand@127.0.0.1:%d/%s?sslmode=disable", p.port, database)
}

// Exec runs SQL as the server's administrator.
func (p *Postgres) Exec(sql string) error {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, p.url("postgres"))
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, sql)
	return err
}

// NewDatabase gives the URL of an empty database. The options are those of CREATE DATABASE.
func (p *Postgres) NewDatabase(options string) (string, error) {
	name := fmt.Sprint("deckhand", p.databases.Add(1))
	return p.url(name), p.Exec("CREATE DATABASE " + name + " " + options)
}
