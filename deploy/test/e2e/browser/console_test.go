//go:build browser

package browser

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	h "lastcall/deploy/test/e2e/harness"
)

// console keeps a tab's errors: uncaught exceptions, breaches of the content security policy and failed requests.
type console struct {
	mu       sync.Mutex
	errors   []string
	refusals []refusal
}

type refusal struct {
	status int
	path   string
}

func (c *console) watch(messages iter.Seq2[chromedp.ConsoleMessage, error]) {
	for message, err := range messages {
		if err != nil {
			return
		}
		c.note(message)
	}
}

func (c *console) note(message chromedp.ConsoleMessage) {
	c.mu.Lock()
	defer c.mu.Unlock()
	isExpected := message.Source == "network" && slices.ContainsFunc(c.refusals, func(r refusal) bool {
		return strings.Contains(message.URL, r.path) && strings.Contains(message.Text, fmt.Sprint("status of ", r.status))
	})
	if (message.Type == chromedp.ConsoleError || message.IsException()) && !isExpected {
		c.errors = append(c.errors, message.Text+" at "+message.URL)
	}
}

// expectRefusal excuses the line that Chromium logs for a refusal which the test provokes.
func (c *console) expectRefusal(status int, path string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.refusals = append(c.refusals, refusal{status, path})
}

func (c *console) takeErrors() (taken []string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	taken, c.errors = c.errors, nil
	return taken
}

func TestAnInlineScriptIsRefusedAndWouldFailAJourney(t *testing.T) {
	w := h.Shared(t)
	b := openTab(t, desktop, w.MainURL)
	b.sees("Good food, before closing time")

	ran := h.Must(evaluate[bool](b, `() => {
		document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
		return "ran" in window;
	}`))(t)

	assert.False(t, ran)
	h.Eventually(t, func(t *assert.CollectT) {
		assert.Contains(t, strings.Join(b.takeErrors(), "\n"), "Content Security Policy")
	})
}
