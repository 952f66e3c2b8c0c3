package harness

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/test/e2e/payback"
)

// witness learns what a test's people do about money, from the requests that they send and that are accepted.
type witness struct {
	ctx context.Context
	// operator is not traced.
	operator api.Client

	mu sync.Mutex
	// stories are by payment id.
	stories  map[string]*payback.Story
	usedKeys map[usedKey]bool
	// revoked has the PortOne stores that have no secret now.
	revoked               map[string]bool
	recalled, foundClosed []incident
}

type usedKey struct{ paymentID, caller, key string }

func newWitness(ctx context.Context, operator api.Client) *witness {
	return &witness{ctx: ctx, operator: operator, stories: map[string]*payback.Story{}, usedKeys: map[usedKey]bool{}, revoked: map[string]bool{}}
}

func (w *witness) story(paymentID string) *payback.Story {
	if w.stories[paymentID] == nil {
		w.stories[paymentID] = &payback.Story{}
	}
	return w.stories[paymentID]
}

func (w *witness) storyOf(paymentID string) payback.Story {
	w.mu.Lock()
	defer w.mu.Unlock()
	return *w.story(paymentID)
}

func (w *witness) isRevoked(merchant api.Merchant) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.revoked[merchant.PortoneStoreID]
}

func (w *witness) repeats(used usedKey) bool {
	before := w.usedKeys[used]
	w.usedKeys[used] = used.key != ""
	return before
}

// decode leaves the value zero for a body of another shape.
func decode[T any](body []byte) (value T) {
	_ = json.Unmarshal(body, &value)
	return value
}

func (w *witness) see(e api.Exchange) {
	if e.Status != http.StatusOK && e.Status != http.StatusAccepted {
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	address, _, _ := strings.Cut(e.URL, "?")
	path, key := strings.Split(address, "/"), e.SentHeader.Get("Idempotency-Key")
	subject, verb := path[len(path)-2], path[len(path)-1]
	if e.Method == http.MethodPost {
		switch verb {
		case "refund":
			w.seeRefund(decode[api.Order](e.Body), decode[api.RefundScope](e.Sent), e.SentHeader.Get("Authorization"), key)
		case "decision":
			w.seeDecision(decode[api.Complaint](e.Body), e.Sent, e.SentHeader.Get("Authorization"), key)
		case "recall":
			w.recalled = append(w.recalled, incident{subject, decode[api.Order](e.Body).BusinessDate})
		case "close-day":
			upheld := decode[api.Complaint](e.Body)
			w.foundClosed = append(w.foundClosed, incident{upheld.StoreID, upheld.BusinessDate})
		case "settle":
			w.seeSettlement(decode[api.OwedRefund](e.Body).PaymentID, decode[api.Settlement](e.Sent), key)
		case "console-refund":
			story, books := w.story(subject), decode[api.Breakdown](e.Body)
			story.RefundInConsole(books.RefundedInConsole-story.InConsole(), books.RefundedThroughAPI)
		case "revoke-secret", "reissue-secret":
			w.revoked[subject] = verb == "revoke-secret"
		}
	}
	if bytes.Contains(e.Body, []byte(`"failed"`)) {
		w.seeFailures(e.Body)
	}
}

// seeFailures reads an order, an operator's view of a refund, or a page of either.
func (w *witness) seeFailures(body []byte) {
	for _, order := range append(decode[api.Page[api.Order]](body).Items, decode[api.Order](body)) {
		failed := order.Refund.Status == api.RefundFailed || string(order.Status) == string(api.RefundFailed)
		if !failed || order.PaymentID == "" {
			continue
		}
		story := w.story(order.PaymentID)
		if order.Status == api.Cancelled {
			story.RefundAll()
		}
		if books, err := w.operator.Books(w.ctx, order.PaymentID); err == nil {
			story.Fail(books.Charged)
		}
	}
}

// seeSettlement takes one without an amount to be of all that is owed. If a look-up fails, so does the closing check.
func (w *witness) seeSettlement(paymentID string, settlement api.Settlement, key string) {
	if w.repeats(usedKey{paymentID: paymentID, key: key}) {
		return
	}
	story := w.story(paymentID)
	if order, err := api.Get[api.Order](w.ctx, w.operator, w.operator.MainURL+"/api/ops/orders/"+paymentID); err == nil && givesNothing(order) {
		story.RefundAll()
	}
	books, _ := w.operator.Books(w.ctx, paymentID)
	switch owed := story.Due(books.Charged) - story.CameBack(books.Refunded); {
	case owed <= 0 && !settlement.Force: // A repeat without a key.
	case settlement.Amount == 0:
		story.Settle(owed)
	default:
		story.Settle(settlement.Amount)
	}
}

// seeSubcommand is see for a subcommand that has worked.
func (w *witness) seeSubcommand(args []string, printed []byte) {
	if len(args) < 2 || args[0] != "refunds" {
		return
	}
	flag := func(name string) string {
		for i, arg := range args {
			if value, joined := strings.CutPrefix(arg, name+"="); joined {
				return value
			} else if arg == name {
				return args[i+1]
			}
		}
		return ""
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if args[1] == "settle" {
		amount, _ := strconv.ParseInt(flag("--amount"), 10, 64)
		settlement := api.Settlement{Amount: amount, Force: slices.Contains(args, "--force")}
		w.seeSettlement(decode[api.OwedRefund](printed).PaymentID, settlement, flag("--idempotency-key"))
	}
	w.seeFailures(printed)
}

// givesNothing reports whether the customer gets no food for the charge, and the store has no right to keep it.
func givesNothing(order api.Order) bool {
	if order.Status == api.NoShow {
		return order.NoShowPolicy == "refund"
	}
	return !slices.Contains([]api.OrderStatus{api.Paid, api.Accepted, api.Completed}, order.Status)
}
