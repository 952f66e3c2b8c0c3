package capture

import (
	"context"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/fault"
)

// ErrBadSignature also answers for a store without payment info, so that a stranger learns nothing.
var ErrBadSignature = fault.New(fault.KindMalformed, "invalid_signature", "the webhook's signature is wrong or too old")

// HandleWebhook takes a signed webhook as a reason to ask PortOne. One about anything but the store's payments is ignored.
func (s *Service) HandleWebhook(ctx context.Context, storeID uuid.UUID, webhook ports.Webhook) error {
	paymentID, err := s.authenticate(ctx, storeID, webhook)
	if err != nil || paymentID == "" {
		return err
	}
	state, err := s.Payments.Get(ctx, paymentID)
	if fault.KindOf(err) == fault.KindNotFound || err == nil && state.Merchant.StoreID != storeID {
		return nil
	}
	if err != nil {
		return err
	}
	_, err = s.Sync(ctx, state)
	return hideRejection(err)
}

func (s *Service) authenticate(ctx context.Context, storeID uuid.UUID, webhook ports.Webhook) (paymentID string, err error) {
	accounts, err := s.Merchants.OfStore(ctx, storeID)
	if err != nil {
		return "", err
	}
	for _, account := range accounts {
		if paymentID, authentic := s.Webhooks.Open(webhook, account.WebhookSecret); authentic {
			return paymentID, nil
		}
	}
	return "", ErrBadSignature
}
