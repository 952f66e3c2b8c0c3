package mainclient

import (
	"context"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/adapters/opsview"
	"lastcall/payment-backend/internal/domain/payout"
	"lastcall/payment-backend/internal/ports"
)

type businessResponse struct {
	StoreName          string `json:"store_name"`
	RegistrationNumber string `json:"registration_number"`
	BusinessName       string `json:"business_name"`
	Representative     string `json:"representative"`
	Email              string `json:"email"`
}

func (c *Client) Business(ctx context.Context, storeID uuid.UUID) (payout.Business, error) {
	var b businessResponse
	err := c.sellers.Get(ctx, "/stores/"+storeID.String()+"/business", &b)
	return payout.Business{
		StoreID: storeID, StoreName: b.StoreName, RegistrationNumber: b.RegistrationNumber, Name: b.BusinessName, Representative: b.Representative, Email: b.Email,
	}, err
}

type bankNewsRequest struct {
	Event ports.BankEvent `json:"event"`
	// Account is masked.
	Account string `json:"account"`
}

func (c *Client) Tell(ctx context.Context, storeID uuid.UUID, event ports.BankEvent, about payout.BankAccount) error {
	return c.sellers.Post(ctx, "/stores/"+storeID.String()+"/bank-news", bankNewsRequest{Event: event, Account: about.String()}, nil)
}

type recoveredTransfer struct {
	Repaired bool `json:"repaired"`
}

func (c *Client) RecoverTransfer(ctx context.Context, transfer payout.Transfer) (bool, error) {
	var answer recoveredTransfer
	err := c.audits.Post(ctx, "/transfers/recovery", opsview.NewTransfer(transfer), &answer)
	return answer.Repaired, err
}
