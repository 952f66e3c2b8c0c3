package order

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/text"
)

const firstNumber, lastNumber = 100_000_000, 999_999_999

// ErrNumberTaken says that a new order needs another id.
var ErrNumberTaken = errors.New("another order has this number")

// Number names an order on the phone. Its nine digits tell it from a pickup code and from a registration number.
type Number int32

// NumberOf works the number out from the id's random end, so whatever knows an order's id can show it.
func NumberOf(id uuid.UUID) Number {
	const last48Bits = 1<<48 - 1
	return Number(firstNumber + binary.BigEndian.Uint64(id[8:])&last48Bits%(lastNumber-firstNumber+1)) //nolint:gosec // It is at most lastNumber.
}

// ParseNumber takes a number with or without its hyphens, and with a # before it.
func ParseNumber(typed string) (Number, error) {
	number, err := strconv.ParseInt(strings.TrimPrefix(text.Compact(typed), "#"), 10, 32)
	if err != nil || number < firstNumber || number > lastNumber {
		return 0, errors.New("must be an order number of 9 digits, such as 482-139-057")
	}
	return Number(number), nil
}

func (n Number) String() string { return fmt.Sprintf("%d-%03d-%03d", n/1_000_000, n/1000%1000, n%1000) }
