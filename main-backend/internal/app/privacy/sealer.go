package privacy

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/legal"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/main-backend/internal/ports/privacyports"
)

// Sealer puts aside what the law says to keep of a customer, just before erasure takes it.
type Sealer struct {
	Clock      ports.Clock
	Retention  legal.Retention
	Customers  identityports.Customers
	Complaints privacyports.ComplaintRecords
	Orders     *OrderRecords
	Records    privacyports.SealedRecords
}

// begin runs in the erasure's transaction, where the archive cannot be asked whether the customer has bought anything.
// So it seals the contact in any case, and finish drops one that is not needed.
func (s *Sealer) begin(ctx context.Context, customerID uuid.UUID) error {
	if s.Retention.Of(legal.Contact) == 0 {
		return nil
	}
	buyer, err := s.Customers.Get(ctx, customerID)
	if err != nil {
		return err
	}
	contact, err := json.Marshal(map[string]string{"nickname": buyer.Nickname, "email": buyer.Contact.Email, "phone": buyer.Contact.Phone})
	if err != nil {
		return err
	}
	complaints, err := s.Complaints.ComplaintsOf(ctx, customerID)
	if err != nil {
		return err
	}
	if err := s.seal(ctx, customerID, legal.Contact, []json.RawMessage{contact}); err != nil {
		return err
	}
	return s.seal(ctx, customerID, legal.Complaints, complaints)
}

// finish comes before the orders are scrubbed. A repeat leaves the first copy as it is.
func (s *Sealer) finish(ctx context.Context, customerID uuid.UUID) error {
	if s.Retention.Of(legal.Contact) == 0 {
		return nil
	}
	orders, err := s.Orders.of(ctx, customerID)
	if err != nil {
		return err
	}
	paid, err := s.Orders.encode(slices.DeleteFunc(orders, func(o order.State) bool { return o.Charged == 0 && !o.PaymentUnconfirmed() }))
	if err != nil {
		return err
	}
	if err := s.seal(ctx, customerID, legal.Orders, paid); err != nil {
		return err
	}
	return s.Records.FitContact(ctx, customerID)
}

func (s *Sealer) seal(ctx context.Context, customerID uuid.UUID, kind legal.RecordKind, entries []json.RawMessage) error {
	now, term := s.Clock.Now(), s.Retention.Of(kind)
	if term == 0 || len(entries) == 0 {
		return nil
	}
	return s.Records.Add(ctx, customerID, privacyports.SealedRecord{Kind: kind, SealedAt: now, PurgeAt: now.Add(term), Entries: entries})
}
