package api

import (
	"context"

	"lastcall/deploy/local/devstack/api/paymentapi"
)

// SharedMerchant is the body that saves payment info for several stores.
func SharedMerchant(m Merchant, storeIDs ...string) paymentapi.SharedPaymentInfoForm {
	return paymentapi.SharedPaymentInfoForm{
		PortoneStoreID: m.PortoneStoreID, ChannelKey: m.ChannelKey, APISecret: m.APISecret, WebhookSecret: m.WebhookSecret, PgProvider: m.PgProvider, StoreIds: storeIDs,
	}
}

// SharedBankAccount is the same for a payout account.
func SharedBankAccount(account BankAccount, storeIDs ...string) paymentapi.SharedBankAccount {
	return paymentapi.SharedBankAccount{Bank: account.Bank, Number: account.Number, Holder: account.Holder, StoreIds: storeIDs}
}

func (c Client) SharePaymentInfo(ctx context.Context, merchant Merchant, storeIDs ...string) (paymentapi.SharedPaymentInfo, error) {
	return ok[paymentapi.SharedPaymentInfo](ctx, c)(paymentapi.NewSharePaymentInfoRequest(c.PaymentURL, SharedMerchant(merchant, storeIDs...)))
}

func (c Client) SharePayoutAccount(ctx context.Context, account BankAccount, storeIDs ...string) ([]paymentapi.StorePayoutAccount, error) {
	saved, err := ok[paymentapi.SharedPayoutAccount](ctx, c)(paymentapi.NewSharePayoutAccountRequest(c.PaymentURL, SharedBankAccount(account, storeIDs...)))
	return saved.Items, err
}
