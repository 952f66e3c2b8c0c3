package cataloghttp

import (
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/convert"
	"lastcall/platform/web"
)

// StoreProfile is what both its seller and customers see of a store.
type StoreProfile struct {
	ID           uuid.UUID       `json:"id" format:"uuid" readOnly:"true"`
	Name         string          `json:"name" doc:"Up to 80 characters"`
	Introduction string          `json:"introduction" required:"false" doc:"Up to 2,000 characters"`
	Phone        string          `json:"phone" example:"02-555-0100"`
	Address      Address         `json:"address"`
	Links        Links           `json:"links" required:"false"`
	Registration Registration    `json:"registration" required:"false"`
	TimeZone     calendar.Zone   `json:"time_zone" required:"false" example:"Asia/Seoul"`
	Hours        Week            `json:"hours" doc:"The open weekdays. A change applies from the next business day"`
	Holidays     []calendar.Date `json:"holidays" required:"false" doc:"Up to 366 dates on which no business day opens"`

	Images []Image `json:"images" readOnly:"true" doc:"The main one first"`

	AutoAccept   bool               `json:"auto_accept" required:"false"`
	NoShowPolicy store.NoShowPolicy `json:"no_show_policy" required:"false" doc:"keep (the default) or refund"`
}

// Store is a seller's own store. What is read can be sent back: read-only fields are ignored.
// So its name and registration are those that wait for a review, if any do.
type Store struct {
	StoreProfile
	ExternalID       Code                `json:"external_id,omitzero" required:"false"`
	Role             access.Role         `json:"role,omitempty" readOnly:"true" enum:"owner,manager,counter" doc:"Yours at this store. It is there when stores are read or listed"`
	Permissions      []access.Permission `json:"permissions,omitempty" readOnly:"true" doc:"What that role may do"`
	Status           store.Status        `json:"status" readOnly:"true" enum:"draft,published,suspended"`
	SuspensionReason string              `json:"suspension_reason,omitempty" readOnly:"true"`
	Review           *StoreReview        `json:"review,omitempty" readOnly:"true" doc:"The latest, if the store has had one"`
	NextOpensAt      *time.Time          `json:"next_opens_at" readOnly:"true"`
	SecretRejected   bool                `json:"secret_rejected" readOnly:"true" doc:"While PortOne rejects the store's secret, it takes no orders"`
	ETag             string              `json:"etag" readOnly:"true" doc:"The same as the header"`
}

// Fill implements app.Reply.
func (s *Store) Fill(saved catalog.SavedStore) { *s = presentStore(saved.State) }

func (s *Store) tagged() *httpapi.Tagged[Store] {
	return &httpapi.Tagged[Store]{ETag: s.ETag, Body: *s}
}

// Address is where a store is.
type Address struct {
	PostalCode     string  `json:"postal_code" required:"false"`
	Street         string  `json:"street"`
	Detail         string  `json:"detail" required:"false"`
	Sido           string  `json:"sido" example:"서울"`
	Sigungu        string  `json:"sigungu" required:"false" example:"마포구"`
	Bname          string  `json:"bname" example:"망원동"`
	Lat            float64 `json:"lat" example:"37.556"`
	Lng            float64 `json:"lng" example:"126.905"`
	NearestStation string  `json:"nearest_station" required:"false"`
	WalkingMinutes *int    `json:"walking_minutes" nullable:"true" required:"false"`
}

// Links are a store's pages elsewhere.
type Links struct {
	Instagram string `json:"instagram" required:"false" doc:"An address or an @handle"`
	Facebook  string `json:"facebook" required:"false"`
	X         string `json:"x" required:"false"`
	Homepage  string `json:"homepage" required:"false"`
}

// Registration is the business behind a store.
type Registration struct {
	Number          string `json:"number" required:"false" example:"123-45-67890"`
	BusinessName    string `json:"business_name" required:"false"`
	Representative  string `json:"representative" required:"false"`
	MailOrderNumber string `json:"mail_order_number" required:"false"`
}

// Week is never null in an answer. In a request, null is a week without open days.
type Week []Hours

// TransformSchema implements huma.SchemaTransformer.
func (Week) TransformSchema(_ huma.Registry, schema *huma.Schema) *huma.Schema {
	schema.Nullable = true
	return web.ShownAs(schema, huma.TypeArray)
}

// Hours are those of one weekday.
type Hours struct {
	Weekday     calendar.Weekday   `json:"weekday" doc:"mon to sun" example:"mon"`
	Open        calendar.TimeOfDay `json:"open" example:"10:00"`
	PickupStart calendar.TimeOfDay `json:"pickup_start" example:"20:00"`
	PickupEnd   calendar.TimeOfDay `json:"pickup_end" example:"21:30"`
	Close       calendar.TimeOfDay `json:"close" example:"22:00" doc:"A time earlier than the one before it is on the next day"`
}

func (s *Store) details() store.Details {
	return store.Details{
		ExternalID: s.ExternalID.text, KeepsExternalID: !s.ExternalID.given,
		Name: s.Name, Introduction: s.Introduction, Phone: s.Phone,
		Address: store.Address(s.Address), Links: store.Links(s.Links), Registration: store.Registration(s.Registration),
		Schedule: calendar.Schedule{
			Zone: s.TimeZone, Holidays: s.Holidays,
			Week: convert.Slice(s.Hours, func(h Hours) calendar.DayHours { return calendar.DayHours(h) }),
		},
		Policy: store.Policy{AutoAccept: s.AutoAccept, NoShow: s.NoShowPolicy},
	}
}

func presentStoreProfile(s store.State) StoreProfile {
	return StoreProfile{
		ID: s.ID, Name: s.Name, Introduction: s.Introduction, Phone: s.Phone,
		Address: Address(s.Address), Links: Links(s.Links), Registration: Registration(s.Registration),
		TimeZone: s.Schedule.Zone, Holidays: convert.OrEmpty(s.Schedule.Holidays), Images: presentImages(s.Images),
		Hours:      convert.Slice(s.Schedule.Week, func(h calendar.DayHours) Hours { return Hours(h) }),
		AutoAccept: s.Policy.AutoAccept, NoShowPolicy: s.Policy.NoShow,
	}
}

func presentStore(s store.State) Store {
	review := presentReview(s)
	s.Details = s.AsTyped()
	return Store{
		Review: review, ExternalID: presentCode(s.ExternalID),
		StoreProfile: presentStoreProfile(s), Status: s.Status, SuspensionReason: s.Suspension.Reason, NextOpensAt: convert.Instant(s.NextOpensAt),
		SecretRejected: s.Secret.Rejected, ETag: httpapi.ETag(s.Revision),
	}
}

func presentWorkplace(w catalog.Workplace) Store {
	shown := presentStore(w.State)
	shown.Role, shown.Permissions = w.Role, w.Role.Permissions()
	return shown
}

// BusinessDay is a store's latest business day. Its fields are null if the store has never opened.
type BusinessDay struct {
	BusinessDate       *calendar.Date `json:"business_date" format:"date"`
	OpensAt            *time.Time     `json:"opens_at"`
	PickupStartsAt     *time.Time     `json:"pickup_starts_at"`
	PickupEndsAt       *time.Time     `json:"pickup_ends_at"`
	ClosesAt           *time.Time     `json:"closes_at"`
	ClosedEarlyAt      *time.Time     `json:"closed_early_at"`
	ClosedBySuspension bool           `json:"closed_by_suspension"`
	FoundClosed        bool           `json:"found_closed" doc:"Customers found the store closed, and an operator has refunded the day. It cannot be reopened"`
}

func PresentDay(d store.Day) BusinessDay {
	return BusinessDay{
		BusinessDate: convert.OrNull(d.Date), OpensAt: convert.Instant(d.OpensAt), PickupStartsAt: convert.Instant(d.PickupStartsAt),
		PickupEndsAt: convert.Instant(d.PickupEndsAt), ClosesAt: convert.Instant(d.ClosesAt), ClosedEarlyAt: convert.Instant(d.ClosedEarlyAt),
		ClosedBySuspension: d.ClosedBySuspension, FoundClosed: d.FoundClosed,
	}
}
