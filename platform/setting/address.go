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
	origin, path, ok := parseAddress(string(text))
	if !ok || !strings.HasPrefix(string(origin), "http://") && !strings.HasPrefix(string(origin), "https://") {
		return errors.New("must be an address such as https://example.com")
	}
	*u = URL(string(origin) + path)
	return nil
}

// Join adds a path that starts with a slash.
func (u URL) Join(path string) string { return string(u) + path }

// Origin drops the path.
func (u URL) Origin() Origin {
	scheme, rest, _ := strings.Cut(string(u), "://")
	host, _, _ := strings.Cut(rest, "/")
	return Origin(scheme + "://" + host)
}

// Origin is a scheme and a host, as a browser writes them. The scheme may be an app's own.
type Origin string

// UnmarshalText reads the origin from a setting.
func (o *Origin) UnmarshalText(text []byte) error {
	origin, path, ok := parseAddress(string(text))
	if !ok || path != "" {
		return errors.New("must be an origin such as https://example.com, without a path")
	}
	*o = origin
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

// defaultPorts are dropped because browsers leave them out of an origin.
var defaultPorts = map[string]string{"http": ":80", "https": ":443"}

func parseAddress(text string) (origin Origin, path string, ok bool) {
	parsed, err := url.Parse(text)
	if err != nil || parsed.Scheme == "" || parsed.Hostname() == "" || strings.ContainsAny(text, "?#@;,") {
		return "", "", false
	}
	host := strings.TrimSuffix(strings.ToLower(parsed.Host), defaultPorts[parsed.Scheme])
	return Origin(parsed.Scheme + "://" + host), strings.TrimRight(parsed.EscapedPath(), "/"), true
}
