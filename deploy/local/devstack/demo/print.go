package demo

import (
	"bytes"
	"fmt"
	"io"
	"regexp"

	"lastcall/deploy/local/devstack/api"
)

const maxBodyRunes = 360

var (
	secretField = regexp.MustCompile(`("\w*(?:token|secret)"):"[^"]*"`)
	longList    = regexp.MustCompile(`("(?:hours|timeline)"):\[[^\]]*\]`)
	address     = regexp.MustCompile(`("store_address"):\{[^}]*\}`)
)

func printExchange(out io.Writer, e api.Exchange) {
	fmt.Fprintf(out, "> %s %s %s\n< %d %s\n", e.Method, e.URL, abridge(e.Sent), e.Status, abridge(e.Body))
}

// abridge keeps a body to a few lines, without its secrets.
func abridge(body []byte) string {
	body = secretField.ReplaceAll(bytes.TrimSpace(body), []byte(`$1:"…"`))
	body = address.ReplaceAll(body, []byte(`$1:{…}`))
	text := []rune(string(longList.ReplaceAll(body, []byte(`$1:[…]`))))
	if len(text) > maxBodyRunes {
		return string(text[:maxBodyRunes]) + "…"
	}
	return string(text)
}
