package notification

import (
	"context"
	"time"

	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/webhook"
)

// WebhookDisabled implements integrationports.Owners.
func (n *Notifier) WebhookDisabled(ctx context.Context, endpoint webhook.Endpoint, now time.Time) error {
	return n.Notices.Queue(ctx, []notice.Notice{{AccountID: endpoint.OwnerID, Kind: notice.WebhookDisabled, At: now, ByMail: true, Item: endpoint.Host()}})
}
