package api

import (
	"context"
	"net/http"

	"lastcall/deploy/local/devstack/api/mainapi"
	"lastcall/deploy/local/devstack/api/paymentapi"
)

type (
	BankAccount   = paymentapi.BankAccount
	PayoutAccount = paymentapi.PayoutAccount
	Commission    = mainapi.Commission
	Earnings      = mainapi.Earnings
	Statement     = mainapi.Statement
	Payout        = mainapi.StorePayout
	StorePayment  = mainapi.StorePayment
	JournalEntry  = mainapi.JournalEntry
	Month         = mainapi.MonthClose
	Difference    = mainapi.MonthDifference
)

func (c Client) SetPayoutAccount(ctx context.Context, storeID string, account BankAccount) (PayoutAccount, error) {
	return ok[PayoutAccount](ctx, c)(paymentapi.NewPutPayoutAccountRequest(c.PaymentURL, storeID, account))
}

func (c Client) PayoutAccount(ctx context.Context, storeID string) (PayoutAccount, error) {
	return ok[PayoutAccount](ctx, c)(paymentapi.NewGetPayoutAccountRequest(c.PaymentURL, storeID))
}

func (c Client) CancelPayoutAccountChange(ctx context.Context, storeID string) (PayoutAccount, error) {
	return ok[PayoutAccount](ctx, c)(paymentapi.NewCancelPayoutAccountChangeRequest(c.PaymentURL, storeID))
}

// SellOn chooses the account of "store" or of "marketplace".
func (c Client) SellOn(ctx context.Context, storeID, holder string) error {
	return errorOf(ok[paymentapi.SalesAccount](ctx, c)(paymentapi.NewPutSalesAccountRequest(c.PaymentURL, storeID, paymentapi.SalesAccountChoice{Holder: holder})))
}

func (c Client) Earnings(ctx context.Context, storeID string) (Earnings, error) {
	return ok[Earnings](ctx, c)(mainapi.NewGetOwnEarningsRequest(c.MainURL, storeID))
}

// Statements lists the newest first.
func (c Client) Statements(ctx context.Context, storeID string) ([]Statement, error) {
	return pages[Statement](ctx, c)(mainapi.NewListOwnStatementsRequest(c.MainURL, storeID, nil))
}

// SetMarketplaceAccount needs the operator's token, like the calls below.
func (c Client) SetMarketplaceAccount(ctx context.Context, merchant Merchant) error {
	return errorOf(ok[paymentapi.PaymentInfo](ctx, c)(paymentapi.NewPutPlatformPaymentInfoRequest(c.PaymentURL, merchant)))
}

func (c Client) SetCommission(ctx context.Context, rate Commission) error {
	return errorOf(ok[Commission](ctx, c)(mainapi.NewSetCommissionRequest(c.MainURL, rate)))
}

func (c Client) SetStoreCommission(ctx context.Context, storeID string, rate Commission) error {
	return errorOf(ok[Commission](ctx, c)(mainapi.NewSetStoreCommissionRequest(c.MainURL, storeID,
		mainapi.StoreCommission{BasisPoints: rate.BasisPoints, Fixed: rate.Fixed})))
}

// Payouts lists a store's, or without one those that need a person.
func (c Client) Payouts(ctx context.Context, storeID string) ([]Payout, error) {
	return pages[Payout](ctx, c)(mainapi.NewListPayoutsRequest(c.MainURL, &mainapi.ListPayoutsParams{StoreID: storeID}))
}

func (c Client) RefreshPayout(ctx context.Context, id string) (Payout, error) {
	return ok[Payout](ctx, c)(mainapi.NewRefreshPayoutRequest(c.MainURL, id))
}

func (c Client) SettlePayout(ctx context.Context, id string, amount int64) (Payout, error) {
	return ok[Payout](ctx, c)(mainapi.NewSettlePayoutRequest(c.MainURL, id, nil, mainapi.PayoutByHand{Amount: amount}))
}

func (c Client) ForceSettlePayout(ctx context.Context, id string, amount int64) (Payout, error) {
	return ok[Payout](ctx, c)(mainapi.NewSettlePayoutRequest(c.MainURL, id, nil, mainapi.PayoutByHand{Amount: amount, Force: true}))
}

func (c Client) RecordStorePayment(ctx context.Context, storeID string, amount int64) (StorePayment, error) {
	return ok[StorePayment](ctx, c)(mainapi.NewRecordStorePaymentRequest(c.MainURL, storeID, nil, mainapi.AmountPaid{Amount: amount}))
}

func (c Client) ReverseStorePayment(ctx context.Context, storeID, id string, amount int64) (StorePayment, error) {
	return ok[StorePayment](ctx, c)(mainapi.NewReverseStorePaymentRequest(c.MainURL, storeID, id, nil, mainapi.AmountPaid{Amount: amount}))
}

// Journal lists the newest first.
func (c Client) Journal(ctx context.Context, storeID string) ([]JournalEntry, error) {
	return pages[JournalEntry](ctx, c)(mainapi.NewListJournalRequest(c.MainURL, storeID, nil))
}

func (c Client) Month(ctx context.Context, month string) (Month, error) {
	return ok[Month](ctx, c)(mainapi.NewCloseMonthRequest(c.MainURL, month))
}

// Transfer is PortOne's own record of a payout.
type Transfer struct {
	ID        string `json:"id"`
	PartnerID string `json:"partner_id"`
	Amount    int64  `json:"amount"`
	Date      string `json:"date"`
	Status    string `json:"status"`
	PaidTo    string `json:"paid_to"`
}

// Transfers asks the sandbox, like the calls below. The oldest come first.
func (c Client) Transfers(ctx context.Context) ([]Transfer, error) {
	page, err := Get[Page[Transfer]](ctx, c, c.Sandbox("/transfers"))
	return page.Items, err
}

// RunPayouts pays the transfers that are due, as a person does in PortOne's console.
func (c Client) RunPayouts(ctx context.Context) error {
	return c.Do(ctx, http.MethodPost, c.Sandbox("/payouts/run"), nil, http.StatusOK)
}

// ChangeTransfer does "withhold", "release" or "delete" there.
func (c Client) ChangeTransfer(ctx context.Context, id, action string) error {
	return c.Do(ctx, http.MethodPost, c.Sandbox("/transfers/%s/%s", id, action), nil, http.StatusOK)
}

// SetBankRecord tells the bank whose the account is. With no holder, it does not exist.
func (c Client) SetBankRecord(ctx context.Context, account BankAccount) error {
	return c.Do(ctx, http.MethodPut, c.Sandbox("/bank-accounts/%s/%s", account.Bank, account.Number), map[string]string{"holder": account.Holder}, http.StatusOK)
}
