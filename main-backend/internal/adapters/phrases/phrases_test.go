package phrases

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/order"
)

func TestBothLanguagesHaveEveryPhrase(t *testing.T) {
	assert.Equal(t, slices.Sorted(maps.Keys(english.notices)), slices.Sorted(maps.Keys(korean.notices)))
	assert.Equal(t, slices.Sorted(maps.Keys(english.reasons)), slices.Sorted(maps.Keys(korean.reasons)))
	for _, b := range books {
		assert.ElementsMatch(t, food.Allergens, slices.Collect(maps.Keys(b.allergens)))
	}
}

func TestNamesAreFilledInAsTheyAreAndOnOneLine(t *testing.T) {
	n := notice.Notice{Kind: notice.OrderCancelled, StoreName: "{item}\r\nBcc: x", Item: "<b>빵</b>", MoreItems: 2, Reason: order.StoreClosed, Money: notice.ComingBack}
	assert.Equal(t, Wording{
		Title: "주문 취소: {item} Bcc: x",
		Text:  "<b>빵</b> 외 2건 주문이 취소되었습니다. 매장이 일찍 마감했습니다. 결제 금액은 환불되며, 완료되면 알려 드립니다.",
	}, Notice(n, account.Korean))

	assert.Equal(t, "Bread is now 6,930 won.", Notice(notice.Notice{Kind: notice.MarkdownStarted, Item: "Bread", Amount: 6930}, account.English).Text)
}
