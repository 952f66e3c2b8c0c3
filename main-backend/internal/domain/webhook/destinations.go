package webhook

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const maxURLLength = 2048

var (
	// globalIPv6 is all that has been given out for the internet. Loopback, local, multicast and NAT64 addresses are outside it.
	globalIPv6 = netip.MustParsePrefix("2000::/3")

	notPublic = []netip.Prefix{
		netip.MustParsePrefix("0.0.0.0/8"),        // This host.
		netip.MustParsePrefix("10.0.0.0/8"),       // Private.
		netip.MustParsePrefix("100.64.0.0/10"),    // Shared by a carrier or a cloud.
		netip.MustParsePrefix("127.0.0.0/8"),      // Loopback.
		netip.MustParsePrefix("168.63.129.16/32"), // Azure's services for a host.
		netip.MustParsePrefix("169.254.0.0/16"),   // Link-local, with the clouds' metadata.
		netip.MustParsePrefix("172.16.0.0/12"),    // Private.
		netip.MustParsePrefix("192.0.0.0/24"),     // For protocols.
		netip.MustParsePrefix("192.168.0.0/16"),   // Private.
		netip.MustParsePrefix("198.18.0.0/15"),    // For benchmarks, and used like a private network.
		netip.MustParsePrefix("224.0.0.0/4"),      // Multicast.
		netip.MustParsePrefix("240.0.0.0/4"),      // Reserved, and broadcast.
		netip.MustParsePrefix("2001::/23"),        // For protocols. Teredo carries an IPv4 address.
		netip.MustParsePrefix("2002::/16"),        // 6to4 does so too.
	}
)

// Destinations says where a webhook may go. Sellers choose the address, so it must never lead into the marketplace's own network.
type Destinations struct {
	// StandIn, if set, is one address that is allowed whatever it is, also without TLS.
	StandIn netip.AddrPort
}

// Allow is asked about each address just before it is dialled, because a name can change its address at any time.
func (d Destinations) Allow(to netip.AddrPort) bool {
	return d.StandIn.IsValid() && to == d.StandIn || isPublic(to.Addr())
}

func isPublic(address netip.Addr) bool {
	address = address.Unmap()
	return (address.Is4() || globalIPv6.Contains(address)) &&
		!slices.ContainsFunc(notPublic, func(network netip.Prefix) bool { return network.Contains(address) })
}

// CheckURL refuses what can be seen to be wrong without looking up a name.
func (d Destinations) CheckURL(address string) error {
	parsed, err := url.Parse(address)
	switch {
	case len(address) > maxURLLength:
		return fmt.Errorf("must have at most %d characters", maxURLLength)
	case err != nil || parsed.Hostname() == "" || !validPort(parsed.Port()) || strings.ContainsFunc(address, unicode.IsSpace):
		return errors.New("must be an https address")
	case parsed.User != nil || parsed.Fragment != "":
		return errors.New("must have no user name, password or fragment")
	case parsed.Scheme == "http" && d.StandIn.IsValid() && parsed.Host == d.StandIn.String():
		return nil
	case parsed.Scheme != "https":
		return errors.New("must be an https address")
	case !mayBePublic(parsed.Hostname()):
		return errors.New("must be a public address")
	}
	return nil
}

func validPort(port string) bool {
	number, err := strconv.ParseUint(port, 10, 16)
	return port == "" || err == nil && number > 0
}

func mayBePublic(host string) bool {
	if address, err := netip.ParseAddr(host); err == nil {
		return isPublic(address)
	}
	name := strings.ToLower(strings.TrimSuffix(host, "."))
	dot := strings.LastIndexByte(name, '.')
	return dot > 0 && !slices.Contains([]string{"localhost", "local", "internal"}, name[dot+1:])
}
