package store_test

import (
	"errors"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/platform/fault"
)

func TestADayOpensOnceAndOnlyForAPublishedStore(t *testing.T) {
	shop := fixture.Store(t, uuid.New())
	_, due := shop.OpenDueDay(calendar.Window{}, fixture.Noon)
	assert.False(t, due)

	assert.ErrorIs(t, shop.Publish(false, store.Vetting{}, fixture.Noon), store.ErrPaymentInfoMissing)
	require.NoError(t, shop.Publish(true, store.Vetting{}, fixture.Noon))
	day, due := shop.OpenDueDay(calendar.Window{}, fixture.Noon)
	require.True(t, due)
	assert.True(t, day.Selling(fixture.Noon))
	assert.Equal(t, day.OpensAt.Add(24*time.Hour), shop.State().NextOpensAt)

	_, due = shop.OpenDueDay(day.Window, fixture.Noon)
	assert.False(t, due)

	later, due := shop.OpenDueDay(day.Window, fixture.Noon.AddDate(0, 0, 3))
	require.True(t, due)
	assert.Equal(t, day.Date.AddDays(3), later.Date, "the days in between are over, and stay unopened")
}

func TestClosingEarlyAndReopening(t *testing.T) {
	day := fixture.StoreDay().Day
	_, err := day.CloseEarly(day.Date.AddDays(-1), "", fixture.Noon)
	assert.ErrorIs(t, err, store.ErrDayOver)
	_, err = day.CloseEarly("", "", day.ClosesAt)
	assert.ErrorIs(t, err, store.ErrDayOver)

	closed, err := day.CloseEarly(day.Date, " power cut ", fixture.Noon)
	require.NoError(t, err)
	assert.False(t, closed.Selling(fixture.Noon))
	assert.Equal(t, "power cut", closed.ClosingNote)

	again, err := closed.CloseEarly("", "other words", fixture.Noon.Add(time.Minute))
	require.NoError(t, err)
	assert.Equal(t, closed, again)

	_, err = closed.Reopen(true, fixture.Noon)
	assert.ErrorIs(t, err, store.ErrClosingInProgress)
	reopened, err := closed.Reopen(false, fixture.Noon)
	require.NoError(t, err)
	assert.Equal(t, day, reopened)
}

func TestLinksBecomeWebAddresses(t *testing.T) {
	shop, details := fixture.Store(t, uuid.New()), fixture.StoreDetails()
	details.Links = store.Links{Instagram: "@mangwon.bakery", X: "x.com/bakery", Homepage: " http://example.com/빵 "}
	details.Registration.Number = "123 45 67890"
	require.NoError(t, shop.Edit(details, nil, store.Vetting{}, fixture.Noon))

	assert.Equal(t, store.Links{
		Instagram: "https://www.instagram.com/mangwon.bakery", X: "https://x.com/bakery", Homepage: "http://example.com/%EB%B9%B5",
	}, shop.State().Links)
	assert.Equal(t, "123-45-67890", shop.State().Registration.Number)
}

func TestOneAnswerNamesEveryBadField(t *testing.T) {
	details := fixture.StoreDetails()
	details.Name, details.Phone, details.Address.Lat = " ", "", 126.9
	details.Links.Homepage = "javascript://example.com/%0Aalert(1)"
	details.Schedule.Holidays = []calendar.Date{"2026-02-30"}

	_, err := store.New(uuid.New(), uuid.New(), details, fixture.Noon)
	refusal, ok := errors.AsType[*fault.Error](err)
	require.True(t, ok)
	var names []string
	for _, field := range refusal.Fields {
		names = append(names, field.Name)
	}
	assert.Equal(t, []string{"name", "phone", "address.lat", "links.homepage", "holidays[0]"}, names)
}

func TestReportsCountOnTheBusinessDayUnderWayOrElseOnTheLocalDate(t *testing.T) {
	latest := fixture.StoreDay()
	latest.Zone, latest.ClosesAt = "Asia/Seoul", fixture.Noon.Add(14*time.Hour)
	assert.EqualValues(t, "2026-03-09", latest.ReportDate(latest.ClosesAt.Add(-time.Second)), "it is almost 02:00")
	assert.EqualValues(t, "2026-03-10", latest.ReportDate(latest.ClosesAt))

	latest.Zone, latest.ReportsOpenFrom = "America/Los_Angeles", "2026-03-10"
	assert.EqualValues(t, "2026-03-10", latest.ReportDate(latest.ClosesAt), "the 9th is over, though the new zone still has it")
}

func TestASuspendedStoreKeepsItsIdentity(t *testing.T) {
	for name, change := range map[string]func(*store.Details){
		"name":         func(d *store.Details) { d.Name += " 2" },
		"phone":        func(d *store.Details) { d.Phone = "02-555-9999" },
		"address":      func(d *store.Details) { d.Address.Detail += "B1" },
		"registration": func(d *store.Details) { d.Registration.Representative += "Kim" },
	} {
		shop, details := fixture.Store(t, uuid.New()), fixture.StoreDetails()
		require.NoError(t, shop.Suspend("", fixture.Noon))
		details.Name, details.Introduction = " "+details.Name, "Back soon"
		require.NoError(t, shop.Edit(details, nil, store.Vetting{}, fixture.Noon))
		before := shop.State()

		change(&details)
		require.ErrorIs(t, shop.Edit(details, nil, store.Vetting{}, fixture.Noon), store.ErrSuspended, name)
		assert.Equal(t, before, shop.State())
		shop.LiftSuspension()
		assert.NoError(t, shop.Edit(details, nil, store.Vetting{}, fixture.Noon), name)
	}
}
