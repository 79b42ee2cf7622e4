package server

import (
	"net/netip"
	"strings"
	"testing"
)

func TestLinksUseTheAddressThatOthersCanReach(t *testing.T) {
	for _, c := range []struct {
		listening, lan, want string
		local                bool
	}{
		{"127.0.0.1:8484", "192.168.1.5", "http://127.0.0.1:8484/#/x", true},
		{"[::1]:8484", "192.168.1.5", "http://[::1]:8484/#/x", true},
		{"[::]:80", "192.168.1.5", "http://192.168.1.5:80/#/x", false},
		{"0.0.0.0:8484", "", "http://127.0.0.1:8484/#/x", true},
		{"10.0.0.7:8484", "192.168.1.5", "http://10.0.0.7:8484/#/x", false},
	} {
		address := Address{Listening: netip.MustParseAddrPort(c.listening), FindLAN: func() (netip.Addr, bool) {
			addr, err := netip.ParseAddr(c.lan)
			return addr, err == nil
		}}
		link := address.Link("#/x")
		if link.URL != c.want || link.Local != c.local {
			t.Errorf("on %s the link is %s, local %v", c.listening, link.URL, link.Local)
		}
		// A code is square, and starts with a finder pattern.
		hasFinder := strings.HasPrefix(link.QR[0], "11111110") && strings.HasPrefix(link.QR[2], "10111010")
		if len(link.QR) != len(link.QR[0]) || !hasFinder {
			t.Errorf("the code is %v", link.QR)
		}
	}
}

func TestAHomeNetworkOutranksOtherInterfaces(t *testing.T) {
	above := 100
	for _, candidate := range []string{
		"wlan0 192.168.1.5", "eth0 203.0.113.9", "eth0 2001:db8::1", "docker0 172.17.0.1", "lo 127.0.0.1",
	} {
		name, addr, _ := strings.Cut(candidate, " ")
		rank := lanRank(name, netip.MustParseAddr(addr))
		if rank >= above {
			t.Errorf("%s ranks %d, not below %d", candidate, rank, above)
		}
		above = rank
	}
	if above != 0 || lanRank("en0", netip.MustParseAddr("fe80::1")) != 0 {
		t.Error("an address that no phone can reach has a rank")
	}
}

func TestAnInvalidPublicURLIsRefused(t *testing.T) {
	for _, text := range []string{
		"cards.example", "ftp://cards.example", "https://", "https://me@cards.example", "https://cards.example/?a=1",
	} {
		if u, err := ParsePublicURL(text); err == nil {
			t.Errorf("%s was read as %s", text, u)
		}
	}
}
