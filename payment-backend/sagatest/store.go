package sagatest

import (
	"context"
	"encoding/json"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/adapters/opsview"
	"lastcall/payment-backend/internal/app/merchants"
	"lastcall/payment-backend/internal/app/payouts"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payout"
	"lastcall/payment-backend/internal/fixture"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/convert"
	"lastcall/platform/fault"
)

// StoreID is the store's, at both services.
var StoreID = fixture.StoreID

// Store is what its payments share: the payout account, the choice of account, and the transfers.
type Store struct {
	Partners *Partners

	payee     *payoutAccount
	accounts  *payouts.Accounts
	transfers *payouts.Transfers
}

// OpenStore returns one that has its own payment info, and no payout account.
func OpenStore(clock ports.Clock) *Store {
	m, payee, partners := newMemory(), &payoutAccount{}, &Partners{Hop: func() error { return nil }}
	accounts := storedMerchants{memory: m, payee: payee}
	registrar := &payouts.Registrar{Tx: transactor{memory: m}, Accounts: payee, Merchants: accounts, Partners: partners, Payees: payees{}}
	return &Store{
		Partners: partners, payee: payee,
		accounts: &payouts.Accounts{
			Registrar: registrar, PaymentInfo: &merchants.PaymentInfo{Changes: noSecretChanges{}},
			Accounts: payee, Merchants: accounts, Partners: partners, Sellers: mainBackend{}, Clock: clock,
		},
		transfers: &payouts.Transfers{Registrar: registrar, Accounts: payee, Merchants: accounts, Partners: partners},
	}
}

// SavePayoutAccount is the seller's, like Choose.
func (s *Store) SavePayoutAccount(ctx context.Context) error {
	_, err := s.accounts.Put(ctx, fixture.SellerID, StoreID, payout.BankAccount{Bank: "SHINHAN", Number: "110123456789", Holder: "Mangwon Bakery"})
	return err
}

func (s *Store) Choose(ctx context.Context, marketplace bool) error {
	_, err := s.accounts.Choose(ctx, fixture.SellerID, StoreID, marketplace)
	return err
}

// CheckPayee and the methods below are the internal API.
func (s *Store) CheckPayee(ctx context.Context) (string, error) {
	obstacle, err := s.transfers.Check(ctx, StoreID)
	return string(obstacle), err
}

func (s *Store) SendTransfer(ctx context.Context, date string, amount int64) ([]byte, string, error) {
	sent, obstacle, err := s.transfers.Send(ctx, payout.Key{StoreID: StoreID, Date: payout.Date(date)}, money.KRW(amount))
	body, err := listOf([]Transfer{sent}, err)
	return body, string(obstacle), err
}

func (s *Store) FindTransfer(ctx context.Context, date string) ([]byte, error) {
	found, err := s.transfers.Find(ctx, payout.Key{StoreID: StoreID, Date: payout.Date(date)})
	return listOf([]Transfer{found}, err)
}

func (s *Store) ListTransfers(ctx context.Context, dates []string) ([]byte, error) {
	return listOf(s.transfers.List(ctx, payout.Filter{Dates: convert.Slice(dates, func(date string) payout.Date { return payout.Date(date) })}))
}

func listOf(transfers []Transfer, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	return json.Marshal(convert.Slice(transfers, opsview.NewTransfer))
}

// payoutAccount has no store's id until one is added.
type payoutAccount struct {
	ports.PayoutAccounts
	state payout.State
}

func (a *payoutAccount) Add(_ context.Context, state payout.State) error {
	if a.state.StoreID == uuid.Nil {
		a.state = state
	}
	return nil
}

func (a *payoutAccount) Get(context.Context, uuid.UUID) (payout.State, error) {
	if a.state.StoreID == uuid.Nil {
		return a.state, fault.NotFound("payout account")
	}
	return a.state, nil
}

func (a *payoutAccount) Lock(ctx context.Context, storeID uuid.UUID) (*payout.Account, error) {
	state, err := a.Get(ctx, storeID)
	return payout.Restore(state), err
}

func (a *payoutAccount) Save(_ context.Context, state payout.State) error {
	a.state = state
	return nil
}

type payees struct{ ports.Payees }

func (payees) Business(_ context.Context, storeID uuid.UUID) (payout.Business, error) {
	return payout.Business{StoreID: storeID, RegistrationNumber: "1234567891", Name: "Mangwon Bakery", Representative: "Kim", Email: "kim@example.com"}, nil
}
