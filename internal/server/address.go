package server

import (
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"rsc.io/qr"

	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// Address is where a server listens, and where people find it.
type Address struct {
	Listening netip.AddrPort
	// Public comes from ParsePublicURL, and is nil without a proxy or a tunnel.
	Public *url.URL
	// OwnTunnel is set when Public is the address of a tunnel that the server has started itself.
	OwnTunnel bool
	// WiFi is the address on its network that a server on loopback has been opened to, if any.
	WiFi netip.Addr
	// FindLAN gives this computer's address on its network. It defaults to reading the interfaces.
	FindLAN func() (netip.Addr, bool)
}

// ParsePublicURL reads the address that players use. Its path comes out ending in a slash.
func ParsePublicURL(text string) (*url.URL, error) {
	u, err := url.Parse(text)
	if err != nil || !isPlainWebURL(u) {
		return nil, fmt.Errorf("%q is not an address like https://example.org or https://example.org/deckhand", text)
	}
	return &url.URL{Scheme: u.Scheme, Host: plainHost(u), Path: strings.TrimRight(u.Path, "/") + "/"}, nil
}

// isPlainWebURL is whether a URL is http or https, and has nothing but a host and a path.
func isPlainWebURL(u *url.URL) bool {
	isWeb := u.Scheme == "http" || u.Scheme == "https"
	hasExtras := u.User != nil || u.RawQuery != "" || u.Fragment != ""
	return isWeb && u.Hostname() != "" && !hasExtras
}

// plainHost is a URL's host as a browser writes it in Origin: in lower case, and without a default port.
func plainHost(u *url.URL) string {
	defaultPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return strings.TrimSuffix(strings.ToLower(u.Host), defaultPort)
}

// Reachable is whether other computers can reach the server.
func (a Address) Reachable() bool {
	return a.Public != nil || a.WiFi.IsValid() || !a.Listening.Addr().IsLoopback()
}

// Local is the address to open on the server's own computer.
func (a Address) Local() string {
	if a.Listening.Addr().IsUnspecified() {
		return a.urlAt(netip.AddrFrom4([4]byte{127, 0, 0, 1}))
	}
	return a.urlAt(a.Listening.Addr())
}

// Base is the URL that every link starts with. It is not cached, since a laptop can change networks.
func (a Address) Base() (base string, onlyLocal bool) {
	if a.Public != nil {
		return a.Public.String(), isLocalName(a.Public.Hostname())
	}
	if a.onWiFi() {
		return a.urlAt(a.WiFi), false
	}
	if !a.Listening.Addr().IsUnspecified() {
		return a.Local(), a.Listening.Addr().IsLoopback()
	}
	if lan, found := a.lan(); found {
		return a.urlAt(lan), false
	}
	return a.Local(), true
}

// SharedBase is the address that links in notices start with. It is empty while others cannot reach the server.
func (s *Server) SharedBase() string {
	base, onlyLocal := s.address.Load().Base()
	if onlyLocal {
		return ""
	}
	return base
}

func (a Address) lan() (netip.Addr, bool) {
	if a.FindLAN != nil {
		return a.FindLAN()
	}
	return findLAN()
}

// onWiFi is whether the computer is still on the network that it was opened to.
func (a Address) onWiFi() bool {
	if !a.WiFi.IsValid() {
		return false
	}
	lan, _ := a.lan()
	return lan == a.WiFi
}

func (a Address) urlAt(addr netip.Addr) string {
	return "http://" + netip.AddrPortFrom(addr.Unmap(), a.Listening.Port()).String() + "/"
}

// Link turns a URL fragment into a whole link, with its QR code.
func (a Address) Link(fragment string) wire.Link {
	base, local := a.Base()
	link := wire.Link{URL: base + fragment, Local: local}
	// A link too long for a code is still a link.
	if code, err := qr.Encode(link.URL, qr.M); err == nil {
		for y := range code.Size {
			row := slices.Repeat([]byte{'0'}, code.Size)
			for x := range row {
				if code.Black(x, y) {
					row[x] = '1'
				}
			}
			link.QR = append(link.QR, string(row))
		}
	}
	return link
}

func (a Address) prefix() string {
	if a.Public == nil {
		return ""
	}
	return strings.TrimSuffix(a.Public.Path, "/")
}

// acceptsHost guards a server on loopback against DNS rebinding, where a web page points its own name at 127.0.0.1.
func (a Address) acceptsHost(host string) bool {
	name := (&url.URL{Host: strings.ToLower(host)}).Hostname()
	if !a.Listening.Addr().IsLoopback() {
		return true
	}
	isPublicName := a.Public != nil && name == a.Public.Hostname()
	isWiFiAddress := a.WiFi.IsValid() && name == a.WiFi.String()
	return isLocalName(name) || isPublicName || isWiFiAddress
}

func isLocalName(name string) bool {
	if addr, err := netip.ParseAddr(name); err == nil {
		return addr.IsLoopback()
	}
	return name == "localhost" || strings.HasSuffix(name, ".localhost")
}

// acceptsOrigin lets in the server's own page, and programs, which send no Origin.
func (a Address) acceptsOrigin(origin, host string) bool {
	if origin == "" {
		return true
	}
	u, err := url.Parse(origin)
	if err != nil || u.Host == "" {
		return false
	}
	isPublicPage := a.Public != nil && u.Scheme == a.Public.Scheme && plainHost(u) == a.Public.Host
	return strings.EqualFold(u.Host, host) || isPublicPage
}

// virtualPrefixes start the names of interfaces that lead to containers, virtual machines and VPNs, not to phones.
var virtualPrefixes = []string{
	"docker", "br-", "bridge", "veth", "virbr", "cni", "flannel", "podman", "lxc", "lxd",
	"vmnet", "vmware", "vbox", "virtualbox", "tun", "tap", "utun", "wg", "tailscale", "zt",
}

// findLAN returns this computer's address on its network. It only reads the interfaces, and sends nothing.
func findLAN() (netip.Addr, bool) {
	interfaces, _ := net.Interfaces() // with none, links say that they are local
	var best netip.Addr
	bestRank := 0
	for _, in := range interfaces {
		if in.Flags&net.FlagUp == 0 {
			continue
		}
		addrs, _ := in.Addrs()
		for _, addr := range addrs {
			prefix, _ := netip.ParsePrefix(addr.String()) // an invalid one ranks 0
			if rank := lanRank(in.Name, prefix.Addr()); rank > bestRank {
				best = prefix.Addr()
				bestRank = rank
			}
		}
	}
	return best, bestRank > 0
}

// lanRank is higher the likelier it is that a phone can reach an address, and 0 if none can.
func lanRank(interfaceName string, addr netip.Addr) int {
	if !addr.IsGlobalUnicast() {
		return 0
	}
	rank := 1
	if addr.IsPrivate() {
		rank++
	}
	if addr.Is4() {
		rank += 2
	}
	startsName := func(prefix string) bool { return strings.HasPrefix(strings.ToLower(interfaceName), prefix) }
	if !slices.ContainsFunc(virtualPrefixes, startsName) {
		rank += 4
	}
	return rank
}
