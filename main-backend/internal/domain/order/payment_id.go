package order

import (
	"crypto/rand"
	"strings"

	"lastcall/main-backend/internal/domain/text"
)

// paymentIDLength, in letters and digits, suits every gateway behind PortOne.
const paymentIDLength = 24

func newPaymentID() string { return rand.Text()[:paymentIDLength] }

// PaymentIDOf returns the id that a person has typed or pasted.
func PaymentIDOf(typed string) string { return strings.ToUpper(text.Compact(typed)) }
