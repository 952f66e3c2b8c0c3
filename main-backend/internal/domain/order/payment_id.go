package order

import (
	"crypto/rand"
	"strings"

	"lastcall/main-backend/internal/domain/text"
)

// paymentIDLength, in letters and digits, suits every gateway behind PortOne.
const paymentIDLength = 24

// PaymentMark starts each new payment id of one installation. Other systems may take payments through the same PortOne store.
type PaymentMark string

// Marks reports whether the id is one of the installation's.
func (m PaymentMark) Marks(paymentID string) bool { return strings.HasPrefix(paymentID, string(m)) }

func (m PaymentMark) newID() string { return (string(m) + rand.Text())[:paymentIDLength] }

// PaymentIDOf returns the id that a person has typed or pasted.
func PaymentIDOf(typed string) string { return strings.ToUpper(text.Compact(typed)) }

// IsPaymentID reports whether the text has the length of one.
func IsPaymentID(id string) bool { return len(id) == paymentIDLength }
