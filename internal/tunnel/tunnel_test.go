//go:build unix

package tunnel

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/tunnel/tunneltest"
)

var patient = Patience{Address: time.Minute, Connection: time.Minute}

func start(t *testing.T, script string) (*Tunnel, tunneltest.StandIn) {
	t.Helper()
	standIn := tunneltest.Install(t, script)
	tunnel, err := Start("http://127.0.0.1:8484")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(tunnel.Close)
	return tunnel, standIn
}

func wantAddress(t *testing.T, tunnel *Tunnel, patience Patience) {
	t.Helper()
	address, err := tunnel.Address(patience)
	if err != nil || address.String() != tunneltest.Address+"/" {
		t.Fatalf("got %v, %v", address, err)
	}
}

func wantError(t *testing.T, err error, ending string) {
	t.Helper()
	if err == nil || !strings.HasSuffix(err.Error(), ending) {
		t.Errorf("got %v, want it to end in %q", err, ending)
	}
}

func TestTheUsersOwnSettingsAreLeftOut(t *testing.T) {
	t.Setenv("TUNNEL_NAME", "my-own")
	tunnel, standIn := start(t, `[ -z "$TUNNEL_NAME" ] || exit 1`+"\n"+tunneltest.Works)
	wantAddress(t, tunnel, patient)
	const arguments = " tunnel --no-autoupdate --config= --grace-period=0s --url http://127.0.0.1:8484"
	if run := standIn.Runs()[0]; !strings.HasSuffix(run, arguments) || !tunnel.Connected() {
		t.Errorf("it was run as %q, and connected is %v", run, tunnel.Connected())
	}
}

func TestAnEarlyEndGivesTheLastError(t *testing.T) {
	const refused = `failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host`
	for script, ending := range map[string]string{
		tunneltest.Terms + "echo '" + refused + "' >&2; exit 1":                   refused,
		`log "ERR https://api.trycloudflare.com failed"; log "INF Bye"; exit 1`:   "api.trycloudflare.com failed",
		tunneltest.Banner + `log "ERR first"; printf 'no\033[2Jedge' >&2; exit 1`: "was: no [2Jedge",
		tunneltest.Terms + "exit 3":                                               "has stopped (exit status 3).",
		"exit 0":                                                                  "has stopped.",
	} {
		tunnel, _ := start(t, script)
		_, err := tunnel.Address(patient)
		wantError(t, err, ending)
	}
}

func TestAProgramThatPrintsNoAddressIsStopped(t *testing.T) {
	tunnel, standIn := start(t, tunneltest.Terms+tunneltest.Stay)
	pid := standIn.PID()
	_, err := tunnel.Address(Patience{Address: time.Millisecond})
	wantError(t, err, "no address in time. Check this computer’s connection, and try again.")
	if tunneltest.IsRunning(pid) {
		t.Error("it still runs")
	}
}

func TestAnAddressIsTakenWhenTheConnectionIsSlow(t *testing.T) {
	tunnel, _ := start(t, tunneltest.Banner+tunneltest.Stay)
	wantAddress(t, tunnel, Patience{Address: time.Minute, Connection: time.Millisecond})
	if tunnel.Connected() {
		t.Error("it is said to be connected")
	}
}

func TestOutputIsReadToTheEnd(t *testing.T) {
	const flood = "head -c 1000000 /dev/zero | tr '\\0' x >&2; echo >&2; yes 'now INF request' | head -n 20000\n"
	tunnel, _ := start(t, tunneltest.Banner+tunneltest.Connect+flood+`log "ERR the end"`)
	wantError(t, tunnel.Wait(), "was: the end")
}

func TestClosingEndsWhatAScriptHasStarted(t *testing.T) {
	const stubbornChild = `(trap '' TERM; exec sleep 60) >/dev/null 2>&1 &
echo $! > "$0.child"
`
	tunnel, standIn := start(t, stubbornChild+tunneltest.Banner+tunneltest.Connect+"wait")
	wantAddress(t, tunnel, patient)
	text, _ := os.ReadFile(standIn.Path + ".child")
	child, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil {
		t.Fatal(err)
	}
	tunnel.Close()
	tunneltest.Eventually(t, "the child ends", func() bool { return !tunneltest.IsRunning(child) })
}

func TestTheProgramIsFoundOffThePathOrExplained(t *testing.T) {
	standIn := tunneltest.Install(t, "")
	t.Setenv("PATH", t.TempDir())
	found, err := find([]string{t.TempDir(), filepath.Dir(standIn.Path)})
	if found != standIn.Path {
		t.Errorf("found %q, %v", found, err)
	}
	t.Chdir(filepath.Dir(standIn.Path))
	_, err = find([]string{"."})
	if err == nil || strings.Count(err.Error(), "\n") != 1 {
		t.Errorf("got %v, want two lines", err)
	}
	for system, words := range map[string]string{"windows": "winget", "darwin": "brew", "linux": "releases"} {
		if advice := howToInstall(system); !strings.Contains(advice, words) {
			t.Errorf("on %s: %s", system, advice)
		}
	}
}
