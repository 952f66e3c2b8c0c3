package api

import (
	"fmt"
	"time"
)

// NoonZone is the time zone, without daylight saving, in which now falls between 12:00 and 13:00.
// A store that is placed there is in the middle of its day, whenever it is created.
func NoonZone(now time.Time) string {
	return fmt.Sprintf("Etc/GMT%+d", now.UTC().Hour()-12) // These names have their sign reversed.
}

// NoonBakery describes a store for which now is between 12:00 and 13:00: it opened at 09:00,
// its pickup runs from 16:00 to 18:00, and it closes at 19:00.
func NoonBakery(now time.Time) Store {
	return Store{
		Name: "Mangwon Bakery", Phone: "02-555-0100", TimeZone: NoonZone(now),
		Address: Address{Street: "12 Poeun-ro", Sido: "서울", Sigungu: "마포구", Bname: "망원동", Lat: 37.556, Lng: 126.905},
		Hours:   EveryDay("09:00", "16:00", "18:00", "19:00"),
	}
}

// Bread describes a product that sells for 6,930 KRW.
func Bread(quantity int) Product {
	return Product{Name: "Bread bag", Category: "bakery", ListPrice: 9900, DiscountPercent: 30, DailyQuantity: quantity}
}

// SampleRegistration is enough for a payout account.
var SampleRegistration = Registration{Number: "123-45-67891", BusinessName: "망원제과", Representative: "대표자"}

// SampleBankAccount is one that the sandbox's bank confirms.
var SampleBankAccount = BankAccount{Bank: "SHINHAN", Number: "110123456789", Holder: "망원제과"}
