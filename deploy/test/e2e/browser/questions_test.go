//go:build browser

package browser

import (
	"iter"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	h "lastcall/deploy/test/e2e/harness"
)

// questions are the browser's own, such as whether to leave a page. One that a test has not announced fails it.
type questions struct {
	guard   sync.Mutex
	answers []bool
	asked   []string
}

func (b *tab) answerQuestions(events iter.Seq2[page.EventJavascriptDialogOpening, error]) {
	for question, err := range events {
		if err != nil {
			return
		}
		b.guard.Lock()
		yes := true
		if b.asked = append(b.asked, string(question.Type)+": "+question.Message); len(b.answers) > 0 {
			yes, b.answers = b.answers[0], b.answers[1:]
		} else {
			b.note(chromedp.ConsoleMessage{Type: chromedp.ConsoleError, Text: "an unexpected question: " + question.Message})
		}
		b.guard.Unlock()
		_, _ = chromedp.Call(b.ctx, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: yes}) // The test may be over.
	}
}

// isAsked does something that makes the browser ask, and answers.
func (b *tab) isAsked(text string, yes bool, cause func()) {
	b.t.Helper()
	b.guard.Lock()
	b.answers, b.asked = []bool{yes}, nil
	b.guard.Unlock()
	cause()
	h.Eventually(b.t, func(t *assert.CollectT) {
		b.guard.Lock()
		defer b.guard.Unlock()
		assert.Contains(t, strings.Join(b.asked, "\n"), text)
	})
}
