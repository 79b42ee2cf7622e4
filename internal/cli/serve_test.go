package cli

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const owner = "the owner's own long key"

var printedLink = regexp.MustCompile(`(http://127\.0\.0\.1:[1-9]\d*/)(?:#/host/(\S+))?`)

// A process is a real server on loopback.
type process struct {
	*exec.Cmd
	stdout                io.Reader
	banner, base, hostKey string
	log                   syncBuffer
}

// A syncBuffer can be read while it is being written.
type syncBuffer struct {
	sync.Mutex
	text strings.Builder
}

func (t *syncBuffer) Write(p []byte) (int, error) {
	t.Lock()
	defer t.Unlock()
	return t.text.Write(p)
}

func (t *syncBuffer) String() string {
	t.Lock()
	defer t.Unlock()
	return t.text.String()
}

// waitForLog waits for a line of the log, and gives its first submatch.
func (p *process) waitForLog(t *testing.T, pattern string) string {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if found := regexp.MustCompile(pattern).FindStringSubmatch(p.log.String()); found != nil {
			return found[1]
		}
	}
	t.Fatalf("nothing like %s was logged", pattern)
	return ""
}

func get(t *testing.T, url string) (status int, body string) {
	t.Helper()
	response, err := http.Get(url)
	check(t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	check(t, err)
	return response.StatusCode, string(text)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func startServer(t *testing.T, args ...string) *process {
	t.Helper()
	return startProcess(t, append(args, "--addr", "127.0.0.1:0")...)
}

// startProcess is startServer with no flag added.
func startProcess(t *testing.T, args ...string) *process {
	t.Helper()
	p := &process{Cmd: exec.Command("deckhand", args...)}
	p.Stderr = io.MultiWriter(t.Output(), &p.log)
	stdout, err := p.StdoutPipe()
	check(t, err)
	check(t, p.Start())
	t.Cleanup(p.kill)
	lines := bufio.NewReader(stdout)
	for !strings.Contains(p.banner, "Ctrl+C") {
		line, err := lines.ReadString('\n')
		check(t, err)
		p.banner += line
	}
	link := printedLink.FindStringSubmatch(p.banner)
	if link == nil {
		t.Fatalf("no link in %q", p.banner)
	}
	p.stdout = lines
	p.base = link[1]
	p.hostKey = link[2]
	return p
}

// kill is kill -9. The process may have ended already.
func (p *process) kill() {
	_ = p.Process.Kill()
	_ = p.Wait()
}

func (p *process) newTable(hostKey string) (wire.Pass, error) {
	return servertest.Post[wire.Pass](p.base+"api/tables", wire.NewTable{
		Owner: owner, HostKey: hostKey, Game: games.All[0].Info().ID,
	})
}

func TestASignalStopsTheServerCleanly(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send these signals")
	}
	for signal, drain := range map[os.Signal]string{os.Interrupt: "1h", syscall.SIGTERM: "0"} {
		p := startServer(t, "serve", "--data", t.TempDir(), "--drain", drain)
		pass, err := p.newTable("")
		check(t, err)
		gm, err := servertest.Sit(p.base, pass)
		check(t, err)
		check(t, p.Process.Signal(signal))
		if _, err := gm.Next(); websocket.CloseStatus(err) != websocket.StatusGoingAway {
			t.Errorf("%v: the socket got %v", signal, err)
		}
		last, _ := io.ReadAll(p.stdout)
		if err := p.Wait(); err != nil || !strings.Contains(string(last), "has stopped") {
			t.Errorf("%v: ended with %v, printing %q", signal, err, last)
		}
	}
}

func TestSIGTERMFailsReadinessWhilePlayGoesOn(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send these signals")
	}
	p := startServer(t, "--data", t.TempDir(), "--drain", "1h", "--metrics-addr", "127.0.0.1:0")
	pass, err := p.newTable("")
	check(t, err)
	gm, err := servertest.Sit(p.base, pass)
	check(t, err)
	before, _ := get(t, p.base+"readyz")
	check(t, p.Process.Signal(syscall.SIGTERM))
	p.waitForLog(t, "(draining)")
	if during, _ := get(t, p.base+"readyz"); before != http.StatusOK || during != http.StatusServiceUnavailable {
		t.Errorf("readiness went from %d to %d", before, during)
	}
	_, err = gm.Do(wire.Ask{Type: wire.AskChat, Text: "Still here"})
	check(t, err)
	_, metrics := get(t, p.waitForLog(t, `(http://\S+/metrics)`))
	wantText(t, metrics, []string{"deckhand_connections 1\n", "deckhand_step_seconds_count"}, nil)

	check(t, p.Process.Signal(syscall.SIGTERM))
	if _, err := gm.Next(); websocket.CloseStatus(err) != websocket.StatusGoingAway {
		t.Errorf("the socket got %v", err)
	}
	check(t, p.Wait())
}

func TestTablesGoInTheUsersDataFolder(t *testing.T) {
	home := t.TempDir()
	for _, name := range []string{"HOME", "XDG_DATA_HOME", "AppData"} {
		t.Setenv(name, home)
	}
	p := startServer(t)
	if _, err := os.Stat(filepath.Join(defaultDataFolder(), store.File)); err != nil || !strings.Contains(p.banner, home) {
		t.Errorf("%v; it printed %q", err, p.banner)
	}
}

func TestASecondServerIsToldWhyNot(t *testing.T) {
	data := t.TempDir()
	addr := strings.Trim(strings.TrimPrefix(startServer(t, "--data", data).base, "http:"), "/")
	for words, args := range map[string][]string{
		"is already in use":       {"--addr", addr, "--data", t.TempDir()},
		"another Deckhand server": {"--addr", "127.0.0.1:0", "--data", data},
	} {
		var stderr strings.Builder
		status := Main(t.Context(), args, io.Discard, &stderr)
		if status != exitFailed || !strings.Contains(stderr.String(), words) {
			t.Errorf("exit %d with %q, want %q", status, &stderr, words)
		}
	}
}

func TestAReachableServerKeepsItsHostKey(t *testing.T) {
	args := []string{"--data", t.TempDir(), "--public-url", "https://cards.example/play"}
	first := startServer(t, args...)
	_, err := first.newTable("")
	if err == nil || !strings.Contains(first.banner, "https://cards.example/play/#/host/"+first.hostKey) {
		t.Errorf("a table without the key gave %v; it printed %q", err, first.banner)
	}
	first.kill()

	second := startServer(t, args...)
	_, err = second.newTable(first.hostKey)
	check(t, err)
	second.kill()

	_, err = startServer(t, append(args, "--open")...).newTable("")
	check(t, err)
}

func TestLANListensEverywhereUnlessAnAddressIsGiven(t *testing.T) {
	for given, want := range map[bool]string{false: ":8484", true: "127.0.0.1:8484"} {
		o := serveOptions{addr: "127.0.0.1:8484", storage: storage{data: "data"}, lan: true}
		if err := o.resolve(given); err != nil || o.addr != want {
			t.Errorf("listens on %s, want %s: %v", o.addr, want, err)
		}
	}
}
