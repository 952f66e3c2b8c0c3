package chain

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// storeRows are headings and new stores B1, B2 and so on, which are open in business time.
func storeRows(w *h.World, count int) [][]any {
	rows := [][]any{{"매장 코드", "매장명", "전화번호", "주소", "시도", "읍면동", "위도", "경도", "영업 시작", "픽업 시작", "픽업 종료", "영업 종료", "시간대"}}
	for i := 1; i <= count; i++ {
		rows = append(rows, []any{
			fmt.Sprint("B", i), fmt.Sprint(i, "호점"), "02-555-0100", "포은로 12", "서울", "망원동", 37.556, 126.905,
			"오전 9:00", "오후 4:00", "오후 6:00", "오후 7:00", w.StoreDetails().TimeZone,
		})
	}
	return rows
}

// productRows are headings and products P1, P2 and so on, for all stores.
func productRows(count int) [][]any {
	rows := [][]any{{"매장", "상품 코드", "상품명", "분류", "정가", "할인율", "수량", "알레르기"}}
	for i := 1; i <= count; i++ {
		rows = append(rows, []any{"전체", fmt.Sprint("P", i), fmt.Sprint("빵 ", i), "베이커리", "9,900원", "30%", 1000, "밀, 우유"})
	}
	return rows
}

func lines(rows ...string) []byte { return []byte(strings.Join(rows, "\r\n")) }

func storesOf(t *testing.T, client api.Client) []api.Store {
	t.Helper()
	return h.Must(api.All[api.Store](t.Context(), client, client.Main("/seller/stores")))(t)
}

func productsOf(t *testing.T, client api.Client, storeID string) []api.Product {
	t.Helper()
	return h.Must(api.All[api.Product](t.Context(), client, client.Main("/seller/stores/%s/products", storeID)))(t)
}

func editProduct(t *testing.T, shop *h.Shop, product api.Product) {
	t.Helper()
	require.NoError(t, shop.Do(t.Context(), http.MethodPut, shop.Main("/seller/stores/%s/products/%s", shop.ID, product.ID), product, http.StatusOK))
}

func coded(externalID string) func(*api.Store) {
	return func(store *api.Store) { store.ExternalID = externalID }
}

// errorsIn previews a file, and returns each error as its cell and its code.
func errorsIn(t *testing.T, client api.Client, file []byte) (found []string) {
	t.Helper()
	for _, problem := range h.Must(client.ImportErrors(t.Context(), h.Must(client.PreviewImport(t.Context(), file))(t).ID))(t) {
		found = append(found, fmt.Sprint(problem.Column, problem.Row, " ", problem.Code))
	}
	return found
}
