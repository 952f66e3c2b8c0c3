package portone

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"strconv"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payout"
	"lastcall/platform/breaker"
)

const partnersName = "portone-partners"

// Partners implements ports.Partners. It has a breaker of its own, so that the partner service's trouble stops no payment.
type Partners struct {
	client  *Client
	breaker *breaker.Breaker
}

// NewPartners returns the client of the partner service.
func NewPartners(client *Client, breakers *breaker.Registry) *Partners {
	p := &Partners{client: client}
	p.breaker = breakers.New(partnersName, client.cfg.Timeout, func(ctx context.Context) error {
		return p.exchange(ctx, merchant.Account{APISecret: merchant.NewSecret("")}, http.MethodGet, "/setting", nil, new(struct{}))
	})
	return p
}

// call takes a path below /platform.
func (p *Partners) call(ctx context.Context, account merchant.Account, method, path string, body, answer any) error {
	if account.TestMode != p.client.cfg.AllowTestChannel {
		return payout.ErrService.Because(errors.New("PORTONE_ALLOW_TEST_CHANNEL has changed since the marketplace's account was saved"))
	}
	if err := p.client.pauses.check(account); err != nil {
		return err
	}
	err := p.breaker.Do(ctx, func(ctx context.Context) error { return p.exchange(ctx, account, method, path, body, answer) })
	if refusedAs(err, "PLATFORM_NOT_ENABLED") {
		return payout.ErrService
	}
	return err
}

// exchange uses test mode where test payments count as sales, since those must never be paid out in real money.
func (p *Partners) exchange(ctx context.Context, account merchant.Account, method, path string, body, answer any) error {
	query := url.Values{"test": {strconv.FormatBool(p.client.cfg.AllowTestChannel)}}
	encoded, err := json.Marshal(body)
	if err != nil {
		return err
	}
	if method == http.MethodGet {
		if body != nil {
			query.Set("requestBody", string(encoded))
		}
		encoded = nil
	}
	request, err := http.NewRequestWithContext(ctx, method, p.client.cfg.URL.Join("/platform"+path)+"?"+query.Encode(), bytes.NewReader(encoded))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	err = p.client.exchange(request, account, answer)
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err // Its address can have an account number.
	}
	return err
}

func (p *Partners) CheckService(ctx context.Context, account merchant.Account) error {
	var setting struct {
		AmountType string `json:"settlementAmountType"`
	}
	err := p.call(ctx, account, http.MethodGet, "/setting", nil, &setting)
	if err == nil && setting.AmountType != "GROSS" { // NET would add VAT to each payout.
		return payout.ErrService
	}
	return orUnavailable(err)
}
