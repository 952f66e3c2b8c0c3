package push

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"lastcall/main-backend/internal/domain/webhook"
)

// Services are those that the installation pushes through.
type Services struct {
	// WebPushKey is the public key that browsers subscribe with. It is empty if Web Push is off.
	WebPushKey string
	FCM        bool
	// Hosts are the browsers' push services. One that starts with "*." stands for every name below it.
	Hosts []string
	// Destinations is the rule for every address that a user has chosen.
	Destinations webhook.Destinations
}

// CheckEndpoint admits only the known push services, since anyone can register an endpoint.
func (s Services) CheckEndpoint(endpoint string) error {
	if err := s.Destinations.CheckURL(endpoint); err != nil {
		return err
	}
	parsed, err := url.Parse(endpoint)
	if err != nil || parsed.Scheme == "http" { // CheckURL allows http only for the stand-in.
		return err
	}
	host := strings.TrimSuffix(strings.ToLower(parsed.Host), ":443")
	matches := func(known string) bool {
		suffix, wild := strings.CutPrefix(known, "*.")
		return host == known || wild && strings.HasSuffix(host, "."+suffix)
	}
	if !slices.ContainsFunc(s.Hosts, matches) {
		return fmt.Errorf("must be at a known push service, which %s is not", host)
	}
	return nil
}
