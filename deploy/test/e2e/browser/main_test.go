//go:build browser

// Package browser walks through the pages in headless Chromium. Run it with `make test-browser`.
package browser

import (
	"os"
	"os/exec"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	h "lastcall/deploy/test/e2e/harness"
)

// markup is typed wherever a person's words are shown. A page that parsed it would not show it letter for letter.
const markup = `<img src=x onerror=alert(1)>"&amp;`

func TestMain(m *testing.M) {
	h.PeopleUsePages = true
	h.Main(m)
}

func chromiumOptions(t *testing.T) []chromedp.ExecAllocatorOption {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findChromium(t)), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("use-fake-device-for-media-stream", true), chromedp.Flag("use-fake-ui-for-media-stream", true))
	// As root, Chromium starts only without its sandbox.
	return append(options, chromedp.Flag("no-sandbox", os.Geteuid() == 0))
}

func findChromium(t *testing.T) string {
	t.Helper()
	names := []string{"google-chrome", "chromium", "chromium-browser"}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	require.FailNow(t, "No browser", "Install Chromium: none of %v is on PATH.", names)
	return ""
}
