package catalogpg

import (
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/revision"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/convert"
)

type storeRow struct {
	bun.BaseModel `bun:"table:stores,alias:s"`

	ID              uuid.UUID `bun:",pk"`
	SellerID        uuid.UUID
	Status          store.Status
	Suspension      store.Suspension `bun:"embed:suspension_"`
	Vetted          bool
	Review          reviewColumns `bun:"embed:review_"`
	ExternalID      string
	Name            string
	Introduction    string
	Phone           string
	Address         store.Address      `bun:"embed:address_"`
	Links           store.Links        `bun:"embed:link_"`
	Registration    store.Registration `bun:"embed:registration_"`
	TimeZone        calendar.Zone
	Hours           pgstore.JSONList[hoursJSON]
	Holidays        pgstore.JSONList[calendar.Date]
	AutoAccept      bool
	NoShowPolicy    store.NoShowPolicy
	CreatedAt       time.Time
	NextOpensAt     time.Time `bun:",nullzero"`
	ReportsOpenFrom pgstore.Date
	Images          pgstore.JSONList[uuid.UUID]
	Revision        revision.Number
	SecretRejected  bool
	SecretChangedAt time.Time `bun:",nullzero"`
	pgstore.StoreKeys
}

type reviewColumns struct {
	Status       store.ReviewStatus
	Cause        store.ReviewCause
	RequestedAt  time.Time `bun:",nullzero"`
	Rejection    string
	Name         string
	Registration store.Registration `bun:"embed:registration_"`
}

type hoursJSON struct {
	Weekday     calendar.Weekday   `json:"weekday"`
	Open        calendar.TimeOfDay `json:"open"`
	PickupStart calendar.TimeOfDay `json:"pickup_start"`
	PickupEnd   calendar.TimeOfDay `json:"pickup_end"`
	Close       calendar.TimeOfDay `json:"close"`
}

func newStoreRow(s store.State) *storeRow {
	return &storeRow{
		ID: s.ID, SellerID: s.SellerID, ExternalID: s.ExternalID, Status: s.Status, Name: s.Name, Introduction: s.Introduction, Phone: s.Phone,
		Address: s.Address, Links: s.Links, Registration: s.Registration,
		TimeZone:   s.Schedule.Zone,
		Hours:      convert.Slice(s.Schedule.Week, func(h calendar.DayHours) hoursJSON { return hoursJSON(h) }),
		Holidays:   s.Schedule.Holidays,
		AutoAccept: s.Policy.AutoAccept, NoShowPolicy: s.Policy.NoShow,
		CreatedAt: s.CreatedAt, NextOpensAt: s.NextOpensAt, Suspension: s.Suspension, Images: s.Images,
		ReportsOpenFrom: pgstore.Date(s.ReportsOpenFrom),
		Revision:        s.Revision, SecretRejected: s.Secret.Rejected, SecretChangedAt: s.Secret.ChangedAt,
		StoreKeys: pgstore.NewStoreKeys(s.Name, s.Address), Vetted: s.Vetted,
		Review: reviewColumns{
			Status: s.Review.Status, Cause: s.Review.Cause, RequestedAt: s.Review.RequestedAt, Rejection: s.Review.Rejection,
			Name: s.Review.Proposed.Name, Registration: s.Review.Proposed.Registration,
		},
	}
}

func (r storeRow) state() store.State {
	return store.State{
		ID: r.ID, SellerID: r.SellerID, Status: r.Status, CreatedAt: r.CreatedAt, NextOpensAt: r.NextOpensAt,
		Suspension: store.Suspension{At: r.Suspension.At.UTC(), Reason: r.Suspension.Reason, ResumesAs: r.Suspension.ResumesAs},
		Images:     r.Images, ReportsOpenFrom: calendar.Date(r.ReportsOpenFrom),
		Revision: r.Revision, Secret: store.SecretStatus{Rejected: r.SecretRejected, ChangedAt: r.SecretChangedAt},
		Vetted: r.Vetted,
		Review: store.Review{
			Status: r.Review.Status, Cause: r.Review.Cause, RequestedAt: r.Review.RequestedAt, Rejection: r.Review.Rejection,
			Proposed: store.Identity{Name: r.Review.Name, Registration: r.Review.Registration},
		},
		Details: store.Details{
			ExternalID: r.ExternalID, Name: r.Name, Introduction: r.Introduction, Phone: r.Phone,
			Address: r.Address, Links: r.Links, Registration: r.Registration,
			Schedule: calendar.Schedule{
				Zone:     r.TimeZone,
				Week:     convert.Slice(r.Hours, func(h hoursJSON) calendar.DayHours { return calendar.DayHours(h) }),
				Holidays: r.Holidays,
			},
			Policy: store.Policy{AutoAccept: r.AutoAccept, NoShow: r.NoShowPolicy},
		},
	}
}
