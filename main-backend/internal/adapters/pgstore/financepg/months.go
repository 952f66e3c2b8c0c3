package financepg

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/closing"
	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/batch"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

// Months implements financeports.Months.
type Months struct {
	DB *postgres.DB
}

// Stores ends with audit.Marketplace, which has the refunded charges whose store nobody knows.
func (m *Months) Stores(ctx context.Context, span closing.Span) iter.Seq2[closing.Store, error] {
	return func(yield func(closing.Store, error) bool) {
		for stores, err := range pgstore.Backlog(ctx, m.DB, func(last monthRow) pgstore.Fragment {
			return bun.SafeQuery(`
				SELECT id, name,
					coalesce((SELECT number FROM kept_registrations WHERE store_id = id AND until >= ?1 ORDER BY until LIMIT 1), registration_number) AS registration_number,
					(SELECT -sum(store + transfers)::bigint FROM journal WHERE store_id = id AND booked_at < ?0) AS opening
				FROM ((SELECT id, name, registration_number FROM stores WHERE id > ?2 ORDER BY id) UNION ALL SELECT ?3::uuid, '', '') stores
				WHERE id > ?2 ORDER BY id`, span.From, span.Until, last.ID, audit.Marketplace)
		}, monthRow.store) {
			if err == nil {
				err = m.addSums(ctx, span, stores)
			}
			if err != nil {
				yield(closing.Store{}, err)
				return
			}
			for _, shop := range stores {
				if (shop.Opening != 0 || len(shop.Sums) > 0) && !yield(shop, nil) {
					return
				}
			}
		}
	}
}

type monthRow struct {
	ID                 uuid.UUID
	Name               string
	RegistrationNumber string
	Opening            money.KRW
}

func (r monthRow) store() closing.Store {
	return closing.Store{ID: r.ID, Name: r.Name, RegistrationNumber: r.RegistrationNumber, Opening: r.Opening}
}

func (m *Months) addSums(ctx context.Context, span closing.Span, stores []closing.Store) error {
	var sums []entryRow
	err := m.DB.Conn(ctx).NewRaw(`
		SELECT id AS store_id, sums.* FROM unnest(?) id, LATERAL (
			SELECT kind, on_marketplace, sum(amount)::bigint AS amount, sum(store)::bigint AS store, sum(transfers)::bigint AS transfers,
				sum(fees)::bigint AS fees, sum(fee_vat)::bigint AS fee_vat, sum(vat)::bigint AS vat, sum(exempt)::bigint AS exempt,
				sum(covered_refunds)::bigint AS covered_refunds
			FROM journal WHERE store_id = id AND booked_at >= ? AND booked_at < ? GROUP BY kind, on_marketplace) sums`,
		pgstore.UUIDs(convert.Slice(stores, func(s closing.Store) uuid.UUID { return s.ID })), span.From, span.Until).Scan(ctx, &sums)
	for _, sum := range sums {
		i := slices.IndexFunc(stores, func(s closing.Store) bool { return s.ID == sum.StoreID })
		stores[i].Sums = append(stores[i].Sums, sum.entry())
	}
	return err
}

func (m *Months) Payments(ctx context.Context, storeID uuid.UUID, span closing.Span) batch.Backlog[string] {
	return pgstore.Backlog(ctx, m.DB, func(last entryKey) pgstore.Fragment {
		return bun.SafeQuery(`
			SELECT booked_at, reference, number FROM journal
			WHERE store_id = ? AND (booked_at, reference, number) > (?, ?, ?) AND booked_at < ? AND kind NOT IN (?) ORDER BY booked_at, reference, number`,
			storeID, cmp.Or(last.BookedAt, span.From), last.Reference, last.Number, span.Until,
			bun.List([]journal.Kind{journal.Transfer, journal.Payout, journal.PayoutByHand, journal.StorePayment}))
	}, func(key entryKey) string { return key.Reference })
}

func (m *Months) WeeksPaid(ctx context.Context, span closing.Span) (weeks []calendar.BookWeek, err error) {
	err = m.DB.Conn(ctx).NewRaw(`
		SELECT to_char(week, 'YYYY-MM-DD') FROM payouts
		WHERE paid_at >= ?0 AND paid_at < ?1 OR by_hand_at >= ?0 AND by_hand_at < ?1 GROUP BY week`, span.From, span.Until).Scan(ctx, &weeks)
	return weeks, err
}

// KeepRegistration implements catalogports.TaxRecords.
func (m *Months) KeepRegistration(ctx context.Context, storeID uuid.UUID, number string, until time.Time) error {
	_, err := m.DB.Conn(ctx).ExecContext(ctx, `
		INSERT INTO kept_registrations SELECT ?0, ?1, ?2 WHERE EXISTS (SELECT FROM journal WHERE store_id = ?0) ON CONFLICT DO NOTHING`, storeID, until, number)
	return err
}
