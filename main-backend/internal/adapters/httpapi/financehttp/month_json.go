package financehttp

import (
	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/finance"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/closing"
	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/convert"
)

// MonthClose is a month in Korea, by the date of booking.
type MonthClose struct {
	Stores []MonthStore `json:"stores" doc:"Those that have entries in the month, or a balance"`
	MonthSummary
}

// MonthSummary is all of it but the stores.
type MonthSummary struct {
	Month       calendar.Month    `json:"month"`
	Final       bool              `json:"final" doc:"False while the month is not over, or old orders are still getting their entries"`
	Totals      MonthFigures      `json:"totals"`
	Journal     ComparedFigures   `json:"journal"`
	PortOne     ComparedFigures   `json:"portone"`
	Differences []MonthDifference `json:"differences" doc:"For each subject, they add up to the journal's figure less PortOne's"`
	Complete    bool              `json:"complete" doc:"False if PortOne could not be asked about everything"`
	Agrees      bool              `json:"agrees" doc:"True if it is complete and has no difference"`
}

// MonthStore is one store's month.
type MonthStore struct {
	StoreID            uuid.UUID `json:"store_id" format:"uuid"`
	Name               string    `json:"name"`
	RegistrationNumber string    `json:"registration_number"`
	MonthFigures
}

// MonthFigures are those of a store, or of all.
type MonthFigures struct {
	Sales          money.KRW `json:"sales" doc:"On either account"`
	Refunds        money.KRW `json:"refunds" doc:"Counted when they are decided"`
	SupplyValue    money.KRW `json:"supply_value" doc:"With vat and exempt_sales, it adds up to sales less refunds"`
	VAT            money.KRW `json:"vat"`
	ExemptSales    money.KRW `json:"exempt_sales"`
	Fees           money.KRW `json:"fees" doc:"With their VAT"`
	FeeVAT         money.KRW `json:"fee_vat"`
	Payouts        money.KRW `json:"payouts" doc:"Counted when they are paid"`
	Balance        money.KRW `json:"balance" doc:"What the marketplace owes at the end: opening_balance + (sales - own_sales) - (refunds - own_refunds) + covered - fees - settled_outside + received - payouts"`
	OpeningBalance money.KRW `json:"opening_balance"`
	OwnSales       money.KRW `json:"own_sales" doc:"The part of sales that went to a store's own account"`
	OwnRefunds     money.KRW `json:"own_refunds"`
	SettledOutside money.KRW `json:"settled_outside" doc:"What the marketplace has paid customers by hand for payments on a store's own account, less what the store has paid them for payments on the marketplace's"`
	Covered        money.KRW `json:"covered" doc:"The part of refunds that the marketplace bears"`
	Received       money.KRW `json:"received" doc:"What stores have paid the marketplace"`
	UnsoldCharges  money.KRW `json:"unsold_charges" doc:"Charges that never became a sale, and all go back"`
}

// ComparedFigures are what the journal and PortOne must agree on.
type ComparedFigures struct {
	Charges   money.KRW `json:"charges"`
	Refunds   money.KRW `json:"refunds"`
	Transfers money.KRW `json:"transfers" doc:"Those that are dated in the month"`
	Payouts   money.KRW `json:"payouts"`
}

// MonthDifference is one thing on which they do not.
type MonthDifference struct {
	Subject   closing.Subject `json:"subject" enum:"charges,refunds,transfers,payouts"`
	Cause     closing.Cause   `json:"cause" enum:"across_midnight,refund_owed,refund_owed_before,settled_outside,not_booked,payout_failed,transfer_missing,paid_by_hand,store_erased,unverified,unknown"`
	StoreID   *uuid.UUID      `json:"store_id,omitempty" format:"uuid"`
	Reference string          `json:"reference,omitempty" doc:"A payment's or a payout's id. Left out if the difference stands for many"`
	Amount    money.KRW       `json:"amount" doc:"By how much the journal's figure is above PortOne's"`
}

func presentMonthStore(shop closing.Store) MonthStore {
	return MonthStore{
		StoreID: shop.ID, Name: shop.Name, RegistrationNumber: shop.RegistrationNumber, MonthFigures: presentFigures(shop.Opening, journal.Sum(shop.Sums...)),
	}
}

func presentFigures(opening money.KRW, f journal.Figures) MonthFigures {
	return MonthFigures{
		Sales: f.Sales, Refunds: f.Refunds, SupplyValue: f.SupplyValue, VAT: f.VAT, ExemptSales: f.Exempt, Fees: f.Fee, FeeVAT: f.FeeVAT,
		Payouts: f.Payouts, Balance: opening + f.Balance, OpeningBalance: opening, OwnSales: f.OwnSales, OwnRefunds: f.OwnRefunds,
		SettledOutside: f.Settled, Covered: f.Covered, Received: f.Received, UnsoldCharges: f.Unsold,
	}
}

func presentMonth(month *finance.Close, comparison *closing.Comparison, complete bool) MonthSummary {
	compared := func(t closing.Totals) ComparedFigures {
		return ComparedFigures{Charges: t[closing.Charges], Refunds: t[closing.Refunds], Transfers: t[closing.Transfers], Payouts: t[closing.Payouts]}
	}
	return MonthSummary{
		Month: month.Month, Final: month.Final, Totals: presentFigures(month.Totals()), Journal: compared(comparison.Journal), PortOne: compared(comparison.PortOne),
		Complete: complete, Agrees: complete && len(comparison.Differences) == 0,
		Differences: convert.Slice(comparison.Differences, func(d closing.Difference) MonthDifference {
			return MonthDifference{Subject: d.Subject, Cause: d.Cause, StoreID: convert.OrNull(d.StoreID), Reference: d.Reference, Amount: d.Amount}
		}),
	}
}
