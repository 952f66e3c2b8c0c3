//go:build browser

package browser

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestASecondDeviceIsShownWhatHasChangedAndUndoesNothing(t *testing.T) {
	w := h.Shared(t)
	shop := w.OpenShop()
	bread := shop.Sell(food("Bread bag", []string{"wheat"}))
	till, mobile := openAsOwner(t, shop), openAsOwnerOn(t, phone, shop)
	mobile.expectRefusal(http.StatusPreconditionFailed, "/seller/")
	for _, b := range []*tab{till, mobile} {
		b.click("Store")
		b.aim("Holidays")
	}

	till.pick("Holidays", "2031-01-01")
	till.fill("Mon: Closes", "2130")
	till.click("Add", "Save")
	till.sees("Saved.")
	mobile.fill("Phone", "02-555-0199", "Tue: Closes", "22:30")
	mobile.pick("Holidays", "2031-02-03")
	mobile.click("Save")
	mobile.sees("Saved meanwhile on another device", "Holidays: – → 1 Jan 2031", "Not saved yet.")
	assert.Equal(t, []string{"2031-01-01"}, settingsOf(till, shop).Holidays)
	mobile.click("Save")
	mobile.sees("Saved.")
	saved := settingsOf(till, shop)
	assert.Equal(t, []any{"02-555-0199", []string{"2031-01-01", "2031-02-03"}}, []any{saved.Phone, saved.Holidays})
	assert.Equal(t, []string{"21:30", "22:30"}, []string{saved.Hours[0].Close, saved.Hours[1].Close})

	for _, b := range []*tab{till, mobile} {
		b.click("Products", "Edit")
	}
	till.fill("List price (₩)", "12000")
	till.click("Peanut", "Save")
	till.sees("₩12,000")
	mobile.fill("Name", "Big bag")
	mobile.click("Egg", "Save")
	mobile.sees("₩9,900 → ₩12,000", "Contains: Wheat → Contains: Wheat, Peanut")
	mobile.click("Save")
	mobile.seesNo("Not saved yet.")
	h.Eventually(t, func(t *assert.CollectT) {
		product := h.Must(api.Get[api.Product](till.ctx, shop.Client, productAddress(bread)))(t)
		assert.Equal(t, []any{"Big bag", int64(12_000), []string{"egg", "wheat", "peanut"}}, []any{product.Name, product.ListPrice, product.Allergens})
	})
}

func TestJoiningTwoEditsNeverMakesFoodLookSafer(t *testing.T) {
	b := openTab(t, phone, h.Shared(t).MainURL+"/seller")
	for edits, want := range map[string]string{
		`[["egg"], null, ["egg", "peanut"]]`: `null`, `[["egg", "soy"], ["egg"], ["soy"]]`: `["egg","soy"]`, `[null, [], ["soy"]]`: `["soy"]`, `[["egg"], [], ["egg"]]`: `[]`,
	} {
		assert.Equal(t, want, await[string](b, `async (edits) => {
			const { merge } = await import("/assets/seller/merge.js");
			return JSON.stringify(merge(...JSON.parse(edits).map((allergens) => ({ allergens }))).allergens);
		}`, edits), edits)
	}
}

func TestARefusalThatArrivesAfterItsFormIsLeftIsStillShown(t *testing.T) {
	b := openAsOwnerOn(t, phone, h.Shared(t).OpenShop())
	b.click("Store")
	b.fill("Phone", "call me")
	await[bool](b, `() => {
		const [real, left] = [window.fetch, new Promise((resolve) => addEventListener("hashchange", resolve))];
		window.fetch = async (address, options) => (options.method === "PUT" && (await left), real(address, options));
		return true;
	}`)
	b.expectRefusal(http.StatusUnprocessableEntity, "/seller/")

	b.click("Save", "Products")

	b.sees("did not go through", "Enter a number with its area code")
}

func TestUnsavedEditsAreNotLostWithoutAQuestion(t *testing.T) {
	const question = "Leave without saving?"
	shop := h.Shared(t).OpenShop()
	shop.Sell(h.Bread(1))
	b := openAsOwnerOn(t, phone, shop)
	b.click("Store")
	b.fill("Store name", "Half typed")

	for _, leave := range []func(){func() { b.click("Products") }, func() { await[bool](b, `() => !history.back()`) }, func() { b.click("한국어") }} {
		b.isAsked(question, false, leave)
		await[bool](b, `() => location.hash === "#/store" || Promise.reject(new Error(location.hash))`)
		assert.Equal(t, "Half typed", b.value("Store name"))
	}
	b.isAsked("beforeunload", false, func() { await[bool](b, `() => !location.reload()`) })
	b.isAsked(question, true, func() { b.click("Products") })

	b.click("Edit")
	b.fill("Name", "Half typed")
	b.isAsked(question, false, func() { b.click("Close") })
	b.isAsked(question, true, func() { b.click("Back") })
	b.click("Edit", "Close")
	b.seesNo("Half typed")
}

func TestAPositionIsTakenAsMapsCopyItAndOneAbroadIsQuestioned(t *testing.T) {
	shop := h.Shared(t).OpenShop()
	b := openAsOwnerOn(t, phone, shop)
	b.click("Store")
	for typed, want := range map[string][]float64{
		"37.5563, 126.9057": {37.5563, 126.9057}, "\u200e37.5563 126.9057\u202c": {37.5563, 126.9057}, "126.9057,37.5563": {37.5563, 126.9057},
		"３７．５，１２７": {37.5, 127}, "37.5563° N, 126.9057° E": {37.5563, 126.9057}, `37°33'18.0"N 126°54'18.0"E`: {37.555, 126.905}, "33.9°S 151.2°E": {-33.9, 151.2},
		"https://www.google.com/maps/place/x/@37.5001,126.8001,17z/data=!3m1!3d37.5563!4d126.9057": {37.5563, 126.9057},
		"https://www.google.com/maps/@37.5563,126.9057,17z":                                        {37.5563, 126.9057},
		"https://maps.apple.com/?ll=37.5563%2C126.9057":                                            {37.5563, 126.9057},
		"https://map.kakao.com/link/map/빵집,37.5563,126.9057":                                       {37.5563, 126.9057},
		"https://map.naver.com/p?c=126.9057,37.5563,15,0,0,0,dh":                                   {37.5563, 126.9057},
		"https://map.naver.com/?lng=126.9057&lat=37.5563&title=빵집":                                 {37.5563, 126.9057},
		"https://www.openstreetmap.org/#map=17/37.5563/126.9057":                                   {37.5563, 126.9057},
		"https://naver.me/5abc12":                                                                  nil, "https://map.naver.com/p/entry/place/123?c=15.00,0,0,0,dh": nil, "37.5563": nil, "37,5563 126,9057": nil, "137, 126": nil,
	} {
		assert.Equal(t, append([]float64{}, want...), await[[]float64](b, `async (typed) => {
			const found = (await import("/assets/seller/coordinates.js")).readCoordinates(typed);
			return found ? [found.lat, found.lng] : [];
		}`, typed), typed)
	}

	b.fill("Position", "https://naver.me/5abc12")
	b.click("Save")
	b.sees("A short link has none")
	b.fill("Position", "37.5563, 26.9057")
	b.isAsked("is not in Korea", false, func() { b.click("Save") })
	b.sees("This is not in Korea.")
	b.fill("Position", "https://www.google.com/maps/@37.5001,126.8001,17z")
	b.click("Save")
	b.sees("Saved.")
	saved := settingsOf(b, shop).Address
	assert.Equal(t, []float64{37.5001, 126.8001}, []float64{saved.Lat, saved.Lng})
}

func TestEachRefusedPhotoIsNamedWithItsCauseAndTheRestAreAdded(t *testing.T) {
	w := h.Shared(t)
	shop := w.OpenShop()
	shop.Sell(h.Bread(1))
	b := openAsOwnerOn(t, phone, shop)
	b.click("Store")
	b.aim("Add photos")
	b.expectRefusal(http.StatusUnsupportedMediaType, "/images")

	b.upload(file{"empty.jpg", nil}, photo(t, 40), file{"iphone.jpg", []byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic")},
		file{"cut.png", photo(t, 40).content[:50]}, file{"huge.jpg", make([]byte, 15<<20+1)}, photo(t, 41))

	b.sees("Not added: 4 of 6", "empty.jpg\nThis file is empty.", "iphone.jpg\nHEIC files cannot be used.", "cut.png\nThis photo is damaged", "huge.jpg\nThis file is larger than 15 MiB.")
	assert.Len(t, settingsOf(b, shop).Images, 2)

	b.click("Close", "Products")
	b.aim("Add a photo")
	b.upload(photo(t, 42))
	b.sees("Replace the photo")
	customer := b.beside(w.MainURL + "/#/stores/" + shop.ID)
	assert.Equal(t, 42, await[int](customer, `async () => { const photo = document.querySelector(".offer img"); await photo.decode(); return photo.naturalWidth; }`))
	h.Must(chromedp.Call(b.ctx, page.BringToFront, struct{}{}))(t)
	b.click("Remove the photo", "Remove")
	b.sees("Add a photo")
}

type file struct {
	name    string
	content []byte
}

func photo(t *testing.T, width int) file {
	t.Helper()
	var content bytes.Buffer
	require.NoError(t, png.Encode(&content, image.NewGray(image.Rect(0, 0, width, 30))))
	return file{"front.png", content.Bytes()}
}

func (b *tab) upload(files ...file) {
	b.t.Helper()
	paths := make([]string, len(files))
	for i, one := range files {
		paths[i] = filepath.Join(b.t.TempDir(), one.name)
		require.NoError(b.t, os.WriteFile(paths[i], one.content, 0o600))
	}
	b.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), paths))
}
