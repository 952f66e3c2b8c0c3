package payments

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/fault"
)

// ErrBadSignature also answers for a store without payment info, so that a stranger learns nothing.
var ErrBadSignature = fault.New(fault.KindMalformed, "invalid_signature", "the webhook's signature is wrong or too old")

// HandleWebhook takes a signed webhook as a reason to ask PortOne. One about anything but the holder's payments is ignored.
// If PortOne cannot be asked, a webhook that says "paid" may be all that will ever be known of the charge, so it is kept.
func (s *Capture) HandleWebhook(ctx context.Context, holder uuid.UUID, webhook ports.Webhook) error {
	said, err := s.authenticate(ctx, holder, webhook)
	if err != nil || said.PaymentID == "" {
		return err
	}
	state, err := s.paymentOf(ctx, holder, said.PaymentID)
	if fault.KindOf(err) == fault.KindNotFound {
		return nil
	}
	if err != nil {
		return err
	}
	ask := s.Sync // Any other news must not share an answer that may be older than it.
	if said.OnlyCharge {
		if state.Charged() {
			return nil
		}
		ask = s.findCharge
	}
	_, syncErr := ask(ctx, state)
	if syncErr != nil && said.Paid {
		_, err = s.Updater.Update(ctx, state.ID, func(p *payment.Payment) error {
			p.KeepEvidence(said.TransactionID, s.Clock.Now())
			return nil
		})
	}
	return cmp.Or(err, hideRejection(syncErr))
}

// paymentOf finds only a payment on one of the holder's accounts, or on one that the holder shares.
func (s *Capture) paymentOf(ctx context.Context, holder uuid.UUID, id string) (payment.State, error) {
	state, err := s.Payments.Get(ctx, id)
	if err != nil || state.Merchant.Holder == holder {
		return state, err
	}
	account, err := s.Merchants.Get(ctx, state.Merchant)
	if err == nil && account.SharedBy != holder {
		err = fault.NotFound("payment")
	}
	return state, err
}

func (s *Capture) authenticate(ctx context.Context, holder uuid.UUID, webhook ports.Webhook) (ports.Notification, error) {
	accounts, err := s.Merchants.AtWebhook(ctx, holder)
	if err != nil {
		return ports.Notification{}, err
	}
	for _, account := range accounts {
		if said, authentic := s.Webhooks.Open(webhook, account.WebhookSecret); authentic {
			return said, nil
		}
	}
	return ports.Notification{}, ErrBadSignature
}
