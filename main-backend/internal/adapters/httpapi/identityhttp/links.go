package identityhttp

import (
	"net/url"
	"strings"
)

// PagesServed says whether there is a page to send a person to.
type PagesServed bool

// Navigation is embedded by the inputs of routes that people reach by a link.
type Navigation struct {
	Accept string `header:"Accept" hidden:"true"`
}

// showsPage reports whether the caller is a person in a browser, who would otherwise be shown JSON.
func (b Browsers) showsPage(n Navigation) bool {
	return bool(b.Pages) && strings.Contains(n.Accept, "text/html")
}

// withNews lets a page say what has happened on the way to it.
func withNews(address, name, value string) string {
	target, _ := url.Parse(address) // It is ours, or was checked when the sign-in began.
	query := target.Query()
	query.Set(name, value)
	target.RawQuery = query.Encode()
	return target.String()
}
