package identitypg

import (
	"context"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/postgres"
)

// AppCodes implements identityports.AppCodes.
type AppCodes struct {
	DB *postgres.DB
}

func (a *AppCodes) Save(ctx context.Context, code account.AppCode) error {
	_, err := a.DB.Conn(ctx).NewInsert().Model(&code).On("CONFLICT (code_digest) DO UPDATE").Exec(ctx)
	return err
}

func (a *AppCodes) Lock(ctx context.Context, codeDigest []byte) (account.AppCode, error) {
	var code account.AppCode
	err := a.DB.Conn(ctx).NewRaw("SELECT * FROM app_codes WHERE code_digest = ? FOR UPDATE", codeDigest).Scan(ctx, &code)
	return code, pgstore.OrMissing(err, account.ErrBadGrant)
}
