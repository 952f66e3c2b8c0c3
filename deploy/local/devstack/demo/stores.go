// Package demo fills a stack with stores and walks through it, using nothing but the public API and the sandbox.
package demo

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"lastcall/deploy/local/devstack/api"
)

// Listing is a demo store that is on sale.
type Listing struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Seller string `json:"seller"`
	// OnMarketplace is whether it sells on the marketplace's PortOne account.
	OnMarketplace bool `json:"on_marketplace"`
}

type shop struct {
	// gateway is empty for a store that sells on the marketplace's account.
	gateway  string
	store    api.Store
	products []api.Product
}

var (
	allHours = api.EveryDay("00:00", "00:00", "24:00", "24:00")
	lastHour = []api.Markdown{{MinutesBeforePickupEnd: 60, DiscountPercent: 60}}

	shops = []shop{
		{
			gateway: "TOSSPAYMENTS",
			store: api.Store{
				Name: "Mangwon Bakery", Phone: "02-555-0100", TimeZone: "Asia/Seoul", Hours: allHours,
				Address: api.Address{Street: "12 Poeun-ro", Sido: "서울", Sigungu: "마포구", Bname: "망원동", Lat: 37.556, Lng: 126.905},
			},
			products: []api.Product{
				{Name: "Bread bag", Category: "bakery", ListPrice: 9900, DiscountPercent: 30, DailyQuantity: 20, Markdowns: lastHour},
				{Name: "Cake of the day", Category: "dessert", ListPrice: 7500, DiscountPercent: 40, DailyQuantity: 8},
			},
		},
		{
			gateway: "KCP_V2",
			store: api.Store{
				Name: "Yeonnam Greens", Phone: "02-555-0101", TimeZone: "Asia/Seoul", Hours: allHours, AutoAccept: true,
				Address: api.Address{Street: "38 Donggyo-ro", Sido: "서울", Sigungu: "마포구", Bname: "연남동", Lat: 37.562, Lng: 126.923},
			},
			products: []api.Product{
				{Name: "Chicken salad", Category: "salad", ListPrice: 11000, DiscountPercent: 35, DailyQuantity: 12},
				{Name: "Salmon poke", Category: "poke", ListPrice: 13500, DiscountPercent: 30, DailyQuantity: 6, Markdowns: lastHour},
			},
		},
		{
			gateway: "INICIS_V2",
			store: api.Store{
				Name: "성수 반찬가게", Phone: "02-555-0102", TimeZone: "Asia/Seoul", Hours: allHours,
				Address: api.Address{Street: "연무장길 7", Sido: "서울", Sigungu: "성동구", Bname: "성수동2가", Lat: 37.543, Lng: 127.055},
			},
			products: []api.Product{
				{Name: "오늘의 도시락", Category: "korean", ListPrice: 8500, DiscountPercent: 40, DailyQuantity: 15},
			},
		},
		{
			gateway: "KAKAOPAY",
			store: api.Store{
				Name: "합정 떡집", Phone: "02-555-0103", TimeZone: "Asia/Seoul", Hours: allHours,
				Address: api.Address{Street: "독막로 21", Sido: "서울", Sigungu: "마포구", Bname: "합정동", Lat: 37.549, Lng: 126.914},
			},
			products: []api.Product{
				{Name: "모둠 떡", Category: "dessert", ListPrice: 8000, DiscountPercent: 40, DailyQuantity: 10},
			},
		},
		{
			store: api.Store{
				Name: "망원제과", Phone: "02-555-0104", TimeZone: "Asia/Seoul", Hours: allHours,
				Address: api.Address{Street: "망원로 54", Sido: "서울", Sigungu: "마포구", Bname: "망원동", Lat: 37.558, Lng: 126.903},
			},
			products: []api.Product{
				{Name: "단팥빵 꾸러미", Category: "bakery", ListPrice: 12000, DiscountPercent: 40, DailyQuantity: 12},
			},
		},
	}
)

// Seed publishes the demo stores that home does not have yet. It notes each one as it goes, so that a start
// that was interrupted lists none of them twice.
func Seed(ctx context.Context, client api.Client, home string) ([]Listing, error) {
	record := filepath.Join(home, "data", "demo-stores.json")
	var listings []Listing
	content, err := os.ReadFile(record)
	if err == nil {
		err = json.Unmarshal(content, &listings)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for i := len(listings); i < len(shops); i++ {
		seller := fmt.Sprintf("seller-%d", i+1)
		opened, err := shops[i].open(ctx, client, seller)
		if err != nil {
			return nil, fmt.Errorf("add the demo store %s: %w", shops[i].store.Name, err)
		}
		listings = append(listings, Listing{ID: opened.ID, Name: shops[i].store.Name, Seller: seller, OnMarketplace: shops[i].gateway == ""})
		if content, err = json.Marshal(listings); err != nil {
			return nil, err
		}
		if err := os.WriteFile(record, content, 0o600); err != nil {
			return nil, err
		}
	}
	return listings, nil
}

func (s shop) open(ctx context.Context, client api.Client, seller string) (api.Shop, error) {
	owner := api.Person{Role: api.Seller, Name: seller}
	if s.gateway == "" {
		return s.openOnMarketplace(ctx, client, owner)
	}
	return client.OpenShopAt(ctx, s.gateway, owner, s.store, s.products...)
}
