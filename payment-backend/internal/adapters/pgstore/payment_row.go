package pgstore

import (
	"database/sql/driver"
	"encoding/json"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
)

type paymentRow struct {
	bun.BaseModel `bun:"table:payments"`

	ID             string `bun:",pk"`
	OrderID        uuid.UUID
	CustomerID     uuid.UUID
	StoreID        uuid.UUID
	PortOneStoreID string `bun:"portone_store_id"`
	OnMarketplace  bool

	CartStatus     payment.CartStatus
	CheckoutNumber int
	CartAmount     money.KRW
	CartCurrency   string
	CartLines      jsonList[line]
	CartExpiresAt  time.Time
	DeclinesAfter  time.Time `bun:",nullzero"`

	Charged         money.KRW
	ChargedCurrency string
	Mismatch        bool
	PayMethod       string
	ReceiptURL      string              `bun:"receipt_url"`
	AnnouncedAt     time.Time           `bun:",nullzero"`
	OrderStatus     payment.OrderStatus `bun:",nullzero"`

	EvidenceStatus        payment.EvidenceStatus `bun:",nullzero"`
	EvidenceTransactionID string
	EvidenceReceivedAt    time.Time `bun:",nullzero"`
	EvidenceClosedBy      string

	refundRow

	NewsSequence            int64
	NewsUnacknowledgedSince time.Time `bun:",nullzero"`

	Verdict    payment.Verdict `bun:",nullzero"`
	Unfinished bool

	RefundTraceparent string `bun:",skipupdate"`

	RefundWaits int     `bun:",scanonly"`
	AgeSeconds  float64 `bun:",scanonly"`
}

type line struct {
	ProductID uuid.UUID `json:"product_id"`
	Name      string    `json:"name"`
	Quantity  int       `json:"quantity"`
	UnitPrice money.KRW `json:"unit_price"`
	TaxFree   bool      `json:"tax_free,omitempty"`
}

// jsonList encodes itself, because bun's encoding breaks on text that spells out the escape for NUL.
type jsonList[T any] []T

func (l jsonList[T]) Value() (driver.Value, error) {
	encoded, err := json.Marshal(append([]T{}, l...))
	return string(encoded), err
}

func rowOf(s payment.State) *paymentRow {
	cart, charge := s.Cart, s.Charge
	return &paymentRow{
		ID: s.ID, OrderID: s.OrderID, CustomerID: s.CustomerID, StoreID: s.StoreID,
		PortOneStoreID: s.Merchant.PortOneStoreID, OnMarketplace: s.Merchant.OfMarketplace(),

		CartStatus: cart.Status, CheckoutNumber: cart.CheckoutNumber, CartAmount: cart.Amount, CartCurrency: cart.Currency,
		CartLines:     convert(cart.Lines, func(l payment.Line) line { return line(l) }),
		CartExpiresAt: cart.ExpiresAt, DeclinesAfter: cart.DeclinesAfter,

		Charged: charge.Amount, ChargedCurrency: charge.Currency, Mismatch: charge.Mismatch,
		AnnouncedAt: charge.AnnouncedAt, OrderStatus: charge.OrderStatus, PayMethod: charge.Receipt.Method, ReceiptURL: charge.Receipt.URL,

		EvidenceStatus: s.Evidence.Status, EvidenceTransactionID: s.Evidence.TransactionID,
		EvidenceReceivedAt: s.Evidence.ReceivedAt, EvidenceClosedBy: s.Evidence.ClosedBy,

		refundRow: refundRowOf(s),

		NewsSequence: s.News.Sequence, NewsUnacknowledgedSince: s.News.UnacknowledgedSince,

		Verdict: s.Verdict, Unfinished: s.Unfinished(),
	}
}

func (r paymentRow) state() payment.State {
	account := merchant.Ref{Holder: r.StoreID, PortOneStoreID: r.PortOneStoreID}
	if r.OnMarketplace {
		account.Holder = merchant.Marketplace
	}
	return payment.State{
		ID: r.ID, OrderID: r.OrderID, CustomerID: r.CustomerID, StoreID: r.StoreID, Merchant: account,
		Cart: payment.Cart{
			Status: r.CartStatus, DeclinesAfter: r.DeclinesAfter.UTC(),
			Terms: payment.Terms{
				CheckoutNumber: r.CheckoutNumber, Amount: r.CartAmount, Currency: r.CartCurrency, ExpiresAt: r.CartExpiresAt.UTC(),
				Lines: convert(r.CartLines, func(l line) payment.Line { return payment.Line(l) }),
			},
		},
		Charge: payment.Charge{
			Amount: r.Charged, Currency: r.ChargedCurrency, Mismatch: r.Mismatch, AnnouncedAt: r.AnnouncedAt.UTC(), OrderStatus: r.OrderStatus,
			Receipt: payment.Receipt{Method: r.PayMethod, URL: r.ReceiptURL},
		},
		Evidence: payment.Evidence{
			Status: r.EvidenceStatus, TransactionID: r.EvidenceTransactionID, ReceivedAt: r.EvidenceReceivedAt.UTC(), ClosedBy: r.EvidenceClosedBy,
		},
		Refund: r.refund(), Verdict: r.Verdict,
		News: payment.News{Sequence: r.NewsSequence, UnacknowledgedSince: r.NewsUnacknowledgedSince.UTC()},
	}
}
