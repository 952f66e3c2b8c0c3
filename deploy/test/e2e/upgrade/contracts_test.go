//go:build upgrade

package upgrade

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/oasdiff/oasdiff/checker"
	"github.com/oasdiff/oasdiff/diff"
	"github.com/oasdiff/oasdiff/load"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/install"
	h "lastcall/deploy/test/e2e/harness"
)

// servedDocument asks the running service, since the first release has no API documents in git.
func servedDocument(t *testing.T, w *h.IsolatedWorld, service devstack.Service) *openapi3.T {
	text := h.Must(api.Get[json.RawMessage](t.Context(), w.Client, w.URLOf(service)+"/openapi.json"))(t)
	return h.Must(openapi3.NewLoader().LoadFromData(text))(t)
}

func currentDocument(t *testing.T, service devstack.Service) *openapi3.T {
	return h.Must(openapi3.NewLoader().LoadFromFile(checkout(t, "docs", "openapi", string(service)+".yaml")))(t)
}

// breakingChanges has oasdiff's errors and its warnings.
func breakingChanges(t *testing.T, old, current *openapi3.T) (found []string) {
	report, sources, err := diff.GetWithOperationsSourcesMap(diff.NewConfig(), &load.SpecInfo{Spec: old}, &load.SpecInfo{Spec: current})
	require.NoError(t, err)
	for _, change := range checker.CheckBackwardCompatibility(checker.NewConfig(checker.GetAllChecks()), report, sources) {
		found = append(found, fmt.Sprintf("%s %s %s: %s",
			change.GetId(), change.GetOperation(), change.GetPath(), change.GetUncolorizedText(checker.NewDefaultLocalizer())))
	}
	return found
}

func TestTheAPIDocumentsOnlyGrow(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		w := h.Released(t, r.commit)
		var found []string
		for _, service := range devstack.Services {
			found = append(found, breakingChanges(t, servedDocument(t, w, service), currentDocument(t, service))...)
		}
		assertOnly(t, r.breaks, found)
	})
}

// Each service's contract test holds its payloads to today's examples. So those must keep all that the old ones have.
func TestTheEventsOnlyGrow(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		const folder = "docs/contracts/events"
		source := filepath.Join(h.Must(install.SourceAt(t.Context(), r.commit))(t), folder)
		examples := h.Must(os.ReadDir(source))(t)
		require.NotEmpty(t, examples)
		for _, example := range examples {
			old := parse(t, h.Must(os.ReadFile(filepath.Join(source, example.Name())))(t))
			current := parse(t, h.Must(os.ReadFile(checkout(t, folder, example.Name())))(t))
			assert.Empty(t, losses(example.Name(), old, current))
		}
	})
}

func TestABreakInADocumentIsSeen(t *testing.T) {
	t.Parallel()
	for want, change := range map[string]func(*openapi3.T){
		"api-path-removed-without-deprecation": func(d *openapi3.T) { d.Paths.Delete("/api/v1/checkouts") },
		"response-required-property-removed":   func(d *openapi3.T) { delete(d.Components.Schemas["Checkout"].Value.Properties, "payment_id") },
		"request-property-became-required": func(d *openapi3.T) {
			request := d.Components.Schemas["CheckoutRequest"].Value
			request.Required = append(request.Required, "redirect_url")
		},
	} {
		changed := currentDocument(t, devstack.PaymentBackend)
		change(changed)
		assert.Contains(t, strings.Join(breakingChanges(t, currentDocument(t, devstack.PaymentBackend), changed), "\n"), want)
	}
}
