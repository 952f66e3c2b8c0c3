package pgstore

import (
	"database/sql/driver"
	"encoding/json"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
)

type paymentRow struct {
	bun.BaseModel `bun:"table:payments"`

	ID             string `bun:",pk"`
	OrderID        uuid.UUID
	CustomerID     uuid.UUID
	StoreID        uuid.UUID
	PortOneStoreID string `bun:"portone_store_id"`

	CartStatus     payment.CartStatus
	CheckoutNumber int
	CartAmount     int64
	CartCurrency   string
	CartLines      lines
	CartExpiresAt  time.Time
	DeclinesAfter  time.Time `bun:",nullzero"`

	Charged         int64
	ChargedCurrency string
	Mismatch        bool
	AnnouncedAt     time.Time           `bun:",nullzero"`
	OrderStatus     payment.OrderStatus `bun:",nullzero"`

	RefundStatus   payment.RefundStatus
	RefundTotal    int64
	RefundReason   string
	Refunded       int64
	SettledOutside int64
	SettledBy      string
	SettlementNote string
	ErrorKind      payment.FailureKind
	ErrorDetail    string

	InstructionNumber   int
	InstructionAmount   int64
	InstructionBalance  int64
	InstructionDeferred bool
	RefundRefusals      int
	RefundClaim         int64 `bun:",skipupdate"`

	Unfinished bool

	RefundTraceparent string `bun:",skipupdate"`

	RefundWaits int     `bun:",scanonly"`
	AgeSeconds  float64 `bun:",scanonly"`
}

type line struct {
	ProductID uuid.UUID `json:"product_id"`
	Name      string    `json:"name"`
	Quantity  int       `json:"quantity"`
	UnitPrice int64     `json:"unit_price"`
}

// lines encodes itself, because bun's encoding breaks on a name that spells out the escape for NUL.
type lines []line

func (l lines) Value() (driver.Value, error) {
	encoded, err := json.Marshal([]line(l))
	return string(encoded), err
}

func rowOf(s payment.State) *paymentRow {
	cart, charge, refund, sending := s.Cart, s.Charge, s.Refund, s.Refund.Sending
	return &paymentRow{
		ID: s.ID, OrderID: s.OrderID, CustomerID: s.CustomerID, StoreID: s.Merchant.StoreID, PortOneStoreID: s.Merchant.PortOneStoreID,

		CartStatus: cart.Status, CheckoutNumber: cart.CheckoutNumber, CartAmount: cart.Amount, CartCurrency: cart.Currency,
		CartLines:     convert(cart.Lines, func(l payment.Line) line { return line(l) }),
		CartExpiresAt: cart.ExpiresAt, DeclinesAfter: cart.DeclinesAfter,

		Charged: charge.Amount, ChargedCurrency: charge.Currency, Mismatch: charge.Mismatch,
		AnnouncedAt: charge.AnnouncedAt, OrderStatus: charge.OrderStatus,

		RefundStatus: s.RefundStatus(), RefundTotal: refund.Total, RefundReason: refund.Reason, Refunded: refund.Refunded,
		SettledOutside: refund.SettledOutside, SettledBy: refund.SettledBy, SettlementNote: refund.SettlementNote,
		ErrorKind: refund.Failure.Kind, ErrorDetail: refund.Failure.Detail,

		InstructionNumber: sending.Instruction.Number, InstructionAmount: sending.Instruction.Amount,
		InstructionBalance: sending.Instruction.Balance, InstructionDeferred: sending.Deferred,
		RefundRefusals: sending.Refusals, RefundClaim: sending.Claim,

		Unfinished: s.Unfinished(),
	}
}

func (r paymentRow) state() payment.State {
	return payment.State{
		ID: r.ID, OrderID: r.OrderID, CustomerID: r.CustomerID,
		Merchant: merchant.Ref{StoreID: r.StoreID, PortOneStoreID: r.PortOneStoreID},
		Cart: payment.Cart{
			Status: r.CartStatus, DeclinesAfter: r.DeclinesAfter.UTC(),
			Terms: payment.Terms{
				CheckoutNumber: r.CheckoutNumber, Amount: r.CartAmount, Currency: r.CartCurrency, ExpiresAt: r.CartExpiresAt.UTC(),
				Lines: convert(r.CartLines, func(l line) payment.Line { return payment.Line(l) }),
			},
		},
		Charge: payment.Charge{
			Amount: r.Charged, Currency: r.ChargedCurrency, Mismatch: r.Mismatch, AnnouncedAt: r.AnnouncedAt.UTC(), OrderStatus: r.OrderStatus,
		},
		Refund: payment.Refund{
			Total: r.RefundTotal, Reason: r.RefundReason, Refunded: r.Refunded,
			SettledOutside: r.SettledOutside, SettledBy: r.SettledBy, SettlementNote: r.SettlementNote,
			Failure: payment.Failure{Kind: r.ErrorKind, Detail: r.ErrorDetail},
			Sending: payment.Sending{
				Instruction: payment.Instruction{Number: r.InstructionNumber, Amount: r.InstructionAmount, Balance: r.InstructionBalance},
				Deferred:    r.InstructionDeferred, Refusals: r.RefundRefusals, Claim: r.RefundClaim,
			},
		},
	}
}
