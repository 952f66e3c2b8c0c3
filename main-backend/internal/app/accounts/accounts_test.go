package accounts_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app/accounts"
	"lastcall/main-backend/internal/ports/mocks"
	"lastcall/platform/fault"
)

func TestOnlyAnAddressThatCanBeMailedCountsAgainstTheAllowance(t *testing.T) {
	throttle := mocks.NewMockThrottle(gomock.NewController(t))
	service := &accounts.Service{Throttle: throttle}

	_, err := service.ProposeEmail(t.Context(), uuid.New(), "name@example,com")
	assert.Equal(t, fault.KindInvalid, fault.KindOf(err))

	overAllowance := fault.New(fault.KindRateLimited, "rate_limited", "too many requests")
	throttle.EXPECT().Allow(gomock.Any(), gomock.Any(), gomock.Any(), gomock.Any()).Return(overAllowance)
	_, err = service.ProposeEmail(t.Context(), uuid.New(), "name@example.com")
	assert.ErrorIs(t, err, overAllowance)
}
