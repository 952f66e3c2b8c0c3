package financepg

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
	"lastcall/platform/telemetry"
)

// auditLease outlasts a pass of the job.
const auditLease = 2 * time.Minute

// AuditRuns implements financeports.AuditRuns.
type AuditRuns struct {
	DB *postgres.DB
}

type runRow struct {
	bun.BaseModel `bun:"table:audits"`

	Number     int64 `bun:",pk"`
	PeriodFrom time.Time
	StartedAt  time.Time
	FinishedAt time.Time `bun:",nullzero"`
	LastStore  uuid.NullUUID
	Report     storedReport            `bun:"type:jsonb"`
	Troubled   map[uuid.UUID]time.Time `bun:"type:jsonb"`
}

type storedReport struct {
	Holds           bool              `json:"holds"`
	Checked         int               `json:"checked"`
	Erased          int               `json:"erased"`
	Unverified      []string          `json:"unverified"`
	UncheckedStores []storedUnchecked `json:"unchecked_stores"`
	Violations      []storedViolation `json:"violations"`
	UnknownCharges  []storedCharge    `json:"unknown_charges"`
}

type storedUnchecked struct {
	StoreID uuid.UUID      `json:"store_id"`
	Reason  audit.Obstacle `json:"reason"`
}

type storedViolation struct {
	Rule    string `json:"rule"`
	Subject string `json:"subject"`
	Detail  string `json:"detail"`
}

type storedCharge struct {
	PaymentID string    `json:"payment_id"`
	StoreID   uuid.UUID `json:"store_id"`
	Amount    money.KRW `json:"amount"`
}

func newRunRow(run audit.Run) *runRow {
	r := run.Report
	return &runRow{
		Number: run.Number, PeriodFrom: run.From, StartedAt: run.StartedAt, FinishedAt: run.FinishedAt, LastStore: pgstore.NullUUID(run.LastStore), Troubled: run.Troubled,
		Report: storedReport{
			Holds: r.Holds(), Checked: r.Checked, Erased: r.Erased, Unverified: r.Unverified,
			UncheckedStores: convert.Slice(r.UncheckedStores, func(s audit.UncheckedStore) storedUnchecked { return storedUnchecked(s) }),
			Violations:      convert.Slice(r.Violations, func(v audit.Violation) storedViolation { return storedViolation(v) }),
			UnknownCharges:  convert.Slice(r.UnknownCharges, func(c audit.UnknownCharge) storedCharge { return storedCharge(c) }),
		},
	}
}

func (row runRow) run() audit.Run {
	r := row.Report
	return audit.Run{
		Number: row.Number, From: row.PeriodFrom, StartedAt: row.StartedAt, FinishedAt: row.FinishedAt, LastStore: row.LastStore.UUID, Troubled: row.Troubled,
		Report: audit.Report{
			Checked: r.Checked, Erased: r.Erased, Unverified: r.Unverified,
			UncheckedStores: convert.Slice(r.UncheckedStores, func(s storedUnchecked) audit.UncheckedStore { return audit.UncheckedStore(s) }),
			Violations:      convert.Slice(r.Violations, func(v storedViolation) audit.Violation { return audit.Violation(v) }),
			UnknownCharges:  convert.Slice(r.UnknownCharges, func(c storedCharge) audit.UnknownCharge { return audit.UnknownCharge(c) }),
		},
	}
}

func (a *AuditRuns) Latest(ctx context.Context) (audit.Run, error) {
	var row runRow
	err := a.DB.Conn(ctx).NewSelect().Model(&row).OrderExpr("number DESC").Limit(1).Scan(ctx)
	return row.run(), err
}

func (a *AuditRuns) Due(ctx context.Context, cutOff time.Time) (due bool, err error) {
	err = a.DB.Conn(ctx).NewRaw("SELECT finished_at IS NULL OR started_at <= ? FROM audits ORDER BY number DESC LIMIT 1", cutOff).Scan(ctx, &due)
	return due, err
}

func (a *AuditRuns) Add(ctx context.Context, run audit.Run) error {
	_, err := a.DB.Conn(ctx).NewInsert().Model(newRunRow(run)).On("CONFLICT DO NOTHING").Returning("").Exec(ctx)
	return err
}

func (a *AuditRuns) Claim(ctx context.Context) (audit.Run, bool, error) {
	var row runRow
	err := a.DB.Conn(ctx).NewRaw(`
		UPDATE audits SET leased_until = ? WHERE number = (SELECT max(number) FROM audits) AND finished_at IS NULL AND leased_until < now()
		RETURNING *`, pgstore.FromNow(auditLease)).Scan(ctx, &row)
	return row.run(), err == nil, pgstore.OrMissing(err, nil)
}

func (a *AuditRuns) Save(ctx context.Context, run audit.Run) error {
	_, err := a.DB.Conn(ctx).NewUpdate().Model(newRunRow(run)).WherePK().Where("finished_at IS NULL").
		Value("leased_until", "'-infinity'").Value("saved_at", "now()").Exec(ctx)
	return err
}

func (a *AuditRuns) List(ctx context.Context, request page.Request) (page.List[audit.Run], error) {
	before, err := page.After[int64](request)
	if err != nil {
		return page.List[audit.Run]{}, err
	}
	var rows []runRow
	query := a.DB.Conn(ctx).NewSelect().Model(&rows).Where("number > 0").OrderExpr("number DESC").Limit(int64(request.Limit) + 1)
	if before != nil {
		query.Where("number < ?", *before)
	}
	if err := query.Scan(ctx); err != nil {
		return page.List[audit.Run]{}, err
	}
	return page.Cut(request, convert.Slice(rows, runRow.run), func(run audit.Run) int64 { return run.Number })
}

var (
	auditViolations = telemetry.NewGauge("lastcall_audit_violations", "What the last daily audit found.")
	auditHolds      = telemetry.NewGauge("lastcall_audit_holds", "1 if the last daily audit found nothing, and verified everything.")
	auditAge        = telemetry.NewGauge("lastcall_audit_age_seconds", "How long ago the last daily audit finished.")
)

// LastAudit measures the latest run that has finished.
func LastAudit(db *postgres.DB) telemetry.Source {
	return func(ctx context.Context) ([]telemetry.Reading, error) {
		var violations, age float64
		var holds bool
		err := db.Conn(ctx).QueryRowContext(ctx, `
			SELECT coalesce(jsonb_array_length(report -> 'violations'), 0), coalesce((report -> 'holds')::boolean, true),
				extract(epoch FROM now() - saved_at)::float8
			FROM audits WHERE finished_at IS NOT NULL ORDER BY number DESC LIMIT 1`).Scan(&violations, &holds, &age)
		return []telemetry.Reading{auditViolations.At(violations), auditHolds.Is(holds), auditAge.At(age)}, err
	}
}
