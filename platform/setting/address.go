package setting

import (
	"errors"
	"net/url"
	"strings"
)

// URL is an http or https address to which a path can be added: it has no query, and no slash at its end.
type URL string

// UnmarshalText reads the address from a setting. Its error quotes nothing, since a password may have been pasted there.
func (u *URL) UnmarshalText(text []byte) error {
	parsed, err := url.Parse(string(text))
	if err != nil || (parsed.Scheme != "http" && parsed.Scheme != "https") || parsed.Hostname() == "" || strings.ContainsAny(string(text), "?#@;,") {
		return errors.New("must be an address such as https://example.com")
	}
	host := strings.TrimSuffix(strings.ToLower(parsed.Host), defaultPorts[parsed.Scheme])
	*u = URL(parsed.Scheme + "://" + host + strings.TrimRight(parsed.EscapedPath(), "/"))
	return nil
}

// defaultPorts are dropped because browsers leave them out of an origin.
var defaultPorts = map[string]string{"http": ":80", "https": ":443"}

// Join adds a path that starts with a slash.
func (u URL) Join(path string) string { return string(u) + path }

// Origin drops the path.
func (u URL) Origin() Origin {
	scheme, rest, _ := strings.Cut(string(u), "://")
	host, _, _ := strings.Cut(rest, "/")
	return Origin(scheme + "://" + host)
}

// Origin is a scheme and a host, as a browser writes them.
type Origin string

// UnmarshalText reads the origin from a setting.
func (o *Origin) UnmarshalText(text []byte) error {
	var address URL
	if err := address.UnmarshalText(text); err != nil || string(address) != string(address.Origin()) {
		return errors.New("must be an origin such as https://example.com, without a path")
	}
	*o = address.Origin()
	return nil
}

// Origins is a list of them.
type Origins []Origin

// Strings is for code that knows nothing of settings.
func (o Origins) Strings() []string {
	list := make([]string, len(o))
	for i, origin := range o {
		list[i] = string(origin)
	}
	return list
}
