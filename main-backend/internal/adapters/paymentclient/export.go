package paymentclient

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/ports/privacyports"
	"lastcall/platform/convert"
)

type exportRequest struct {
	AccountID uuid.UUID   `json:"account_id"`
	StoreIDs  []uuid.UUID `json:"store_ids"`
}

// Export implements privacyports.Exporter.
func (c *Client) Export(ctx context.Context, person privacyports.Person) (sections privacyports.Sections, _ error) {
	err := c.operators.Post(ctx, "/exports", exportRequest{AccountID: person.AccountID, StoreIDs: convert.OrEmpty(person.StoreIDs)}, &sections)
	return sections, err
}
