package privacyhttp

import (
	"context"
	"encoding/json"
	"time"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/domain/legal"
	"lastcall/main-backend/internal/ports/privacyports"
	"lastcall/platform/convert"
	"lastcall/platform/web"
)

func (r *Routes) sealedRoute(g web.Group) {
	// It is a POST so that the operators' log has it.
	web.JSON(g, web.Route{ID: "openSealedRecords", Pattern: "POST /accounts/{account_id}/sealed-records/open",
		Summary: "Read what is kept of an erased customer; for administrators, and each read is logged"}, r.openSealed)
}

// SealedRecords is empty if nothing is kept.
type SealedRecords struct {
	Items []SealedRecord `json:"items"`
}

// SealedRecord is one kind of record, as it was at the erasure.
type SealedRecord struct {
	Kind     legal.RecordKind  `json:"kind" enum:"contact,orders,complaints"`
	SealedAt time.Time         `json:"sealed_at"`
	PurgeAt  time.Time         `json:"purge_at"`
	Entries  []json.RawMessage `json:"entries" doc:"Orders and complaints are as in a person's export. A contact has nickname, email and phone"`
}

func (r *Routes) openSealed(ctx context.Context, in *httpapi.AccountPath) (SealedRecords, error) {
	records, err := r.Sealed.Open(ctx, httpapi.Actor(ctx), in.AccountID)
	return SealedRecords{Items: convert.Slice(records, func(record privacyports.SealedRecord) SealedRecord {
		return SealedRecord{Kind: record.Kind, SealedAt: record.SealedAt.UTC(), PurgeAt: record.PurgeAt.UTC(), Entries: record.Entries}
	})}, err
}
