package notification

import (
	"context"
	"time"

	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/main-backend/internal/domain/store"
)

// StatementIssued implements financeports.Sellers, as do the next methods.
func (n *Notifier) StatementIssued(ctx context.Context, shop store.State, issued statement.Statement, now time.Time) error {
	return n.tellSeller(ctx, shop, notice.Notice{Kind: notice.StatementIssued, At: now, Item: issued.Week.String(), Amount: issued.Payable})
}

func (n *Notifier) PayoutFailed(ctx context.Context, shop store.State, payout statement.Payout, now time.Time) error {
	return n.tellSeller(ctx, shop, notice.Notice{Kind: notice.PayoutFailed, At: now, Item: payout.Week.String(), Amount: payout.Amount})
}

func (n *Notifier) BankChangeRequested(ctx context.Context, shop store.State, maskedAccount string, now time.Time) error {
	return n.tellSeller(ctx, shop, notice.Notice{Kind: notice.BankChangeRequested, At: now, Item: maskedAccount})
}

func (n *Notifier) BankChangeFailed(ctx context.Context, shop store.State, maskedAccount string, now time.Time) error {
	return n.tellSeller(ctx, shop, notice.Notice{Kind: notice.BankChangeFailed, At: now, Item: maskedAccount})
}

func (n *Notifier) tellSeller(ctx context.Context, shop store.State, news notice.Notice) error {
	if shop.Name == "" { // It has been erased.
		return nil
	}
	news.AccountID, news.StoreID, news.StoreName, news.ByMail = shop.SellerID, shop.ID, shop.Name, true
	return n.Notices.Queue(ctx, []notice.Notice{news})
}
