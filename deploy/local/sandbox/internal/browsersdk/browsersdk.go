// Package browsersdk stands in for PortOne's browser SDK and the payment window that it opens.
package browsersdk

import (
	"embed"
	"net/http"
)

//go:embed v2
var files embed.FS

// Mount serves the SDK at the path that it has on PortOne's CDN. The window pays through /sandbox/pay.
func Mount(mux *http.ServeMux) {
	mux.Handle("GET /v2/", http.FileServerFS(files))
}
