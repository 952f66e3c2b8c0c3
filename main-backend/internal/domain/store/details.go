package store

import (
	"cmp"
	"fmt"
	"net/url"
	"reflect"
	"slices"
	"strings"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

const (
	maxHolidays = 366
)

// Details is everything that a seller says about a store.
type Details struct {
	// ExternalID is the store's name in its owner's own systems. An edit with KeepsExternalID leaves it as it is.
	ExternalID      string
	KeepsExternalID bool
	Name            string
	Introduction    string
	Phone           string
	Address         Address
	Links           Links
	Registration    Registration
	Schedule        calendar.Schedule
	Policy          Policy
}

// Address is where the store is. Sido, Sigungu and Bname are its province, district and neighbourhood.
type Address struct {
	PostalCode     string
	Street         string
	Detail         string
	Sido           string
	Sigungu        string
	Bname          string
	Lat            float64
	Lng            float64
	NearestStation string
	WalkingMinutes *int
}

// Links are the store's pages elsewhere.
type Links struct {
	Instagram string
	Facebook  string
	X         string
	Homepage  string
}

// NoShowPolicy says what becomes of the money for an order that nobody collected.
type NoShowPolicy string

// The no-show policies.
const (
	KeepOnNoShow   NoShowPolicy = "keep"
	RefundOnNoShow NoShowPolicy = "refund"
)

// Policy is how the store treats its orders.
type Policy struct {
	AutoAccept bool
	NoShow     NoShowPolicy
}

func (d Details) sameIdentity(other Details) bool {
	return d.Name == other.Name && d.Phone == other.Phone && d.Registration == other.Registration && reflect.DeepEqual(d.Address, other.Address)
}

func (d Details) parse() (Details, error) {
	var bad fault.Fields
	d.ExternalID, d.KeepsExternalID = text.Code(&bad, "external_id", d.ExternalID), false
	d.Name = text.Name(&bad, "name", d.Name, 80)
	d.Introduction = text.Optional(&bad, "introduction", d.Introduction, 2000)
	if d.Phone = text.Phone(&bad, "phone", d.Phone); text.Normalize(d.Phone) == "" {
		bad.Add("phone", "must not be empty")
	}
	d.Address = d.Address.parse(&bad)
	d.Links = Links{
		Instagram: parseLink(&bad, "links.instagram", d.Links.Instagram, "www.instagram.com"),
		Facebook:  parseLink(&bad, "links.facebook", d.Links.Facebook, "www.facebook.com"),
		X:         parseLink(&bad, "links.x", d.Links.X, "x.com"),
		Homepage:  parseLink(&bad, "links.homepage", d.Links.Homepage, ""),
	}
	d.Registration = d.Registration.parse(&bad)
	d.Schedule = parseSchedule(&bad, d.Schedule)
	d.Policy.NoShow = text.Choice(&bad, "no_show_policy", cmp.Or(d.Policy.NoShow, KeepOnNoShow),
		[]NoShowPolicy{KeepOnNoShow, RefundOnNoShow})
	return d, bad.Err()
}

func (a Address) parse(bad *fault.Fields) Address {
	a.PostalCode = text.Line(bad, "address.postal_code", a.PostalCode, 10)
	a.Street = text.Name(bad, "address.street", a.Street, 200)
	a.Detail = text.Line(bad, "address.detail", a.Detail, 200)
	a.Sido = text.Name(bad, "address.sido", a.Sido, 40)
	a.Sigungu = text.Line(bad, "address.sigungu", a.Sigungu, 40) // Sejong has no districts.
	a.Bname = text.Name(bad, "address.bname", a.Bname, 40)
	a.NearestStation = text.Line(bad, "address.nearest_station", a.NearestStation, 40)
	if a.Lat < -90 || a.Lat > 90 {
		bad.Add("address.lat", "must be from -90 to 90")
	}
	if a.Lng < -180 || a.Lng > 180 {
		bad.Add("address.lng", "must be from -180 to 180")
	}
	if a.WalkingMinutes != nil && (*a.WalkingMinutes < 0 || *a.WalkingMinutes > 240) {
		bad.Add("address.walking_minutes", "must be from 0 to 240")
	}
	return a
}

// parseLink takes an address with or without its scheme and, where the site is known, an @handle.
// Only http and https pass, so that a client can put the result in an href.
func parseLink(bad *fault.Fields, field, typed, site string) string {
	link := text.Line(bad, field, typed, 300)
	if link == "" {
		return ""
	}
	if site != "" && !strings.ContainsAny(link, "/:") {
		link = site + "/" + strings.TrimPrefix(link, "@")
	}
	if !strings.Contains(link, "://") {
		link = "https://" + link
	}
	parsed, err := url.Parse(link)
	if err != nil || (parsed.Scheme != "https" && parsed.Scheme != "http") || parsed.User != nil ||
		!strings.Contains(parsed.Hostname(), ".") {
		bad.Add(field, "must be a web address such as https://example.com")
		return ""
	}
	return parsed.String()
}

func parseSchedule(bad *fault.Fields, typed calendar.Schedule) calendar.Schedule {
	zone, err := calendar.ParseZone(string(cmp.Or(typed.Zone, calendar.Korea)))
	bad.Check("time_zone", err)
	schedule := calendar.Schedule{Zone: zone, Week: calendar.ParseWeek(bad, "hours", typed.Week), Holidays: []calendar.Date{}}
	if len(typed.Holidays) > maxHolidays {
		bad.Add("holidays", "must list at most %d dates", maxHolidays)
		return schedule
	}
	for i, holiday := range typed.Holidays {
		date, err := calendar.ParseDate(string(holiday))
		bad.Check(fmt.Sprintf("holidays[%d]", i), err)
		schedule.Holidays = append(schedule.Holidays, date)
	}
	slices.Sort(schedule.Holidays)
	schedule.Holidays = slices.Compact(schedule.Holidays)
	return schedule
}
