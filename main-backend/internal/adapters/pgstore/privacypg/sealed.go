package privacypg

import (
	"context"
	"encoding/json"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/domain/legal"
	"lastcall/main-backend/internal/ports/privacyports"
	"lastcall/platform/doctor"
	"lastcall/platform/keyring"
	"lastcall/platform/postgres"
)

// SealedRecords implements privacyports.SealedRecords.
type SealedRecords struct {
	DB   *postgres.DB
	Keys *keyring.Ring
}

type sealedRow struct {
	bun.BaseModel `bun:"table:sealed_records"`

	AccountID         uuid.UUID        `bun:",pk"`
	Kind              legal.RecordKind `bun:",pk"`
	SealedAt, PurgeAt time.Time
	KeyName           string
	Ciphertext        []byte
}

var sealedTable = postgres.TableOf[sealedRow]()

// owner keeps a record from being passed off as another person's.
func (r sealedRow) owner() string { return "record/" + r.AccountID.String() + "/" + string(r.Kind) }

func (s *SealedRecords) open(row sealedRow) ([]byte, error) {
	return s.Keys.Open(keyring.Sealed{KeyName: row.KeyName, Ciphertext: row.Ciphertext}, row.owner())
}

func (s *SealedRecords) Add(ctx context.Context, accountID uuid.UUID, record privacyports.SealedRecord) error {
	plain, err := json.Marshal(record.Entries)
	if err != nil {
		return err
	}
	row := sealedRow{AccountID: accountID, Kind: record.Kind, SealedAt: record.SealedAt, PurgeAt: record.PurgeAt}
	sealed := s.Keys.Seal(plain, row.owner())
	row.KeyName, row.Ciphertext = sealed.KeyName, sealed.Ciphertext
	insert, args := sealedTable.Insert(row)
	_, err = s.DB.Exec(ctx, insert+" ON CONFLICT DO NOTHING", args...)
	return err
}

func (s *SealedRecords) Of(ctx context.Context, accountID uuid.UUID, now time.Time) ([]privacyports.SealedRecord, error) {
	rows, err := postgres.All[sealedRow](ctx, s.DB, sealedTable.Select("WHERE account_id = $1 AND purge_at > $2 ORDER BY kind <> $3, kind DESC"),
		accountID, now, legal.Contact)
	if err != nil {
		return nil, err
	}
	records := make([]privacyports.SealedRecord, len(rows))
	for i, row := range rows {
		plain, err := s.open(row)
		if err != nil {
			return nil, err
		}
		records[i] = privacyports.SealedRecord{Kind: row.Kind, SealedAt: row.SealedAt, PurgeAt: row.PurgeAt}
		if err := json.Unmarshal(plain, &records[i].Entries); err != nil {
			return nil, err
		}
	}
	return records, nil
}

func (s *SealedRecords) FitContact(ctx context.Context, accountID uuid.UUID) error {
	_, err := s.DB.Exec(ctx, `
		WITH others AS (SELECT max(purge_at) AS last FROM sealed_records WHERE account_id = $1 AND kind <> $2),
			unneeded AS (DELETE FROM sealed_records USING others WHERE account_id = $1 AND kind = $2 AND last IS NULL)
		UPDATE sealed_records SET purge_at = last FROM others WHERE account_id = $1 AND kind = $2 AND last IS NOT NULL`, accountID, legal.Contact)
	return err
}

func (s *SealedRecords) Purge(ctx context.Context, now time.Time) error {
	return s.DB.PruneBefore(ctx, "sealed_records", "purge_at", now)
}

// Reencrypt seals under the first key every record that is under another, and returns how many that was.
func (s *SealedRecords) Reencrypt(ctx context.Context) (count int, _ error) {
	var last sealedRow
	for {
		rows, err := postgres.All[sealedRow](ctx, s.DB, sealedTable.Select("WHERE account_id >= $1 AND key_name <> $2 ORDER BY account_id LIMIT 100"),
			last.AccountID, s.Keys.CurrentKey())
		if err != nil || len(rows) == 0 {
			return count, err
		}
		for _, last = range rows {
			plain, err := s.open(last)
			if err != nil {
				return count, err
			}
			sealed := s.Keys.Seal(plain, last.owner())
			_, err = s.DB.Exec(ctx, "UPDATE sealed_records SET key_name = $3, ciphertext = $4 WHERE account_id = $1 AND kind = $2",
				last.AccountID, last.Kind, sealed.KeyName, sealed.Ciphertext)
			if err != nil {
				return count, err
			}
			count++
		}
	}
}

// ExamineKeys opens one record under each key that is in use.
func (s *SealedRecords) ExamineKeys(ctx context.Context) error {
	rows, err := postgres.All[sealedRow](ctx, s.DB, "SELECT DISTINCT ON (key_name) "+sealedTable.Columns("")+" FROM sealed_records")
	for i := 0; i < len(rows) && err == nil; i++ {
		_, err = s.open(rows[i])
	}
	return doctor.Blame("ENCRYPTION_KEYS", err)
}
