package portone

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"lastcall/deploy/local/sandbox/internal/httpjson"
)

const (
	maxBody = 1 << 20
	// outagePage is not JSON, as a proxy's answer would not be.
	outagePage = "<html><body><h1>503 Service Temporarily Unavailable</h1></body></html>"
)

// call is an authenticated request.
type call struct {
	storeID, secret string
	paymentID       string
	host, path, key string
	body            []byte
	request         *http.Request
}

// Mount adds PortOne's API at the root of mux.
func (g *Gateway) Mount(mux *http.ServeMux) {
	g.mountPlatform(mux)
	mux.Handle("GET /payments/{paymentID}", g.serve(func(c call) reply {
		p, err := g.getPayment(c.storeID, c.paymentID)
		return replyOf(withReceipt(p, c.host), err)
	}))
	mux.HandleFunc("GET /receipts/{storeID}/{paymentID}", g.showReceipt)
	mux.Handle("GET /payments", g.serve(withBody(func(c call, r pageRequest) reply {
		return replyOf(g.listByPage(c.storeID, r))
	})))
	mux.Handle("GET /payments-by-cursor", g.serve(withBody(func(c call, r cursorRequest) reply {
		return replyOf(g.listByCursor(c.storeID, r))
	})))
	mux.Handle("POST /payments/{paymentID}/pre-register", g.serve(withBody(func(c call, r registration) reply {
		return replyOf(struct{}{}, g.preRegister(c.storeID, c.paymentID, r))
	})))
	mux.Handle("POST /payments/{paymentID}/cancel", g.serve(withBody(func(c call, r cancelRequest) reply {
		time.Sleep(milliseconds(g.faultsInForce(c.storeID).RefundLatencyMS))
		made, loseReply, err := g.cancel(c.storeID, c.paymentID, r)
		answer := replyOf(map[string]cancellation{"cancellation": made}, err)
		answer.lost = loseReply
		return answer
	})))
}

// serve ignores the request's context: at PortOne, hanging up aborts nothing.
func (g *Gateway) serve(operation func(call) reply) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		c, err := g.readCall(r)
		faults := g.faultsInForce(c.storeID)
		retryAfter := g.pace(c, faults)
		time.Sleep(milliseconds(faults.LatencyMS))
		var answer reply
		switch {
		case faults.Down:
			w.Header().Set("Content-Type", "text/html")
			w.WriteHeader(http.StatusServiceUnavailable)
			_, _ = io.WriteString(w, outagePage)
			return
		case faults.RateLimited:
			w.Header().Set("Retry-After", strconv.Itoa(int(retryAfter.Seconds())))
			http.Error(w, "Too Many Requests", http.StatusTooManyRequests)
			return
		case err != nil:
			answer = replyOf(nil, err)
		default:
			answer = g.once(c, func() reply { return operation(c) })
		}
		if answer.lost {
			panic(http.ErrAbortHandler)
		}
		httpjson.Write(w, answer.Status, answer.Body)
	}
}

func (g *Gateway) readCall(r *http.Request) (c call, err error) {
	secret, ok := strings.CutPrefix(r.Header.Get("Authorization"), "PortOne ")
	if !ok {
		return c, errUnauthorized
	}
	c = call{secret: secret, paymentID: r.PathValue("paymentID"), host: r.Host, path: r.URL.Path, request: r}
	if c.storeID, err = g.authenticate(secret); err != nil {
		return c, err
	}
	if c.body, err = io.ReadAll(io.LimitReader(r.Body, maxBody)); err != nil {
		return c, invalid("the body was cut short")
	}
	if r.Method != http.MethodGet {
		c.key = r.Header.Get("Idempotency-Key")
	} else if inQuery := r.URL.Query().Get("requestBody"); inQuery != "" {
		c.body = []byte(inQuery)
	}

	var named struct {
		StoreID string `json:"storeId"`
		Filter  filter `json:"filter"`
	}
	_ = json.Unmarshal(c.body, &named) // The operation refuses a bad body, after the key has been looked at.
	if cmp.Or(r.URL.Query().Get("storeId"), named.StoreID, named.Filter.StoreID, c.storeID) != c.storeID {
		return c, errForbidden
	}
	return c, nil
}

func withBody[Body any](operation func(call, Body) reply) func(call) reply {
	return func(c call) reply {
		var body Body
		if len(c.body) > 0 {
			if err := json.Unmarshal(c.body, &body); err != nil {
				return replyOf(nil, invalid(err.Error()))
			}
		}
		return operation(c, body)
	}
}

func replyOf(body any, err error) reply {
	status := http.StatusOK
	if refusal, ok := errors.AsType[*Error](err); ok {
		status, body = refusal.Status, refusal
	} else if err != nil {
		status, body = http.StatusInternalServerError, Error{Type: "INTERNAL", Message: err.Error()}
	}
	encoded, err := json.Marshal(body)
	if err != nil {
		return replyOf(nil, err)
	}
	return reply{Status: status, Body: encoded}
}
