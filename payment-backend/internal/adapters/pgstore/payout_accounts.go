package pgstore

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/payment-backend/internal/domain/payout"
	"lastcall/platform/doctor"
	"lastcall/platform/fault"
	"lastcall/platform/keyring"
	"lastcall/platform/postgres"
)

// changeLease outlasts the calls that take a change to PortOne, and is also the wait after they have failed.
const changeLease = 2 * time.Minute

// PayoutAccounts implements ports.PayoutAccounts. Bank accounts are sealed before they reach the database.
type PayoutAccounts struct {
	DB   *postgres.DB
	Keys *keyring.Ring
}

type payoutAccountRow struct {
	bun.BaseModel `bun:"table:payout_accounts"`

	StoreID        uuid.UUID `bun:",pk"`
	KeyName        string
	SealedAccounts []byte
	ChangesAt      time.Time `bun:",nullzero"`
	Preferred      bool
}

func (r payoutAccountRow) owner() string { return "payout/" + r.StoreID.String() }

type bankAccountJSON struct {
	Bank   payout.Bank `json:"bank"`
	Number string      `json:"number"`
	Holder string      `json:"holder"`
}

type bankAccountsJSON struct {
	Current bankAccountJSON `json:"current"`
	Next    bankAccountJSON `json:"next,omitzero"`
}

var payoutAccountTable = postgres.TableOf[payoutAccountRow]()

func (p *PayoutAccounts) Add(ctx context.Context, state payout.State) error {
	row, err := p.seal(state)
	if err != nil {
		return err
	}
	insert, args := payoutAccountTable.Insert(row)
	return p.write(ctx, insert+" ON CONFLICT DO NOTHING", args)
}

func (p *PayoutAccounts) Save(ctx context.Context, state payout.State) error {
	row, err := p.seal(state)
	if err != nil {
		return err
	}
	update, args := payoutAccountTable.Update(row)
	if err := p.write(ctx, update, args); err != nil || !state.ChangesAt.IsZero() {
		return err
	}
	// A later change does not inherit this one's lease.
	_, err = p.DB.Exec(ctx, "UPDATE payout_accounts SET next_attempt_at = now() WHERE store_id = $1", state.StoreID)
	return err
}

// write lists the store for SecretChanges, since it may now sell on another account.
func (p *PayoutAccounts) write(ctx context.Context, statement postgres.Statement, args []any) error {
	_, err := p.DB.Exec(ctx, "WITH changed AS ("+statement+` RETURNING store_id) INSERT INTO secret_changes SELECT store_id FROM changed
		ON CONFLICT (store_id) DO UPDATE SET changed_at = clock_timestamp()`, args...)
	return err
}

func (p *PayoutAccounts) Get(ctx context.Context, storeID uuid.UUID) (payout.State, error) {
	return p.one(ctx, "WHERE store_id = $1", storeID)
}

func (p *PayoutAccounts) OfStores(ctx context.Context, storeIDs []uuid.UUID) ([]payout.State, error) {
	rows, err := postgres.All[payoutAccountRow](ctx, p.DB, payoutAccountTable.Select("WHERE store_id = ANY ($1)"), storeIDs)
	states := make([]payout.State, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		states[i], err = p.open(rows[i])
	}
	return states, err
}

func (p *PayoutAccounts) Lock(ctx context.Context, storeID uuid.UUID) (*payout.Account, error) {
	state, err := p.one(ctx, "WHERE store_id = $1 FOR UPDATE", storeID)
	return payout.Restore(state), err
}

func (p *PayoutAccounts) ClaimChanges(ctx context.Context, now time.Time, limit int) (stores []uuid.UUID, err error) {
	err = p.DB.Conn(ctx).NewRaw(`
		UPDATE payout_accounts SET next_attempt_at = now() + make_interval(secs => ?) WHERE store_id = ANY (ARRAY(
			SELECT store_id FROM payout_accounts WHERE changes_at <= ? AND next_attempt_at <= now() ORDER BY changes_at LIMIT ? FOR UPDATE SKIP LOCKED))
		RETURNING store_id`, changeLease.Seconds(), now, limit).Scan(ctx, &stores)
	return stores, err
}

func (p *PayoutAccounts) Changing(ctx context.Context) (stores []uuid.UUID, err error) {
	err = p.DB.Conn(ctx).NewRaw("SELECT store_id FROM payout_accounts WHERE changes_at IS NOT NULL").Scan(ctx, &stores)
	return stores, err
}

// Reencrypt seals under the first key whatever is under another, and returns how many accounts that was.
func (p *PayoutAccounts) Reencrypt(ctx context.Context) (count int, err error) {
	var stores []uuid.UUID
	err = p.DB.Conn(ctx).NewRaw("SELECT store_id FROM payout_accounts WHERE key_name <> ?", p.Keys.CurrentKey()).Scan(ctx, &stores)
	for ; err == nil && count < len(stores); count++ {
		err = p.DB.InTx(ctx, func(ctx context.Context) error {
			account, err := p.Lock(ctx, stores[count])
			if err == nil {
				return p.Save(ctx, account.State())
			}
			if fault.KindOf(err) == fault.KindNotFound { // It has been erased meanwhile.
				return nil
			}
			return err
		})
	}
	return count, err
}

// ExamineKeys opens one account under each key that is in use.
func (p *PayoutAccounts) ExamineKeys(ctx context.Context) error {
	rows, err := postgres.All[payoutAccountRow](ctx, p.DB, "SELECT DISTINCT ON (key_name) "+payoutAccountTable.Columns("")+" FROM payout_accounts")
	for _, row := range rows {
		_, failed := p.open(row)
		err = errors.Join(err, failed)
	}
	return doctor.Blame("ENCRYPTION_KEYS", err)
}

func (p *PayoutAccounts) one(ctx context.Context, rest postgres.Statement, storeID uuid.UUID) (payout.State, error) {
	row, err := postgres.One[payoutAccountRow](ctx, p.DB, payoutAccountTable.Select(rest), storeID)
	if err != nil {
		return payout.State{}, orNotFound(err, "payout account")
	}
	return p.open(row)
}

func (p *PayoutAccounts) seal(state payout.State) (payoutAccountRow, error) {
	row := payoutAccountRow{StoreID: state.StoreID, ChangesAt: state.ChangesAt, Preferred: state.Preferred}
	plain, err := json.Marshal(bankAccountsJSON{Current: bankAccountJSON(state.Current), Next: bankAccountJSON(state.Next)})
	sealed := p.Keys.Seal(plain, row.owner())
	row.KeyName, row.SealedAccounts = sealed.KeyName, sealed.Ciphertext
	return row, err
}

func (p *PayoutAccounts) open(row payoutAccountRow) (payout.State, error) {
	plain, err := p.Keys.Open(keyring.Sealed{KeyName: row.KeyName, Ciphertext: row.SealedAccounts}, row.owner())
	if err != nil {
		return payout.State{}, fmt.Errorf("open the payout account of store %s: %w", row.StoreID, err)
	}
	var opened bankAccountsJSON
	err = json.Unmarshal(plain, &opened)
	return payout.State{
		StoreID: row.StoreID, Current: payout.BankAccount(opened.Current), Next: payout.BankAccount(opened.Next),
		ChangesAt: row.ChangesAt.UTC(), Preferred: row.Preferred,
	}, err
}
