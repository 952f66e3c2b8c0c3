// Package pages serves the pages of customers, sellers and operators. They are static files that call the API.
package pages

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"strings"
	"time"

	"lastcall/main-backend/internal/adapters/paymentclient"
	"lastcall/platform/setting"
	"lastcall/platform/web"
)

//go:embed assets page.html
var files embed.FS

var pageTemplate = template.Must(template.ParseFS(files, "page.html"))

// Site is the three pages, the terms and the privacy notice.
type Site struct {
	Config   Config
	Web      web.Config
	Payments paymentclient.Config
}

// Register adds the pages and their files, unless they are turned off.
func (s *Site) Register(server *web.Server) error {
	if !s.Config.Enabled {
		return nil
	}
	return errors.Join(
		s.addPage(server, "/", "customer", withPortOne(s.Config)),
		s.addPage(server, "/seller", "seller", ownCodeOnly(s.Config.PaymentURL)),
		s.addPage(server, "/operator", "operator", ownCodeOnly()),
		s.addPage(server, "/terms", "legal", ownCodeOnly()),
		s.addPage(server, "/privacy", "legal", ownCodeOnly()),
		s.addPage(server, "/offline", "offline", ownCodeOnly()),
		addAssets(server),
		addRelay(server, s.Payments.URL),
	)
}

func (s *Site) addPage(server *web.Server, path, name, policy string) error {
	var page bytes.Buffer
	err := pageTemplate.Execute(&page, struct {
		Name                          string
		PublicURL, PaymentURL, SDKURL setting.URL
		Installable                   bool
	}{name, s.Web.PublicURL, s.Config.PaymentURL, s.Config.SDKURL, name == "customer" || name == "seller"})
	server.Mount(http.MethodGet, path, file(name+".html", page.Bytes(), policy))
	return err
}

// addAssets also serves the service worker at the root, which is its scope. Its last line changes with any file,
// and a browser then renews its copy of the offline page.
func addAssets(server *web.Server) error {
	all := sha256.New()
	err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := files.ReadFile(path)
		if all.Write(content); strings.HasPrefix(path, "assets/") {
			server.Mount(http.MethodGet, "/"+path, file(path, content, ownCodeOnly()))
		}
		return err
	})
	worker, missing := files.ReadFile("assets/offline/service-worker.js")
	server.Mount(http.MethodGet, "/service-worker.js", file("service-worker.js", fmt.Appendf(worker, "// %x\n", all.Sum(nil)), ownCodeOnly()))
	return errors.Join(err, missing)
}

// file has browsers ask each time whether their copy is current, so that no page runs with the last release's modules.
func file(name string, content []byte, policy string) http.HandlerFunc {
	tag := fmt.Sprintf(`"%x"`, sha256.Sum256(append([]byte(policy), content...)))
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", tag)
		w.Header().Set("Content-Security-Policy", policy)
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	}
}
