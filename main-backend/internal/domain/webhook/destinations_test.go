package webhook_test

import (
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/main-backend/internal/domain/webhook"
)

var withStandIn = webhook.Destinations{StandIn: netip.MustParseAddrPort("127.0.0.1:8002")}

func TestOnlyPublicAddressesAreAllowed(t *testing.T) {
	for allowed, addresses := range map[bool][]string{
		true: {
			"1.0.0.1", "9.255.255.255", "11.0.0.0", "100.63.255.255", "100.128.0.0", "172.15.255.255", "172.32.0.0", "223.255.255.255",
			"::ffff:11.0.0.0", "2400:cb00::1", "2001:200::1",
		},
		false: {
			"0.0.0.0", "0.1.2.3", "10.0.0.1", "100.64.0.0", "100.127.255.255", "127.0.0.1", "127.255.0.9", "168.63.129.16", "169.254.169.254",
			"172.16.0.0", "172.31.255.255", "192.0.0.192", "192.168.1.1", "198.19.0.1", "224.0.0.1", "240.0.0.1", "255.255.255.255",
			"::", "::1", "::10.0.0.1", "::ffff:127.0.0.1", "::ffff:10.0.0.1", "64:ff9b::a00:1", "64:ff9b:1::1", "2002:a00:1::", "2001::1",
			"fc00::1", "fd00:ec2::254", "fe80::1", "fe80::1%eth0", "2400:cb00::1%eth0", "fec0::1", "ff02::1",
		},
	} {
		for _, address := range addresses {
			assert.Equal(t, allowed, withStandIn.Allow(netip.AddrPortFrom(netip.MustParseAddr(address), 443)), address)
		}
	}
	assert.True(t, withStandIn.Allow(withStandIn.StandIn))
	assert.False(t, webhook.Destinations{}.Allow(withStandIn.StandIn))
	assert.False(t, webhook.Destinations{}.Allow(netip.AddrPort{}))
}

func TestAnAddressIsRefusedForWhatCanBeSeenInIt(t *testing.T) {
	for complaint, addresses := range map[string][]string{
		"": {"https://till.example.com", "HTTPS://Till.Example.com:8443/a?token=b", "https://11.0.0.1/", "https://[2400:cb00::1]/", "http://127.0.0.1:8002/a"},
		"must be an https address": {
			"", "till.example.com", "https:///a", "http://till.example.com", "ftp://till.example.com", "https://till.example.com:70000",
			"https://till.example.com/a b", "https://till.example.com/\x00", "http://127.0.0.1:8003/a",
		},
		"must be a public address": {
			"https://localhost/", "https://a.LOCALHOST./", "https://redis/", "https://db.internal/", "https://10.0.0.1/", "https://[::1]/", "https://2130706433/",
		},
		"must have no user name, password or fragment": {"https://a:b@till.example.com/", "https://till.example.com/#a", "http://127.0.0.1:8002@till.example.com/"},
		"must have at most 2048 characters":            {"https://till.example.com/" + strings.Repeat("a", 2048)},
	} {
		for _, address := range addresses {
			if err := withStandIn.CheckURL(address); complaint == "" {
				assert.NoError(t, err, address)
			} else {
				assert.EqualError(t, err, complaint, address)
			}
		}
	}
	assert.Error(t, webhook.Destinations{}.CheckURL("http://127.0.0.1:8002/a"))
}
