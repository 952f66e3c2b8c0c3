package sheet

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/fault"
)

// The hours of a week are in a column for each time, which holds for every open day, a column of closed days,
// and a column for each weekday, which comes before the others.
const (
	opens        Key = "open"
	pickupStarts Key = "pickup_start"
	pickupEnds   Key = "pickup_end"
	closes       Key = "close"
	closedDays   Key = "closed_days"
)

func hoursColumns() []column[store.Details] {
	columns := []column[store.Details]{
		{names: word{"open", "영업 시작", "오픈", "오픈 시간", "영업 시작 시간", "opens", "opening time"}},
		{names: word{"pickup_start", "픽업 시작", "픽업 시작 시간"}},
		{names: word{"pickup_end", "픽업 종료", "픽업 마감", "픽업 종료 시간"}},
		{names: word{"close", "영업 종료", "마감", "마감 시간", "영업 종료 시간", "closes", "closing time"}},
		{names: word{"closed_days", "정기 휴무", "정기 휴무일", "휴무 요일"}},
	}
	for _, day := range calendar.Weekdays {
		columns = append(columns, column[store.Details]{names: weekdays.words[day]})
	}
	return columns
}

func timesOf(hours *calendar.DayHours) map[Key]*calendar.TimeOfDay {
	return map[Key]*calendar.TimeOfDay{opens: &hours.Open, pickupStarts: &hours.PickupStart, pickupEnds: &hours.PickupEnd, closes: &hours.Close}
}

var (
	pickupMark    = regexp.MustCompile(`(?i)\(|pickup|픽업`)
	notATime      = regexp.MustCompile(`(?i)(pickup|픽업|영업)\s*:?`)
	decimalNumber = regexp.MustCompile(`^(0\.\d+|\d+\.(\d|\d{3,}))$`)

	flawHours = &Flaw{NotHours, "must be hours such as 10:00-22:00 (pickup 20:00-21:30), or closed (휴무)"}
)

// readWeek lays the row over the stored week, which is empty for a new store.
func (r Row) readWeek(stored calendar.Week) (week calendar.Week, problems []Problem) {
	for _, day := range calendar.Weekdays {
		hours, key, flaw := r.readDay(day, stored)
		if flaw != nil {
			problems = append(problems, r.Problem(key, flaw))
		} else if hours != (calendar.DayHours{}) {
			hours.Weekday = day
			week = append(week, hours)
		}
	}
	if len(problems) > 0 {
		return stored, problems
	}
	var bad fault.Fields
	parsed := calendar.ParseWeek(&bad, string(Hours), week)
	for _, field := range bad {
		key := opens
		for i, hours := range week {
			if name, found := strings.CutPrefix(field.Name, fmt.Sprintf("%s[%d].", Hours, i)); found {
				if key = Key(hours.Weekday); r.Text(key) == "" {
					key = Key(name)
				}
			}
		}
		problems = append(problems, r.Problem(key, &Flaw{Invalid, field.Message}))
	}
	return parsed, problems
}

// readDay returns zero hours for a closed day. A flaw comes with its column.
func (r Row) readDay(day calendar.Weekday, stored calendar.Week) (hours calendar.DayHours, _ Key, flaw *Flaw) {
	place, listed := r.cell(closedDays)
	var off []calendar.Weekday
	if !none.is(listed) {
		if off, flaw = weekdays.readList(strings.TrimPrefix(listed, "매주")); flaw != nil {
			return hours, closedDays, flaw
		}
	}
	own, isOff := r.Text(Key(day)), slices.Contains(off, day)
	switch {
	case closed.is(own), own == "" && isOff:
		return hours, "", nil
	case isOff:
		return hours, Key(day), &Flaw{OpenAndClosed, "has hours, but the day is also in closed_days; clear one of them"}
	case own != "":
		hours, flaw = readHours(own)
		return hours, Key(day), flaw
	}
	hours, wasOpen := stored.On(day)
	if !wasOpen && len(stored) > 0 && place.Key == "" {
		return hours, "", nil
	}
	for _, key := range []Key{opens, pickupStarts, pickupEnds, closes} {
		if typed := r.Text(key); decimalNumber.MatchString(typed) { // It would be read without its point.
			return hours, key, &Flaw{Invalid, "must be a time from 00:00 to 24:00, and not a decimal number"}
		} else if typed != "" {
			*timesOf(&hours)[key] = calendar.TimeOfDay(typed)
		}
	}
	return hours, "", nil
}

// readHours takes the opening hours and then those of pickup, or else the four times in the order of the day.
func readHours(typed string) (calendar.DayHours, *Flaw) {
	typed = norm.NFKC.String(typed)
	var times []calendar.TimeOfDay
	for _, item := range split(notATime.ReplaceAllString(typed, ","), "-–—~∼〜,;/·()\n") {
		times = append(times, calendar.TimeOfDay(item))
	}
	switch mark := pickupMark.FindStringIndex(typed); {
	case len(times) != 4, mark != nil && mark[0] == 0:
		return calendar.DayHours{}, flawHours
	case mark != nil:
		return calendar.DayHours{Open: times[0], Close: times[1], PickupStart: times[2], PickupEnd: times[3]}, nil
	}
	return calendar.DayHours{Open: times[0], PickupStart: times[1], PickupEnd: times[2], Close: times[3]}, nil
}

func showHours(h calendar.DayHours, language account.Language) string {
	return fmt.Sprintf("%s-%s (%s %s-%s)", h.Open, h.Close, word{"pickup", "픽업"}.in(language), h.PickupStart, h.PickupEnd)
}

// showWeek has a line for each group of days with the same hours.
func showWeek(week calendar.Week, language account.Language) string {
	var lines []string
	days := map[string][]calendar.Weekday{}
	for _, hours := range week {
		shown := showHours(hours, language)
		if days[shown] == nil {
			lines = append(lines, shown)
		}
		days[shown] = append(days[shown], hours.Weekday)
	}
	for i, shown := range lines {
		lines[i] = weekdays.show(language, days[shown]...) + ": " + shown
	}
	return strings.Join(lines, "\n")
}

// weekCells uses the columns of times only if all open days agree, so that deleting a weekday's column changes nothing.
func weekCells(week calendar.Week, language account.Language) map[Key]string {
	off := slices.DeleteFunc(slices.Clone(calendar.Weekdays), func(day calendar.Weekday) bool {
		_, open := week.On(day)
		return open
	})
	cells := map[Key]string{closedDays: weekdays.show(language, off...)}
	agree := !strings.Contains(showWeek(week, language), "\n")
	for _, hours := range week {
		if !agree {
			cells[Key(hours.Weekday)] = showHours(hours, language)
			continue
		}
		for key, at := range timesOf(&hours) {
			cells[key] = string(*at)
		}
	}
	return cells
}
