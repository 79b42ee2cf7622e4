package cli

import (
	"net"
	"net/netip"
	"strings"
	"testing"
)

func TestTheBrowserOpensOnlyForAPersonAtTheScreen(t *testing.T) {
	for _, c := range []struct {
		what      string
		launch    launch
		variables string
		opens     bool
	}{
		{"a double-click on Windows", launch{system: "windows", terminal: true, noArgs: true}, "", true},
		{"a double-click on macOS", launch{system: "darwin", terminal: true, noArgs: true}, "", true},
		{"a double-click on Linux", launch{system: "linux", noArgs: true}, "WAYLAND_DISPLAY", true},
		{"a terminal on a desktop", launch{system: "linux", terminal: true}, "DISPLAY", true},
		{"a script or a test", launch{system: "linux"}, "DISPLAY", false},
		{"a container", launch{system: "linux", terminal: true, noArgs: true}, "", false},
		{"a user's service", launch{system: "linux", noArgs: true, service: true}, "DISPLAY", false},
		{"a Windows service", launch{system: "windows", noArgs: true}, "", false},
		{"a remote login", launch{system: "darwin", terminal: true, noArgs: true}, "SSH_CONNECTION", false},
		{"a build machine", launch{system: "linux", noArgs: true}, "DISPLAY CI", false},
	} {
		set := map[string]string{}
		for name := range strings.FieldsSeq(c.variables) {
			set[name] = "1"
		}
		c.launch.getenv = func(name string) string { return set[name] }
		if c.launch.onDesktop() != c.opens {
			t.Errorf("%s: want %v", c.what, c.opens)
		}
	}
}

func TestAGMIsNotStoppedByATakenPort(t *testing.T) {
	other, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	defer other.Close()
	taken := netip.MustParseAddrPort(other.Addr().String())
	ours, err := listenOnFreePort(taken)
	check(t, err)
	defer ours.Close()
	if got := netip.MustParseAddrPort(ours.Addr().String()); got.Addr() != taken.Addr() || got.Port() <= taken.Port() {
		t.Errorf("beside %s it took %s", taken, got)
	}
}
