package financepg

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/platform/postgres"
)

// PersonalData implements privacyports.PersonalData and privacyports.Balances.
type PersonalData struct {
	DB *postgres.DB
}

// EraseAccount has nothing to do: the books name no person.
func (*PersonalData) EraseAccount(context.Context, uuid.UUID) error { return nil }

// EraseStore comes before the catalog's, and keeps the registration number where the marketplace's own tax records need it.
func (p *PersonalData) EraseStore(ctx context.Context, storeID uuid.UUID) error {
	_, err := p.DB.Conn(ctx).ExecContext(ctx, `
		WITH books AS (SELECT EXISTS (SELECT FROM journal WHERE store_id = ?0 AND store <> 0) AS need_it),
			erased AS (DELETE FROM kept_registrations USING books WHERE store_id = ?0 AND NOT need_it)
		INSERT INTO kept_registrations SELECT id, 'infinity', registration_number FROM stores, books WHERE id = ?0 AND registration_number <> '' AND need_it`, storeID)
	return err
}

func (p *PersonalData) AnyOfSeller(ctx context.Context, sellerID uuid.UUID) (bool, error) {
	return p.anyBalance(ctx, "seller_id", sellerID)
}

func (p *PersonalData) AnyOfStore(ctx context.Context, storeID uuid.UUID) (bool, error) {
	return p.anyBalance(ctx, "id", storeID)
}

// anyBalance leaves out a store that has never had a fee, a covered refund or a sale on the marketplace's account,
// and so has no business with it but a refund by hand.
func (p *PersonalData) anyBalance(ctx context.Context, column bun.Ident, id uuid.UUID) (found bool, err error) {
	err = p.DB.Conn(ctx).NewRaw(`SELECT EXISTS (
		SELECT FROM stores s, `+owedToStore+` WHERE s.? = ? AND s.erased_at IS NULL
			AND (owed.store <> 0 OR EXISTS (SELECT FROM payouts WHERE store_id = s.id AND `+openPayout+` OFFSET 0))
		AND EXISTS (SELECT FROM journal WHERE store_id = s.id AND (on_marketplace OR fees <> 0 OR transfers <> 0 OR covered_refunds <> 0) OFFSET 0))`, column, id).Scan(ctx, &found)
	return found, err
}
