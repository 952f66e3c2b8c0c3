package identitypg

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/platform/postgres"
)

// Profiles implements identityports.Profiles.
type Profiles struct {
	DB *postgres.DB
}

type profileRow struct {
	bun.BaseModel `bun:"table:profiles"`

	CustomerID uuid.UUID `bun:",pk"`
	Nickname   string
	Phone      string
	Menus      pgstore.JSONList[food.Category]
	Nutrition  pgstore.JSONList[food.NutritionTag]
	Allergens  pgstore.JSONList[food.Allergen]
	Toppings   pgstore.JSONList[string]
}

func (p *Profiles) Save(ctx context.Context, customerID uuid.UUID, profile account.Profile) error {
	row := profileRow{
		CustomerID: customerID, Nickname: profile.Nickname, Phone: profile.Phone,
		Menus: profile.Menus, Nutrition: profile.Nutrition, Allergens: profile.Allergens, Toppings: profile.Toppings,
	}
	_, err := p.DB.Conn(ctx).NewInsert().Model(&row).On("CONFLICT (customer_id) DO UPDATE").Exec(ctx)
	return err
}

func (p *Profiles) Of(ctx context.Context, customerIDs []uuid.UUID) (map[uuid.UUID]account.Profile, error) {
	var rows []profileRow
	err := p.DB.Conn(ctx).NewSelect().Model(&rows).Join("JOIN accounts a ON a.id = customer_id AND a.erase_at IS NULL").
		Where("customer_id = ANY (?)", pgstore.UUIDs(customerIDs)).Scan(ctx)
	profiles := make(map[uuid.UUID]account.Profile, len(rows))
	for _, r := range rows {
		profiles[r.CustomerID] = account.Profile{
			Nickname: r.Nickname, Phone: r.Phone, Menus: r.Menus, Nutrition: r.Nutrition, Allergens: r.Allergens, Toppings: r.Toppings,
		}
	}
	return profiles, err
}

func (p *Profiles) Contact(ctx context.Context, customerID uuid.UUID) (account.Contact, error) {
	return postgres.One[account.Contact](ctx, p.DB, `
		SELECT coalesce(k.email, a.email) AS email, coalesce(k.phone, p.phone, '') AS phone
		FROM accounts a LEFT JOIN profiles p ON p.customer_id = a.id LEFT JOIN kept_contacts k ON k.customer_id = a.id
		WHERE a.id = $1`, customerID)
}
