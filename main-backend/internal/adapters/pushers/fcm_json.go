package pushers

import (
	"cmp"
	"strconv"
	"time"
)

type object = map[string]any

// fcmRequest names the notice as the tag, so that a repeat or a reminder takes the place of the earlier push.
func fcmRequest(d delivery) object {
	tag, priority, applePriority := d.content.NoticeID.String(), "NORMAL", "5"
	if d.urgent {
		priority, applePriority = "HIGH", "10"
	}
	message := object{
		"notification": object{"title": d.content.Title, "body": d.content.Text},
		"data":         d.content,
		"android":      object{"priority": priority, "ttl": strconv.Itoa(d.seconds) + "s", "notification": object{"tag": tag}},
		"apns": object{
			"headers": object{
				"apns-push-type": "alert", "apns-priority": applePriority, "apns-collapse-id": tag,
				"apns-expiration": strconv.FormatInt(time.Now().Unix()+int64(d.seconds), 10),
			},
			"payload": object{"aps": object{"sound": "default"}},
		},
	}
	if d.to.Token != "" {
		message["token"] = d.to.Token
	} else {
		message["fid"] = d.to.InstallationID
	}
	return object{"message": message}
}

type fcmRefusal struct {
	Error struct {
		Details []struct {
			ErrorCode       string `json:"errorCode"`
			FieldViolations []struct {
				Field string `json:"field"`
			} `json:"fieldViolations"`
		} `json:"details"`
	} `json:"error"`
}

func (r fcmRefusal) code() (code string) {
	for _, detail := range r.Error.Details {
		code = cmp.Or(code, detail.ErrorCode)
	}
	return code
}

// blamesDevice never goes by the status, since a wrong FCM_API_URL gives 404 too.
func (r fcmRefusal) blamesDevice() bool {
	for _, detail := range r.Error.Details {
		for _, violation := range detail.FieldViolations {
			if violation.Field == "message.token" || violation.Field == "message.fid" {
				return true
			}
		}
	}
	return r.code() == "UNREGISTERED"
}
