package supportpg

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/complaint"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/supportports"
	"lastcall/platform/batch"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
)

// Complaints implements supportports.Complaints.
type Complaints struct {
	DB *postgres.DB
}

type complaintRow struct {
	bun.BaseModel `bun:"table:complaints,alias:c"`

	ID           uuid.UUID `bun:",pk"`
	OrderID      uuid.UUID
	CustomerID   uuid.UUID
	StoreID      uuid.UUID
	BusinessDate pgstore.Date
	Kind         complaint.Kind
	Status       complaint.Status
	Text         string
	Photos       pgstore.JSONList[uuid.UUID]
	Answer       string
	Objection    string
	Reply        string
	Notes        pgstore.JSONList[noteJSON]
	Refunded     money.KRW
	Outcome      complaint.Outcome
	DecidedBy    string
	OpenedAt     time.Time
	DueAt        time.Time `bun:",nullzero"`
	ClosedAt     time.Time `bun:",nullzero"`
	StoreName    string    `bun:",scanonly"`
}

type noteJSON struct {
	Operator string    `json:"operator"`
	At       time.Time `json:"at"`
	Text     string    `json:"text"`
}

func (r complaintRow) state() complaint.State {
	return complaint.State{
		ID: r.ID, Order: order.Ref{ID: r.OrderID, CustomerID: r.CustomerID, Day: store.DayID{StoreID: r.StoreID, Date: calendar.Date(r.BusinessDate)}},
		Kind: r.Kind, Status: r.Status, Text: r.Text, Photos: r.Photos, Answer: r.Answer, Objection: r.Objection, Reply: r.Reply,
		Notes:    convert.Slice(r.Notes, func(note noteJSON) complaint.Note { return complaint.Note(note) }),
		Refunded: r.Refunded, Outcome: r.Outcome, DecidedBy: r.DecidedBy, OpenedAt: r.OpenedAt, DueAt: r.DueAt, ClosedAt: r.ClosedAt,
	}
}

func (c *Complaints) Save(ctx context.Context, s complaint.State) error {
	_, err := c.DB.Conn(ctx).NewInsert().Model(&complaintRow{
		ID: s.ID, OrderID: s.Order.ID, CustomerID: s.Order.CustomerID, StoreID: s.Order.Day.StoreID, BusinessDate: pgstore.Date(s.Order.Day.Date),
		Kind: s.Kind, Status: s.Status, Text: s.Text, Photos: s.Photos, Answer: s.Answer, Objection: s.Objection, Reply: s.Reply,
		Notes:    convert.Slice(s.Notes, func(note complaint.Note) noteJSON { return noteJSON(note) }),
		Refunded: s.Refunded, Outcome: s.Outcome, DecidedBy: s.DecidedBy, OpenedAt: s.OpenedAt, DueAt: s.DueAt, ClosedAt: s.ClosedAt,
	}).On("CONFLICT (id) DO UPDATE").Returning("").Exec(ctx)
	return err
}

func (c *Complaints) Get(ctx context.Context, id uuid.UUID) (complaint.State, error) {
	return c.one(ctx, "id = ?", id)
}

func (c *Complaints) OpenOf(ctx context.Context, orderID uuid.UUID) (complaint.State, error) {
	return c.one(ctx, "order_id = ? AND status <> 'closed'", orderID)
}

func (c *Complaints) one(ctx context.Context, condition string, id uuid.UUID) (complaint.State, error) {
	var row complaintRow
	err := c.DB.Conn(ctx).NewSelect().Model(&row).Where(condition, id).Scan(ctx)
	return row.state(), pgstore.OrMissing(err, complaint.ErrNotFound)
}

func (c *Complaints) StoreClosedOn(ctx context.Context, day store.DayID) ([]complaint.State, error) {
	var rows []complaintRow
	err := c.DB.Conn(ctx).NewSelect().Model(&rows).
		Where("store_id = ? AND business_date = ? AND kind = 'store_closed'", day.StoreID, pgstore.Date(day.Date)).Order("id").Scan(ctx)
	return convert.Slice(rows, complaintRow.state), err
}

func (c *Complaints) List(ctx context.Context, filter supportports.ComplaintFilter, request page.Request) (page.List[supportports.NamedComplaint], error) {
	last, err := page.After[uuid.UUID](request)
	if err != nil {
		return page.List[supportports.NamedComplaint]{}, err
	}
	var rows []complaintRow
	query := c.DB.Conn(ctx).NewSelect().Model(&rows).ColumnExpr("c.*, (SELECT name FROM stores WHERE id = c.store_id) AS store_name").Limit(int64(request.Limit) + 1)
	narrow(query, filter)
	sorted, beyond := "id DESC", "id < ?"
	if len(filter.Statuses) == 1 && filter.Statuses[0] != complaint.Closed {
		sorted, beyond = "id", "id > ?"
	}
	if last != nil {
		query.Where(beyond, *last)
	}
	if err := query.OrderExpr(sorted).Scan(ctx); err != nil {
		return page.List[supportports.NamedComplaint]{}, err
	}
	list, err := page.Cut(request, rows, func(row complaintRow) uuid.UUID { return row.ID })
	return page.Map(list, func(row complaintRow) supportports.NamedComplaint {
		return supportports.NamedComplaint{State: row.state(), StoreName: row.StoreName}
	}), err
}

func narrow(query *bun.SelectQuery, filter supportports.ComplaintFilter) {
	equal := func(column bun.Ident, id uuid.UUID) {
		if id != uuid.Nil {
			query.Where("? = ?", column, id)
		}
	}
	equal("id", filter.ID)
	equal("order_id", filter.OrderID)
	equal("customer_id", filter.CustomerID)
	equal("store_id", filter.StoreID)
	if len(filter.Statuses) > 0 {
		query.Where("status IN (?)", bun.List(filter.Statuses))
	}
}

func (c *Complaints) Due(ctx context.Context, now time.Time) batch.Backlog[uuid.UUID] {
	return pgstore.DueIDs(ctx, c.DB, "complaints", "due_at", bun.SafeQuery("due_at <= ?", now))
}
