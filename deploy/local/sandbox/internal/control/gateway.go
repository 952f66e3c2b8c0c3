package control

import (
	"errors"
	"net/http"

	"lastcall/deploy/local/sandbox/internal/portone"
)

func (c Routes) newMerchant(r *http.Request) (any, error) {
	body, err := bodyOf(r, struct {
		Provider    string `json:"pg_provider"`
		TestChannel bool   `json:"test_channel"`
	}{})
	if err != nil {
		return nil, err
	}
	return c.Gateway.NewMerchant(body.Provider, body.TestChannel)
}

func (c Routes) revokeSecret(r *http.Request) (any, error) {
	return struct{}{}, c.Gateway.RevokeSecret(r.PathValue("storeID"))
}

func (c Routes) reissueSecret(r *http.Request) (any, error) {
	return c.Gateway.ReissueSecret(r.PathValue("storeID"))
}

func (c Routes) pay(r *http.Request) (any, error) {
	attempt, err := bodyOf(r, portone.Attempt{})
	if err != nil {
		return nil, err
	}
	return c.Gateway.Pay(r.Context(), attempt)
}

// openWindow serves the SDK, which runs in the shop's page. A code in the answer is what its promise is rejected with.
func (c Routes) openWindow(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Access-Control-Allow-Origin", "*")
	route(func(r *http.Request) (any, error) {
		request, err := bodyOf(r, portone.WindowRequest{})
		if err == nil {
			err = c.Gateway.OpenWindow(request)
		}
		if refusal, refused := errors.AsType[*portone.Error](err); refused {
			return map[string]string{"code": refusal.Type, "message": refusal.Message}, nil
		}
		return struct{}{}, err
	}).ServeHTTP(w, r)
}

func (c Routes) books(r *http.Request) (any, error) {
	return c.Gateway.Books(r.PathValue("paymentID")), nil
}

func (c Routes) booksOfStore(r *http.Request) (any, error) {
	books, err := c.Gateway.BooksOfStore(r.PathValue("storeID"))
	return list[portone.Books]{Items: books}, err
}

func (c Routes) callsOfStore(r *http.Request) (any, error) {
	return c.Gateway.CallsOfStore(r.PathValue("storeID"))
}

func (c Routes) callsOfPayment(r *http.Request) (any, error) {
	return c.Gateway.CallsOfPayment(r.PathValue("paymentID")), nil
}

func (c Routes) refundInConsole(r *http.Request) (any, error) {
	body, err := bodyOf(r, struct {
		Amount  *int64 `json:"amount"`
		Webhook bool   `json:"webhook"`
	}{Webhook: true})
	if err != nil {
		return nil, err
	}
	if err := c.Gateway.RefundInConsole(r.PathValue("paymentID"), body.Amount, body.Webhook); err != nil {
		return nil, err
	}
	return c.books(r)
}

func (c Routes) resolveRefund(r *http.Request) (any, error) {
	body, err := bodyOf(r, struct {
		Outcome string `json:"outcome"`
		Webhook bool   `json:"webhook"`
	}{Outcome: "succeeded", Webhook: true})
	if err != nil {
		return nil, err
	}
	if body.Outcome != "succeeded" && body.Outcome != "failed" {
		return nil, badRequest("outcome must be succeeded or failed")
	}
	if err := c.Gateway.ResolveRefund(r.PathValue("paymentID"), body.Outcome == "succeeded", body.Webhook); err != nil {
		return nil, err
	}
	return c.books(r)
}

func (c Routes) sendWebhook(r *http.Request) (any, error) {
	body, err := bodyOf(r, struct {
		Type string `json:"type"`
	}{})
	if err != nil {
		return nil, err
	}
	statuses, err := c.Gateway.SendWebhook(r.Context(), r.PathValue("paymentID"), body.Type)
	return map[string][]int{"statuses": statuses}, err
}
