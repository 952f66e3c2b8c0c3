// Package mainclient calls main-backend's internal routes.
package mainclient

import (
	"context"
	"errors"
	"net/url"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/adapters/events"
	"lastcall/payment-backend/internal/adapters/opsview"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/accesstoken"
	"lastcall/platform/breaker"
	"lastcall/platform/fault"
	"lastcall/platform/peer"
	"lastcall/platform/setting"
	"lastcall/platform/web"
)

// Config says where main-backend is.
type Config struct {
	URL setting.URL `env:"MAIN_BACKEND_URL,notEmpty"`
}

// Client implements ports.Orders, ports.Sellers, ports.Payees and ports.OrderRecords.
type Client struct {
	orders, sellers, audits *peer.Client
}

// New returns a client.
func New(cfg Config, internal peer.Config, breakers *breaker.Registry) *Client {
	return &Client{
		orders:  peer.New(internal, cfg.URL, breakers, "main-backend:order"),
		sellers: peer.New(internal, cfg.URL, breakers, "main-backend:seller"),
		audits:  peer.New(internal, cfg.URL, breakers, "main-backend:audit").WithDeadline(opsview.AuditTimeout).Relaying(),
	}
}

func (c *Client) MayManagePaymentInfo(ctx context.Context, sellerID, storeID uuid.UUID) error {
	question := "&permission=manage_payment_info&seller_id=" + sellerID.String()
	var owner storeOwner
	err := c.sellers.Get(ctx, "/stores/"+storeID.String()+forCaller(ctx)+question, &owner)
	if err == nil && owner.SellerID != sellerID { // A 200 alone could come from a server that has ignored the question.
		return fault.NotFound("store")
	}
	return orSignedOut(err)
}

func (c *Client) MayManageAll(ctx context.Context, sellerID uuid.UUID, storeIDs []uuid.UUID) error {
	question := permissionRequest{SellerID: sellerID, Permission: "manage_payment_info", StoreIDs: storeIDs}
	return orSignedOut(c.sellers.Post(ctx, "/permission-checks"+forCaller(ctx), question, nil))
}

func (c *Client) ReportSecret(ctx context.Context, change ports.SecretChange) error {
	return c.sellers.Post(ctx, "/stores/"+change.StoreID.String()+"/secret-status", secretStatusRequest{Rejected: change.Rejected, ChangedAt: change.ChangedAt}, nil)
}

func (c *Client) Checkout(ctx context.Context, orderID, customerID uuid.UUID) (payment.Hold, error) {
	var answer checkoutResponse
	err := c.orders.Post(ctx, "/orders/"+orderID.String()+"/checkout"+forCaller(ctx), checkoutRequest{CustomerID: customerID}, &answer)
	return answer.hold(), orSignedOut(err)
}

// forCaller has main-backend check that the person whose request this serves has not signed out.
func forCaller(ctx context.Context) string {
	return "?login=" + url.QueryEscape(web.Account(ctx).Login)
}

func orSignedOut(err error) error {
	if errors.Is(err, fault.Conflict("signed_out", "")) {
		return accesstoken.ErrInvalid
	}
	return err
}

func (c *Client) Lapse(ctx context.Context, orderID uuid.UUID, checkoutNumber int, cause ports.LapseCause, age time.Duration) error {
	request := lapseRequest{CheckoutNumber: checkoutNumber, Cause: cause, SecondsAgo: int64(age.Seconds())}
	return c.orders.Post(ctx, "/orders/"+orderID.String()+"/lapse", request, nil)
}

func (c *Client) Capture(ctx context.Context, state payment.State) (payment.OrderStatus, error) {
	var answer captureResponse
	err := c.orders.Post(ctx, "/captures", events.NewCaptured(state), &answer)
	return answer.OrderStatus, err
}

func (c *Client) Report(ctx context.Context, state payment.State) error {
	if state.WithoutOrder() {
		return c.orders.Post(ctx, "/lost-charge-reports", lostChargeReport{events.NewReport(state), state.Verdict == payment.VerdictKeep}, nil)
	}
	return c.orders.Post(ctx, "/payment-reports", events.NewReport(state), nil)
}

type lostChargeReport struct {
	events.PaymentReport
	Kept bool `json:"kept"`
}

// Audit has main-backend run the audit, which covers both services and PortOne.
func (c *Client) Audit(ctx context.Context, scope opsview.AuditScope) (report opsview.AuditReport, err error) {
	err = c.audits.Get(ctx, "/audit?"+url.Values{"from": {scope.From}, "to": {scope.To}, "store_id": {scope.StoreID}}.Encode(), &report)
	return report, err
}

// Ping checks the way to main-backend, and the token.
func (c *Client) Ping(ctx context.Context) error { return c.orders.Ping(ctx) }
