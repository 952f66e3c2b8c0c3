package store_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
)

func registeredAs(number string) store.Details {
	details := fixture.StoreDetails()
	details.Registration = store.Registration{Number: number, BusinessName: "Bakery", Representative: "Owner"}
	return details
}

func TestOnlyOneLastDigitPassesTheCheck(t *testing.T) {
	for _, valid := range []string{"220-81-62517", "123-45-67891"} {
		for digit := '0'; digit <= '9'; digit++ {
			number := valid[:11] + string(digit)
			shop, err := store.New(uuid.New(), uuid.New(), registeredAs(number), fixture.Noon)
			require.NoError(t, err)
			assert.Equal(t, number == valid, shop.Publish(true, store.Vetting{Required: true}, fixture.Noon) == nil, number)
		}
	}
}

func TestHidingWhatWasSharedWithASuspendedStoreGainsNothing(t *testing.T) {
	shop := fixture.Store(t, uuid.New())
	require.NoError(t, shop.Publish(true, store.Vetting{Shared: store.SharedBankAccount}, fixture.Noon))
	shop.Unpublish()
	require.ErrorIs(t, shop.Approve(false, nil), store.ErrNotInReview)
	require.NoError(t, shop.Publish(true, store.Vetting{}, fixture.Noon))

	assert.Equal(t, []any{store.Draft, store.SharedBankAccount}, []any{shop.State().Status, shop.State().Review.Cause})
	assert.ErrorIs(t, shop.Approve(true, nil), store.ErrSellerSuspended)
}

func TestTakingASuspendedStoresNumberLaterIsReviewedAndCanBeTakenBack(t *testing.T) {
	shop := fixture.Store(t, uuid.New())
	require.NoError(t, shop.Publish(true, store.Vetting{}, fixture.Noon))
	require.NoError(t, shop.Edit(registeredAs("2208162517"), nil, store.Vetting{Shared: store.SharedRegistration}, fixture.Noon))
	assert.Equal(t, [2]string{"", "220-81-62517"}, [2]string{shop.State().Registration.Number, shop.State().AsTyped().Registration.Number})

	require.NoError(t, shop.Edit(fixture.StoreDetails(), nil, store.Vetting{}, fixture.Noon))
	assert.Equal(t, []any{store.Published, store.ReviewWithdrawn}, []any{shop.State().Status, shop.State().Review.Status})
}
