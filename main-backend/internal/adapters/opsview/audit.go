package opsview

import (
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/money"
)

// AuditScope is what to audit, as an operator types it. It is both a route's input and a subcommand's flags.
type AuditScope struct {
	From    string `query:"from" doc:"An instant, or a date in Korea; by default the beginning" help:"An instant, or a date in Korea; by default the beginning."`
	To      string `query:"to" doc:"An instant, which is excluded, or a date, which is included" help:"An instant, which is excluded, or a date, which is included."`
	StoreID string `query:"store_id" doc:"By default every store" name:"store" help:"A store's id; by default every store."`
}

// AuditReport is the result of an audit.
type AuditReport struct {
	Holds              bool             `json:"holds" doc:"True only with no violation, no unverified payment and no store that PortOne gave no answer for"`
	Checked            int              `json:"checked" doc:"Offers, payments and payouts"`
	Unverified         int              `json:"unverified" doc:"Payments that PortOne could not be asked about"`
	UnverifiedPayments []string         `json:"unverified_payments" nullable:"false" doc:"Their ids"`
	UncheckedStores    []UncheckedStore `json:"unchecked_stores" nullable:"false"`
	Erased             int              `json:"erased" doc:"Finished payments of stores that have left, which PortOne is no longer asked about"`
	Violations         []Violation      `json:"violations" nullable:"false"`
	UnknownCharges     []UnknownCharge  `json:"unknown_charges" nullable:"false" doc:"The charges that no order knows. Each is a violation too"`
}

// Violation is one broken promise.
type Violation struct {
	Rule    string `json:"rule"`
	Subject string `json:"subject"`
	Detail  string `json:"detail"`
}

// UncheckedStore is a store that the audit could not check in full.
type UncheckedStore struct {
	StoreID uuid.UUID `json:"store_id"`
	Reason  string    `json:"reason" enum:"credentials_rejected,gateway_unavailable,failed"`
}

// UnknownCharge is a charge of this installation's that no order knows.
type UnknownCharge struct {
	PaymentID string    `json:"payment_id"`
	StoreID   uuid.UUID `json:"store_id"`
	Amount    money.KRW `json:"amount" doc:"What has not gone back of it"`
}

// Parse returns the scope.
func (s AuditScope) Parse() (audit.Scope, error) { return audit.ParseScope(s.From, s.To, s.StoreID) }

// NewAuditReport returns the report as it is shown.
func NewAuditReport(report audit.Report) AuditReport {
	shown := AuditReport{
		Holds: report.Holds(), Checked: report.Checked, Erased: report.Erased,
		Unverified: len(report.Unverified), UnverifiedPayments: append([]string{}, report.Unverified...),
		Violations: []Violation{}, UncheckedStores: []UncheckedStore{}, UnknownCharges: []UnknownCharge{},
	}
	for _, violation := range report.Violations {
		shown.Violations = append(shown.Violations, Violation(violation))
	}
	for _, store := range report.UncheckedStores {
		shown.UncheckedStores = append(shown.UncheckedStores, UncheckedStore{StoreID: store.StoreID, Reason: string(store.Reason)})
	}
	for _, charge := range report.UnknownCharges {
		shown.UnknownCharges = append(shown.UnknownCharges, UnknownCharge(charge))
	}
	return shown
}

// DailyAudit is a scheduled audit.
type DailyAudit struct {
	Number     int64        `json:"number"`
	From       time.Time    `json:"from" doc:"It covers what has changed since then, and more for a store that the one before did not find sound"`
	StartedAt  time.Time    `json:"started_at"`
	FinishedAt *time.Time   `json:"finished_at" doc:"Null while it is under way"`
	Report     *AuditReport `json:"report,omitempty" doc:"Absent while it is under way"`
}

// NewDailyAudit returns the run as it is shown.
func NewDailyAudit(run audit.Run) DailyAudit {
	shown := DailyAudit{Number: run.Number, From: run.From.UTC(), StartedAt: run.StartedAt.UTC()}
	if !run.FinishedAt.IsZero() {
		shown.FinishedAt, shown.Report = new(run.FinishedAt.UTC()), new(NewAuditReport(run.Report))
	}
	return shown
}
