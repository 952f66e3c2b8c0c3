package pushes

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"lastcall/deploy/local/sandbox/internal/httpjson"
)

const (
	maxRequest = 64 << 10
	longestTTL = 28 * 24 * time.Hour
)

type object = map[string]any

// fcmMessage has the fields that this stand-in knows. It refuses any other.
type fcmMessage struct {
	Token        string `json:"token"`
	FID          string `json:"fid"`
	Notification struct {
		Title string `json:"title"`
		Body  string `json:"body"`
	} `json:"notification"`
	Data    map[string]string `json:"data"`
	Android struct {
		Priority     string `json:"priority"`
		TTL          string `json:"ttl"`
		Notification struct {
			Tag string `json:"tag"`
		} `json:"notification"`
	} `json:"android"`
	APNS struct {
		Headers map[string]string `json:"headers"`
		Payload struct {
			APS object `json:"aps"`
		} `json:"payload"`
	} `json:"apns"`
}

var (
	reservedKey = regexp.MustCompile(`^(from$|message_type$|google|gcm)`)
	seconds     = regexp.MustCompile(`^\d+(\.\d+)?s$`)
	errorCodes  = map[int]string{
		http.StatusBadRequest: "INVALID_ARGUMENT", http.StatusUnauthorized: "THIRD_PARTY_AUTH_ERROR", http.StatusForbidden: "SENDER_ID_MISMATCH",
		http.StatusTooManyRequests: "QUOTA_EXCEEDED", http.StatusInternalServerError: "INTERNAL", http.StatusServiceUnavailable: "UNAVAILABLE",
	}
)

func (s *Services) receiveFCM(w http.ResponseWriter, r *http.Request) {
	var request struct {
		Message fcmMessage `json:"message"`
	}
	unreadable := httpjson.ReadStrict(r, &request)
	sent := request.Message
	to, known := s.find(sent.Token + sent.FID)
	switch {
	case r.Header.Get("Authorization") != "Bearer "+s.accessToken:
		httpjson.Write(w, http.StatusUnauthorized, refusal(http.StatusUnauthorized, "", ""))
	case r.PathValue("project") != s.account.ProjectID:
		httpjson.Write(w, http.StatusForbidden, refusal(http.StatusForbidden, "", ""))
	case unreadable != nil || (sent.Token == "") == (sent.FID == ""):
		httpjson.Write(w, http.StatusBadRequest, refusal(http.StatusBadRequest, "INVALID_ARGUMENT", "message"))
	case !known || to.ServerKey != "":
		httpjson.Write(w, http.StatusBadRequest, refusal(http.StatusBadRequest, "INVALID_ARGUMENT", "message.token"))
	default:
		s.deliver(w, to, sent)
	}
}

func (s *Services) deliver(w http.ResponseWriter, to device, sent fcmMessage) {
	ttl, _ := time.ParseDuration(sent.Android.TTL) // badField reports it.
	data, _ := json.Marshal(sent.Data)             // Strings cannot fail.
	message := Message{
		DeviceID: sent.Token + sent.FID, Status: cmp.Or(to.Faults.Status, http.StatusOK), Problem: sent.badField(ttl),
		TTLSeconds: int(ttl.Seconds()), Urgent: strings.EqualFold(sent.Android.Priority, "high"), Data: data,
	}
	code := errorCodes[message.Status]
	switch {
	case message.Problem != "":
		message.Status, code = http.StatusBadRequest, "INVALID_ARGUMENT"
	case to.Faults.Gone:
		message.Status, code = http.StatusNotFound, "UNREGISTERED"
	case message.Status == http.StatusOK:
		s.answer(w, to, message, object{"name": "projects/" + s.account.ProjectID + "/messages/" + rand.Text()})
		return
	}
	s.answer(w, to, message, refusal(message.Status, code, message.Problem))
}

func (m fcmMessage) badField(ttl time.Duration) string {
	size := len(m.Notification.Title) + len(m.Notification.Body)
	for key, value := range m.Data {
		if size += len(key) + len(value); reservedKey.MatchString(key) {
			return "message.data"
		}
	}
	switch {
	case size > maxPayload:
		return "message"
	case m.Android.TTL != "" && !seconds.MatchString(m.Android.TTL) || ttl > longestTTL:
		return "message.android.ttl"
	case !slices.Contains([]string{"", "normal", "high"}, strings.ToLower(m.Android.Priority)):
		return "message.android.priority"
	case !slices.Contains([]string{"", "5", "10"}, m.APNS.Headers["apns-priority"]) || len(m.APNS.Headers["apns-collapse-id"]) > 64:
		return "message.apns.headers"
	}
	return ""
}

func refusal(status int, code, field string) object {
	details := []object{}
	if code != "" {
		details = append(details, object{"@type": "type.googleapis.com/google.firebase.fcm.v1.FcmError", "errorCode": code})
	}
	if field != "" {
		details = append(details, object{"@type": "type.googleapis.com/google.rpc.BadRequest", "fieldViolations": []object{{"field": field}}})
	}
	return object{"error": object{"code": status, "message": http.StatusText(status), "details": details}}
}
