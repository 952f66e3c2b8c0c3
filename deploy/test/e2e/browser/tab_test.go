//go:build browser

package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	h "lastcall/deploy/test/e2e/harness"
)

const (
	journeyLimit = 10 * time.Minute
	maxTabStops  = 80
)

type screen struct {
	width, height int64
	userAgent     string
}

var (
	phone   = screen{360, 740, "Mozilla/5.0 (Linux; Android 15) Chrome Mobile"}
	desktop = screen{1280, 800, "Mozilla/5.0 (X11; Linux x86_64) Chrome"}
)

// tab is a browser of its own, used as a person would: by what the page says. Each step waits until it can be done.
type tab struct {
	console
	questions
	t      *testing.T
	ctx    context.Context
	screen screen
}

// openTab fails the test, when it ends, if the console has shown an error.
func openTab(t *testing.T, s screen, address string) *tab {
	t.Helper()
	ctx, stop := context.WithTimeout(context.WithoutCancel(t.Context()), journeyLimit)
	ctx, quit := chromedp.NewExecAllocator(ctx, chromiumOptions(t)...)
	t.Cleanup(func() {
		quit()
		stop()
	})
	return (&tab{t: t, ctx: ctx, screen: s}).beside(address)
}

// beside opens another tab of the same browser.
func (b *tab) beside(address string) *tab {
	t, s := b.t, b.screen
	t.Helper()
	ctx, _ := chromedp.NewContext(b.ctx)
	b = &tab{t: t, ctx: ctx, screen: s}
	t.Cleanup(func() { assert.Empty(t, b.takeErrors(), "the browser's console") })
	go b.watch(chromedp.Console(ctx))
	go b.answerQuestions(chromedp.Events(ctx, page.JavascriptDialogOpening))
	h.Must(chromedp.Call(ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: s.userAgent, AcceptLanguage: "en"}))(t)
	b.do(chromedp.EmulateViewport(s.width, s.height), chromedp.Navigate(address))
	return b
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	require.NoError(b.t, chromedp.Do(b.ctx, steps...))
}

// evaluate calls a function in the page.
func evaluate[T any](b *tab, function string, args ...string) (T, error) {
	list, _ := json.Marshal(append([]string{}, args...))
	return chromedp.Run(b.ctx, chromedp.Evaluate[T](fmt.Sprintf("(%s)(...%s)", function, list), chromedp.EvalAwaitPromise))
}

func await[T any](b *tab, function string, args ...string) (result T) {
	b.t.Helper()
	h.Eventually(b.t, func(t *assert.CollectT) { result = h.Must(evaluate[T](b, function, args...))(t) })
	return result
}

// sees waits for all of the texts, and checks that the page then fits the screen's width and passes inspect.
func (b *tab) sees(texts ...string) {
	b.t.Helper()
	width := await[int64](b, `(...texts) => {
		const missing = texts.filter((text) => !document.body.innerText.includes(text));
		if (missing.length > 0) throw new Error("no " + missing + " in:\n" + document.body.innerText);
		return document.documentElement.scrollWidth;
	}`, texts...)
	assert.LessOrEqual(b.t, width, b.screen.width, "the page scrolls sideways at %q", texts)
	b.inspect()
}

// seesNo waits until the text is gone from a view that has loaded.
func (b *tab) seesNo(text string) {
	b.t.Helper()
	await[bool](b, `(text) => {
		if (document.querySelector(".loading") || document.body.innerText.includes(text)) throw new Error(text + " is in:\n" + document.body.innerText);
		return true;
	}`, text)
}

// text waits for an element.
func (b *tab) text(selector string) string {
	b.t.Helper()
	return await[string](b, `(selector) => document.querySelector(selector).textContent`, selector)
}

// figure waits until one of a view's big numbers has the value.
func (b *tab) figure(label, value string) {
	b.t.Helper()
	await[bool](b, `(label, value) => {
		const shown = [...document.querySelectorAll("dt")].find((dt) => dt.textContent === label).nextSibling.textContent;
		if (shown !== value) throw new Error(label + " is " + shown + ", not " + value);
		return true;
	}`, label, value)
}

// findControl is a function of the page. It looks in the open dialog, if there is one, as a person would have to.
const findControl = `((name) => {
	const nameOf = (control) => (control.ariaLabel ?? (control.labels?.[0] ?? control).innerText).trim().split("\n")[0].replace(/ \*$/, "");
	const scope = document.querySelector("dialog[open]") ?? document;
	const found = [...scope.querySelectorAll("a, button, input, select, textarea, summary")].find((one) => one.checkVisibility() && nameOf(one) === name);
	if (!found || found.ariaBusy) throw new Error("no control named " + name + " is ready in:\n" + document.body.innerText);
	return found;
})`

// click presses the mouse on each control in turn. The page may be redrawn between the aim and the press,
// so a press that misses is swallowed and made again.
func (b *tab) click(names ...string) {
	b.t.Helper()
	for _, name := range names {
		for misses := 0; !b.hits(name); misses++ {
			require.Less(b.t, misses, 5, "the mouse does not reach "+name)
		}
	}
}

// aim scrolls to a control, and returns its middle.
func (b *tab) aim(name string) [2]float64 {
	b.t.Helper()
	return await[[2]float64](b, `(name) => {
		const control = `+findControl+`(name);
		control.scrollIntoView({ block: "center", inline: "center" });
		const { x, y, width, height } = control.getClientRects()[0];
		const at = [x + width / 2, y + height / 2];
		if (!control.contains(document.elementFromPoint(...at))) throw new Error(name + " is covered");
		if (document.querySelector(".loading")) throw new Error("the page is loading, and may yet move");
		dispatchEvent(new WheelEvent("wheel")); // Or the page would take so quick a hand for a slip.
		window.aimedAt = control;
		return at;
	}`, name)
}

func (b *tab) hits(name string) bool {
	b.t.Helper()
	at := b.aim(name)
	await[bool](b, `() => {
		const control = window.aimedAt ?? document.createElement("a");
		window.aim?.abort();
		window.aim = new AbortController();
		addEventListener("click", (event) => {
			if (control.contains(event.target)) return window.aim.abort();
			event.preventDefault();
			event.stopImmediatePropagation();
		}, { capture: true, signal: window.aim.signal });
		return true;
	}`)
	b.do(chromedp.MouseClickXY(at[0], at[1]))
	return await[bool](b, `async () => {
		// A busy Chromium holds hashchange back after a click. The next step would then act on the view that is being left.
		if (location.hash && history.state === null) await new Promise((resolve) => setTimeout(resolve));
		return window.aim?.signal.aborted ?? true; // A new page has no aim.
	}`)
}

// fill replaces the text of fields, given as a label and a text in turn.
func (b *tab) fill(pairs ...string) {
	b.t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		await[bool](b, `(name) => { const field = `+findControl+`(name); field.focus(); field.select(); return true; }`, pairs[i])
		h.Must(chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: pairs[i+1]}))(b.t)
	}
}

// pick sets a list or a date, whose pop-up is not part of the page.
func (b *tab) pick(name, choice string) {
	b.t.Helper()
	await[bool](b, `(name, choice) => {
		const control = `+findControl+`(name);
		control.value = control.options ? [...control.options].find((option) => option.text === choice).value : choice;
		return control.dispatchEvent(new Event("change", { bubbles: true }));
	}`, name, choice)
}

func (b *tab) enter() {
	b.t.Helper()
	b.do(chromedp.KeyEvent(kb.Enter))
}

// press uses the keyboard alone: Tab until the control has the focus, and then Enter.
func (b *tab) press(name string) {
	b.t.Helper()
	for range maxTabStops {
		if await[bool](b, `(name) => `+findControl+`(name) === document.activeElement`, name) {
			b.enter()
			return
		}
		b.do(chromedp.KeyEvent(kb.Tab))
	}
	require.FailNow(b.t, "Tab does not reach "+name)
}

// signInAs goes through the sandbox's stand-in for Google.
func (b *tab) signInAs(name string, ticks ...string) {
	b.t.Helper()
	b.click("Continue with Google")
	b.fill("Or any other name", name)
	b.click(ticks...)
	b.click("Continue to Lastcall")
	b.seesNo("Continue to Lastcall") // Or the next step could find a control of the page that is being left.
}

// visit goes to a view of the page, as a bookmark would.
func (b *tab) visit(view string) {
	b.t.Helper()
	await[bool](b, `(view) => location.hash === "#" + view || new Promise((resolve) => {
		addEventListener("hashchange", () => resolve(true), { once: true });
		location.hash = view;
	})`, view)
}

// loseNextAnswer lets the next write to an address arrive, and keeps its answer from the page.
func (b *tab) loseNextAnswer(ending string) {
	b.t.Helper()
	await[bool](b, `(ending) => {
		const real = window.fetch;
		window.fetch = async (address, options) => {
			const response = await real(address, options);
			if (!address.endsWith(ending) || options.method === "GET") return response;
			window.fetch = real;
			throw new TypeError("the answer is lost");
		};
		return true;
	}`, ending)
}

// value waits for a field, and returns what is in it.
func (b *tab) value(name string) string {
	b.t.Helper()
	return await[string](b, `(name) => `+findControl+`(name).value`, name)
}
