package sheet

import (
	"slices"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/store"
)

var storeColumns = slices.Concat([]column[store.Details]{
	{word{"external_id", "지점 코드", "가게 코드", "매장 코드", "점포 코드", "매장 번호", "store code", "branch code"}, clears,
		codeCell(func(d *store.Details) *string { return &d.ExternalID })},
	{word{"name", "가게 이름", "가게명", "매장명", "매장 이름", "지점명", "점포명", "이름", "store name"}, required,
		textCell(func(d *store.Details) *string { return &d.Name })},
	{word{"phone", "전화번호", "전화", "연락처", "phone number", "tel"}, required,
		valueCell(func(d *store.Details) *string { return &d.Phone }, asItIs, readPhone)},
	{word{"postal_code", "우편번호", "zip", "zip code", "postcode"}, clears,
		valueCell(func(d *store.Details) *string { return &d.Address.PostalCode }, asItIs, readPostalCode)},
	{word{"street", "도로명 주소", "주소", "address"}, required,
		textCell(func(d *store.Details) *string { return &d.Address.Street })},
	{word{"detail", "상세 주소", "address detail"}, clears,
		textCell(func(d *store.Details) *string { return &d.Address.Detail })},
	{word{"sido", "시도", "province"}, required,
		textCell(func(d *store.Details) *string { return &d.Address.Sido })},
	{word{"sigungu", "시군구", "district"}, clears,
		textCell(func(d *store.Details) *string { return &d.Address.Sigungu })},
	{word{"bname", "읍면동", "동", "법정동", "neighbourhood", "neighborhood"}, required,
		textCell(func(d *store.Details) *string { return &d.Address.Bname })},
	{word{"lat", "위도", "latitude"}, required,
		degreesCell(func(d *store.Details) *float64 { return &d.Address.Lat })},
	{word{"lng", "경도", "longitude", "lon"}, required,
		degreesCell(func(d *store.Details) *float64 { return &d.Address.Lng })},
}, hoursColumns(), []column[store.Details]{
	{word{"holidays", "휴무 날짜", "임시 휴무", "임시 휴무일", "휴무일"}, clears,
		valueCell(func(d *store.Details) *[]calendar.Date { return &d.Schedule.Holidays }, showDates, readDates)},
	{word{"time_zone", "시간대"}, keeps,
		textCell(func(d *store.Details) *calendar.Zone { return &d.Schedule.Zone })},
	{word{"introduction", "소개", "매장 소개"}, clears,
		textCell(func(d *store.Details) *string { return &d.Introduction })},
	{word{"nearest_station", "가까운 역"}, clears,
		textCell(func(d *store.Details) *string { return &d.Address.NearestStation })},
	{word{"walking_minutes", "도보 시간"}, clears,
		optionalNumberCell(func(d *store.Details) **int { return &d.Address.WalkingMinutes }, word{"", ""})},
	{word{"instagram", "인스타그램"}, clears,
		textCell(func(d *store.Details) *string { return &d.Links.Instagram })},
	{word{"facebook", "페이스북"}, clears,
		textCell(func(d *store.Details) *string { return &d.Links.Facebook })},
	{word{"x", "X", "twitter", "트위터"}, clears,
		textCell(func(d *store.Details) *string { return &d.Links.X })},
	{word{"homepage", "홈페이지", "website"}, clears,
		textCell(func(d *store.Details) *string { return &d.Links.Homepage })},
	{word{"registration_number", "사업자등록번호", "사업자 번호"}, clears,
		codeCell(func(d *store.Details) *string { return &d.Registration.Number })},
	{word{"business_name", "상호", "상호명"}, clears,
		textCell(func(d *store.Details) *string { return &d.Registration.BusinessName })},
	{word{"representative", "대표자", "대표자명"}, clears,
		textCell(func(d *store.Details) *string { return &d.Registration.Representative })},
	{word{"mail_order_number", "통신판매업 신고번호"}, clears,
		codeCell(func(d *store.Details) *string { return &d.Registration.MailOrderNumber })},
	{word{"auto_accept", "자동 수락"}, keeps,
		yesOrNoCell(func(d *store.Details) *bool { return &d.Policy.AutoAccept }, yes, no)},
	{word{"no_show_policy", "노쇼 정책"}, keeps,
		choiceCell(func(d *store.Details) *store.NoShowPolicy { return &d.Policy.NoShow }, noShowPolicies)},
	{names: word{"store_id", "가게 ID", "매장 ID", "id"}},
})

// StoreDetails lays the row over a store's details, which are nil for a new one. The store's own rules have yet to see the result.
func (r Row) StoreDetails(stored *store.Details) (details store.Details, problems []Problem) {
	if stored != nil {
		details = *stored
	}
	problems = fill(&details, stored == nil, r, storeColumns)
	week, ofWeek := r.readWeek(details.Schedule.Week)
	details.Schedule.Week = week
	return details, append(problems, ofWeek...)
}

// StoreDifferences takes a nil before for a new store.
func StoreDifferences(before, after *store.Details, language account.Language) []Difference {
	found := differences(before, after, language, storeColumns)
	hours := Difference{Field: Hours, New: showWeek(after.Schedule.Week, language)}
	if before != nil {
		hours.Old = showWeek(before.Schedule.Week, language)
	}
	if hours.Old != hours.New {
		found = append(found, hours)
	}
	return found
}

// StoreCells is a store's row. It has the name and the registration that wait for a review, as the store's form does.
func StoreCells(shop store.State, language account.Language) []string {
	others := weekCells(shop.Schedule.Week, language)
	others[StoreID] = showID(shop.ID)
	return cellsOf(new(shop.AsTyped()), others, language, storeColumns)
}

func showID(id uuid.UUID) string {
	if id == uuid.Nil {
		return ""
	}
	return id.String()
}
