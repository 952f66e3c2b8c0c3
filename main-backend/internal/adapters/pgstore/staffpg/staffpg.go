// Package staffpg keeps members, invitations and API keys in PostgreSQL.
package staffpg

import (
	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/access"
)

// Tables are those that this context writes.
var Tables = pgstore.Tables{
	"store_members": pgstore.Personal,
	"invitations":   pgstore.Personal,
	"api_keys":      pgstore.Personal,
}

type postColumns struct {
	StoreIDs []uuid.UUID `bun:"store_ids,array,type:uuid[]"`
	Role     access.Role
	Name     string
}
