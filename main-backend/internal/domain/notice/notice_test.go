package notice_test

import (
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/fixture"
)

func told(o *order.Order, in order.Conditions) []notice.Notice {
	effects, _ := o.Flush()
	return notice.ForOrder(o.State(), effects, in.StoreDay.SellerID)
}

func TestNoticesNameWhatARefundHasLeft(t *testing.T) {
	in, bread, cake := fixture.Conditions(), fixture.Offer(1000, 5), fixture.Offer(3000, 5)
	cake.Product.Name = "Cake"
	for _, end := range []func(*order.Order) error{
		func(o *order.Order) error { return o.Redeem(in.Now) },
		func(o *order.Order) error { return o.CancelByCustomer("", in.Now) },
	} {
		o := fixture.Paid(t, in, 2, bread, cake)
		require.NoError(t, o.RefundUnits(new(fixture.Basket(t, 2, bread)), order.BySeller, "", in.Now))
		require.Empty(t, told(o, in))
		require.NoError(t, end(o))

		n := told(o, in)[0]
		assert.Equal(t, "Cake", n.Item)
		assert.Zero(t, n.MoreItems)
		assert.EqualValues(t, 6000, n.Amount)
	}
}

func TestTheSellerHearsOfAnOperatorsRefundAndNotOfItsRetry(t *testing.T) {
	in, bread := fixture.Conditions(), fixture.Offer(1000, 5)
	o := fixture.Paid(t, in, 2, bread)
	require.NoError(t, o.RefundUnits(new(fixture.Basket(t, 1, bread)), order.ByOperator, "", in.Now))
	notices := told(o, in)
	require.Len(t, notices, 1)
	assert.Equal(t, notice.StoreOrderRefunded, notices[0].Kind)
	assert.Equal(t, in.StoreDay.SellerID, notices[0].AccountID)

	o.RecordFailure(1000, order.Failure{Kind: "refused"}, in.Now)
	o.Flush()
	o.RetryRefund(in.Now)
	assert.Empty(t, told(o, in))
}

func TestEveryKindIsListed(t *testing.T) {
	source, err := os.ReadFile("notice.go")
	require.NoError(t, err)
	var declared []notice.Kind
	for _, match := range regexp.MustCompile(`Kind = "(\w+)"`).FindAllSubmatch(source, -1) {
		declared = append(declared, notice.Kind(match[1]))
	}
	assert.ElementsMatch(t, declared, notice.Kinds)
}
