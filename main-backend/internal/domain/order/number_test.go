package order_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"

	"lastcall/main-backend/internal/domain/order"
)

func TestANumberFollowsFromTheIDAndIsReadAsPeopleTypeIt(t *testing.T) {
	assert.Equal(t, "100-000-000", order.NumberOf(uuid.Nil).String())
	assert.Equal(t, "976-710-655", order.NumberOf(uuid.Max).String()) // 281,474,976,710,655 leaves 76,710,655.
	for _, typed := range []string{"482-139-057", "482139057", "#482 139 057", "\u202a482–139–057\u202c", "４８２.139.057"} {
		number, err := order.ParseNumber(typed)
		assert.Equal(t, "482-139-057", number.String(), "%s: %v", typed, err)
	}
	for _, typed := range []string{"", "48213905", "4821390570", "082-139-057", "ABCD2345"} {
		_, err := order.ParseNumber(typed)
		assert.Error(t, err, typed)
	}
}
