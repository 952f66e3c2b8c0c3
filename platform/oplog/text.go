package oplog

import (
	"encoding/json"
	"net/url"
	"regexp"
	"strings"

	"github.com/google/uuid"
	"golang.org/x/text/unicode/norm"
)

const (
	erased = "[erased]"
	// noteFlag is the only flag that takes free text.
	noteFlag = " --note"
	// markLength is that of the shortest id, a payment's. An order's number is a mark as a whole.
	markLength = 24
)

var (
	notPartOfAnID = regexp.MustCompile(`[^A-Z0-9]+`)
	orderNumber   = regexp.MustCompile(`^\d{9}$`)
	moneyFlags    = regexp.MustCompile(` --(amount[ =]\d+|force)\b`)
)

// plain leaves what all spellings of an id have in common.
func plain(typed string) string {
	return notPartOfAnID.ReplaceAllString(strings.ToUpper(norm.NFKC.String(typed)), "")
}

func markOf(id string) string {
	id = plain(id)
	return id[max(0, len(id)-markLength):]
}

// marksIn returns every piece of an action that could be the mark of an id.
// An id may be typed with spaces, so nothing tells where it starts among a subcommand's arguments.
func marksIn(action string) []string {
	if unescaped, err := url.PathUnescape(action); err == nil && !strings.Contains(action, noteFlag) {
		action = unescaped
	}
	marks := []string{}
	for segment := range strings.SplitSeq(action, "/") {
		if orderNumber.MatchString(plain(segment)) {
			marks = append(marks, plain(segment))
		}
	}
	for rest := plain(action); len(rest) >= markLength; rest = rest[1:] {
		marks = append(marks, rest[:markLength])
	}
	return marks
}

func (a OperatorAction) marks() []string {
	if a.Input == "" && !strings.Contains(a.Action, noteFlag) {
		return []string{}
	}
	return marksIn(a.Action)
}

// withoutNote cuts a subcommand at its note, since nothing tells where that ends, and puts back the amount and the subject.
func withoutNote(action, subject string) string {
	before, after, found := strings.Cut(action, noteFlag)
	if !found {
		return action
	}
	action = before + noteFlag + " " + erased + strings.Join(moneyFlags.FindAllString(after, -1), "")
	if !strings.Contains(plain(before), markOf(subject)) {
		action += " " + subject
	}
	return action
}

// withoutText keeps a body's amounts and ids. Nothing is kept of one that was cut short.
func withoutText(body string) string {
	if body == "" {
		return ""
	}
	var value any
	if json.Unmarshal([]byte(body), &value) != nil {
		return erased
	}
	kept, err := json.Marshal(eraseStrings(value))
	if err != nil {
		return erased
	}
	return string(kept)
}

func eraseStrings(value any) any {
	switch value := value.(type) {
	case string:
		if uuid.Validate(value) != nil {
			return erased
		}
	case []any:
		for i, item := range value {
			value[i] = eraseStrings(item)
		}
	case map[string]any:
		for name, member := range value {
			value[name] = eraseStrings(member)
		}
	}
	return value
}
