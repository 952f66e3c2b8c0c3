package pgstore

import (
	"context"
	"database/sql"
	"encoding/json"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/search"
	"lastcall/main-backend/internal/domain/store"
)

// StoreKeys are the forms of a store that searches compare.
type StoreKeys struct {
	NameKey    string `json:"name_key"`
	PlaceKey   string `json:"place_key"`
	SidoKey    string `json:"sido_key"`
	SigunguKey string `json:"sigungu_key"`
}

func NewStoreKeys(name string, address store.Address) StoreKeys {
	return StoreKeys{
		NameKey: search.NameKey(name), PlaceKey: search.PlaceKey(address),
		SidoKey: store.ProvinceKey(search.Key(address.Sido)), SigunguKey: search.Key(address.Sigungu),
	}
}

// rebuildSearchKeys is a migration's step, since SQL cannot work the keys out.
func rebuildSearchKeys(ctx context.Context, tx *sql.Tx) error {
	err := rebuildKeys(ctx, tx,
		"SELECT id, name, address_sido, address_sigungu, address_bname FROM stores WHERE id > $1 ORDER BY id LIMIT 1000",
		`UPDATE stores s SET (name_key, place_key, sido_key, sigungu_key) = (k.name_key, k.place_key, k.sido_key, k.sigungu_key)
		FROM json_populate_recordset(NULL::stores, $1) k WHERE s.id = k.id`)
	if err != nil {
		return err
	}
	return rebuildKeys(ctx, tx,
		"SELECT id, name, '', '', '' FROM products WHERE id > $1 ORDER BY id LIMIT 1000",
		"UPDATE products p SET name_key = k.name_key FROM json_populate_recordset(NULL::products, $1) k WHERE p.id = k.id")
}

type keyedRow struct {
	ID uuid.UUID `json:"id"`
	StoreKeys
}

func rebuildKeys(ctx context.Context, tx *sql.Tx, next, update string) error {
	for after := uuid.Nil; ; {
		batch, err := keysAfter(ctx, tx, next, after)
		if err != nil || len(batch) == 0 {
			return err
		}
		encoded, _ := json.Marshal(batch) //nolint:errchkjson // Ids and strings always encode.
		if _, err := tx.ExecContext(ctx, update, string(encoded)); err != nil {
			return err
		}
		after = batch[len(batch)-1].ID
	}
}

func keysAfter(ctx context.Context, tx *sql.Tx, query string, after uuid.UUID) (batch []keyedRow, err error) {
	rows, err := tx.QueryContext(ctx, query, after)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var id uuid.UUID
		var name string
		var address store.Address
		if err := rows.Scan(&id, &name, &address.Sido, &address.Sigungu, &address.Bname); err != nil {
			return nil, err
		}
		batch = append(batch, keyedRow{ID: id, StoreKeys: NewStoreKeys(name, address)})
	}
	return batch, rows.Err()
}
