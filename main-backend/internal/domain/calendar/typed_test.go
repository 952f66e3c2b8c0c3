package calendar_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/platform/fault"
)

func TestADateIsReadAsPeopleTypeIt(t *testing.T) {
	for _, typed := range []string{"2027-01-02", "2027.1.2", "2027. 1. 2.", "2027/01/02", "20270102", "2027년 1월 2일", "\u200e2027-\u200e01-\u200e02", "２０２７．１．２"} {
		date, err := calendar.ParseDate(typed)
		assert.Equal(t, calendar.Date("2027-01-02"), date, "%s: %v", typed, err)
	}
	for _, ambiguous := range []string{"1.2.2027", "01/02/27", "2027112", "2027.2.30", "1월 2일"} {
		_, err := calendar.ParseDate(ambiguous)
		assert.Error(t, err, ambiguous)
	}
}

func TestATimeIsReadAsPeopleTypeIt(t *testing.T) {
	read := func(typed calendar.TimeOfDay) calendar.TimeOfDay {
		var bad fault.Fields
		week := calendar.ParseWeek(&bad, "hours", calendar.Week{{Weekday: "mon", Open: "00:00", PickupStart: "00:00", PickupEnd: "00:01", Close: typed}})
		if len(bad) > 0 {
			return ""
		}
		return week[0].Close
	}
	for typed, want := range map[calendar.TimeOfDay]calendar.TimeOfDay{
		"1800": "18:00", "930": "09:30", "130": "01:30", "0930": "09:30", "18": "18:00", "18.30": "18:30", "18:30:00": "18:30", "2400": "24:00",
		"18시": "18:00", "18시 5분": "18:05", "오후 6시 30분": "18:30", "6:30 PM": "18:30", "12:30 am": "00:30", "\u202d18：00\u202c": "18:00",
		"오후 6:30 pm": "18:30", "오전 6:30 pm": "", "2401": "", "1860": "", "18:5": "", "18:30:15": "", "18 pm": "", "25": "", "": "",
	} {
		assert.Equal(t, want, read(typed), typed)
	}
}

func TestAZoneIsReadInAnyLetterCase(t *testing.T) {
	for typed, want := range map[string]calendar.Zone{
		"asia/seoul": "Asia/Seoul", "ASIA/SEOUL\u200e": "Asia/Seoul", "america/new york": "America/New_York", "utc": "UTC",
		"america/port-au-prince": "America/Port-au-Prince", "Antarctica/McMurdo": "Antarctica/McMurdo", "Etc/GMT+9": "Etc/GMT+9", "local": "", "Seoul": "",
	} {
		zone, _ := calendar.ParseZone(typed)
		assert.Equal(t, want, zone, typed)
	}
}
