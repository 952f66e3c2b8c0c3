package calendar

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

const minutesPerDay = 24 * 60

// Weekday is "mon" to "sun".
type Weekday string

// Weekdays are in the order of the week.
var Weekdays = []Weekday{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}

// TimeOfDay is HH:MM, from 00:00 to 24:00.
type TimeOfDay string

// typedTime is matched without spaces and full stops: 18:00, 18:00:00, 1800, 18, 18시 30분, 오후 6시 and 6:00pm.
var typedTime = regexp.MustCompile(`^(오전|오후)?(\d{1,2}?)(?::?([0-5]\d)|:([0-5]\d):00|시(?:([0-5]?\d)분)?)?(am|pm)?$`)

func parseTime(bad *fault.Fields, field string, typed TimeOfDay) TimeOfDay {
	if groups := typedTime.FindStringSubmatch(strings.ToLower(text.Compact(string(typed)))); groups != nil {
		hour, _ := strconv.Atoi(groups[2])
		minute, _ := strconv.Atoi(groups[3] + groups[4] + groups[5])
		half := groups[1] + groups[6]
		fits := half == "" || hour >= 1 && hour <= 12
		switch half {
		case "오전", "am", "오전am":
			hour %= 12
		case "오후", "pm", "오후pm":
			hour = hour%12 + 12
		case "오전pm", "오후am":
			fits = false
		}
		if fits && hour*60+minute <= minutesPerDay {
			return TimeOfDay(fmt.Sprintf("%02d:%02d", hour, minute))
		}
	}
	bad.Add(field, "must be a time from 00:00 to 24:00")
	return typed
}

func (t TimeOfDay) minutes() int {
	hour, _ := strconv.Atoi(string(t[:2]))
	minute, _ := strconv.Atoi(string(t[3:]))
	return hour*60 + minute
}

// DayHours are the hours of one weekday. A time earlier than the one before it falls on the next calendar day.
type DayHours struct {
	Weekday     Weekday
	Open        TimeOfDay
	PickupStart TimeOfDay
	PickupEnd   TimeOfDay
	Close       TimeOfDay
}

// offsets returns the four times as minutes after the midnight that starts the weekday.
func (h DayHours) offsets() (open, pickupStart, pickupEnd, closing int) {
	notBefore := func(earlier int, t TimeOfDay) int {
		minutes := t.minutes()
		for minutes < earlier {
			minutes += minutesPerDay
		}
		return minutes
	}
	open = h.Open.minutes()
	pickupStart = notBefore(open, h.PickupStart)
	pickupEnd = notBefore(pickupStart, h.PickupEnd)
	return open, pickupStart, pickupEnd, notBefore(pickupEnd, h.Close)
}

// Week lists the open weekdays.
type Week []DayHours

// ParseWeek returns the hours in their normal form and in the order of the week.
func ParseWeek(bad *fault.Fields, field string, typed Week) Week {
	if len(typed) == 0 || len(typed) > len(Weekdays) {
		bad.Add(field, "must list 1 to 7 weekdays")
		return nil
	}
	known := len(*bad)
	week := make(Week, 0, len(typed))
	for i, hours := range typed {
		path := fmt.Sprintf("%s[%d].", field, i)
		hours = parseDay(bad, path, hours)
		if _, repeated := week.On(hours.Weekday); repeated {
			bad.Add(path+"weekday", "is listed twice")
		}
		week = append(week, hours)
	}
	if len(*bad) == known {
		week.checkOverlaps(bad, field)
	}
	slices.SortFunc(week, func(a, b DayHours) int {
		return slices.Index(Weekdays, a.Weekday) - slices.Index(Weekdays, b.Weekday)
	})
	return week
}

func parseDay(bad *fault.Fields, path string, typed DayHours) DayHours {
	known := len(*bad)
	hours := DayHours{
		Weekday:     text.Choice(bad, path+"weekday", typed.Weekday, Weekdays),
		Open:        parseTime(bad, path+"open", typed.Open),
		PickupStart: parseTime(bad, path+"pickup_start", typed.PickupStart),
		PickupEnd:   parseTime(bad, path+"pickup_end", typed.PickupEnd),
		Close:       parseTime(bad, path+"close", typed.Close),
	}
	if len(*bad) > known {
		return hours
	}
	switch open, pickupStart, pickupEnd, closing := hours.offsets(); {
	case open == minutesPerDay:
		bad.Add(path+"open", "24:00 is the start of the next weekday: give that day 00:00")
	case pickupStart == pickupEnd:
		bad.Add(path+"pickup_end", "must be after pickup_start")
	case closing-open > minutesPerDay:
		bad.Add(path+"close", "is more than 24 hours after open: the order must be open, pickup_start, pickup_end, close")
	}
	return hours
}

func (w Week) checkOverlaps(bad *fault.Fields, field string) {
	for i, hours := range w {
		_, _, _, closing := hours.offsets()
		next, open := w.On(Weekdays[(slices.Index(Weekdays, hours.Weekday)+1)%len(Weekdays)])
		if open && closing > minutesPerDay+next.Open.minutes() {
			bad.Add(fmt.Sprintf("%s[%d].close", field, i), "is after %s opens", next.Weekday)
		}
	}
}

// On returns a weekday's hours, if it is open.
func (w Week) On(weekday Weekday) (DayHours, bool) {
	i := slices.IndexFunc(w, func(hours DayHours) bool { return hours.Weekday == weekday })
	if i < 0 {
		return DayHours{}, false
	}
	return w[i], true
}
