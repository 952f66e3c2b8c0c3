package control

import (
	"net"
	"net/http"
	"net/url"
)

// guarded keeps out the other pages that are open in a developer's browser. They can send commands across origins,
// and could also read the answers by pointing a domain name of their own at this machine.
func guarded(next http.Handler) http.Handler {
	next = http.NewCrossOriginProtection().Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if name := (&url.URL{Host: r.Host}).Hostname(); name != "localhost" && net.ParseIP(name) == nil {
			http.Error(w, "call the control routes at localhost or an IP address", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}
