package pgstore

import (
	"time"

	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
)

// refundRow is the refund's part of a paymentRow.
type refundRow struct {
	RefundStatus    payment.RefundStatus
	RefundTotal     money.KRW
	RefundReason    string
	Refunded        money.KRW
	ConsoleRefunded money.KRW
	ConsoleTaxFree  money.KRW
	RefundSteps     jsonList[stepJSON]
	CancellationIDs jsonList[string] `bun:"cancellation_ids"`

	SettledOutside money.KRW
	Transfers      jsonList[transferJSON]
	SettledBy      string
	SettlementNote string

	ErrorKind         payment.FailureKind
	ErrorDetail       string
	RefundDebts       jsonList[debtJSON]
	RefundRetries     int
	RefundRetryAt     time.Time `bun:",nullzero"`
	RefundTakenOverBy string

	InstructionNumber         int
	InstructionAmount         money.KRW
	InstructionTaxFree        money.KRW
	InstructionBalance        money.KRW
	InstructionDeferred       bool
	InstructionCancellationID string
	RefundRefusals            int
	RefundClaim               int64 `bun:",skipupdate"`
}

type transferJSON struct {
	Key       string    `json:"key,omitempty"`
	Amount    money.KRW `json:"amount"`
	Completed money.KRW `json:"completed,omitempty"`
	At        time.Time `json:"at,omitzero"`
}

type stepJSON struct {
	Requested money.KRW `json:"requested"`
	TaxFree   money.KRW `json:"tax_free"`
}

type debtJSON struct {
	Since     time.Time `json:"since,omitzero"`
	Requested money.KRW `json:"requested"`
	Owed      money.KRW `json:"owed"`
}

func refundRowOf(s payment.State) refundRow {
	refund, recovery, sending := s.Refund, s.Refund.Recovery, s.Refund.Sending
	return refundRow{
		RefundStatus: s.RefundStatus(), RefundTotal: refund.Total, RefundReason: refund.Reason,
		Refunded: refund.Refunded, ConsoleRefunded: refund.Console, CancellationIDs: refund.CancellationIDs,
		ConsoleTaxFree: refund.ConsoleTaxFree, RefundSteps: convert(refund.Steps, func(s payment.RefundStep) stepJSON { return stepJSON(s) }),

		SettledOutside: refund.SettledOutside, SettledBy: refund.Settlements.By, SettlementNote: refund.Settlements.Note,
		Transfers: convert(refund.Settlements.Transfers, func(t payment.Transfer) transferJSON { return transferJSON(t) }),

		ErrorKind: recovery.Failure.Kind, ErrorDetail: recovery.Failure.Detail,
		RefundDebts:   convert(recovery.Debts, func(d payment.Debt) debtJSON { return debtJSON(d) }),
		RefundRetries: recovery.Retries, RefundRetryAt: recovery.RetryAt, RefundTakenOverBy: recovery.TakenOverBy,

		InstructionNumber: sending.Instruction.Number, InstructionAmount: sending.Instruction.Amount,
		InstructionTaxFree: sending.Instruction.TaxFree, InstructionBalance: sending.Instruction.Balance,
		InstructionDeferred: sending.Deferred, InstructionCancellationID: sending.CancellationID,
		RefundRefusals: sending.Refusals, RefundClaim: sending.Claim,
	}
}

func (r refundRow) refund() payment.Refund {
	return payment.Refund{
		Total: r.RefundTotal, Reason: r.RefundReason, CancellationIDs: append([]string(nil), r.CancellationIDs...),
		Totals:         payment.Totals{Refunded: r.Refunded, Console: r.ConsoleRefunded, SettledOutside: r.SettledOutside},
		ConsoleTaxFree: r.ConsoleTaxFree, Steps: convert(r.RefundSteps, func(s stepJSON) payment.RefundStep { return payment.RefundStep(s) }),
		Settlements: payment.Settlements{
			Transfers: convert(r.Transfers, func(t transferJSON) payment.Transfer { return payment.Transfer(t) }),
			By:        r.SettledBy, Note: r.SettlementNote,
		},
		Recovery: payment.Recovery{
			Failure:  payment.Failure{Kind: r.ErrorKind, Detail: r.ErrorDetail},
			Retrying: r.RefundStatus == payment.StatusPending && r.ErrorKind != "",
			Retries:  r.RefundRetries, RetryAt: r.RefundRetryAt.UTC(), TakenOverBy: r.RefundTakenOverBy,
			Debts: convert(r.RefundDebts, func(d debtJSON) payment.Debt { return payment.Debt(d) }),
		},
		Sending: payment.Sending{
			Instruction: payment.Instruction{
				Number: r.InstructionNumber, Amount: r.InstructionAmount, TaxFree: r.InstructionTaxFree, Balance: r.InstructionBalance,
			},
			Deferred: r.InstructionDeferred, CancellationID: r.InstructionCancellationID, Refusals: r.RefundRefusals, Claim: r.RefundClaim,
		},
	}
}
