package notificationhttp

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app/notification"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/platform/convert"
	"lastcall/platform/web"
)

func (r *Routes) preferenceRoutes(accounts, customers, public web.Group) {
	web.JSON(accounts, web.Route{ID: "getNoticeSettings", Pattern: "GET /me/notice-settings", Summary: "Read what is pushed and mailed to you"}, r.getSettings)
	web.JSON(accounts, web.Route{ID: "switchNotices", Pattern: "PUT /me/notice-settings", Summary: "Switch kinds of notice for push and for mail"}, r.switchNotices)
	web.JSON(customers, web.Route{ID: "decideOnAdverts", Pattern: "PUT /me/advert-consent",
		Summary: "Agree to restock and price alerts by push and mail, or take that back"}, r.decide)
	web.Empty(public, web.Route{ID: "stopAdverts", Pattern: "POST /advert-consents/{consent_id}/withdraw",
		Summary: "Stop adverts without signing in, by the id in an advert mail"}, r.stopAdverts)
}

// NoticeSettings say what reaches an account outside its inbox.
type NoticeSettings struct {
	WebPushKey    *string       `json:"web_push_key" doc:"The applicationServerKey that a browser subscribes with, in base64url. Null if Web Push is off"`
	Kinds         []KindSetting `json:"kinds" nullable:"false" doc:"All that this account can be told"`
	AdvertConsent AdvertConsent `json:"advert_consent"`
	DecidedAt     *time.Time    `json:"advert_consent_decided_at"`
}

// KindSetting has the switches of one kind of notice.
type KindSetting struct {
	Kind     noticeKind   `json:"kind"`
	Topic    notice.Topic `json:"topic" doc:"A screen may show the kinds of a topic as one. New topics may be added"`
	Push     bool         `json:"push"`
	Mail     *bool        `json:"mail" doc:"Null for a kind that is never mailed"`
	Required bool         `json:"required" doc:"It cannot be switched off"`
	Advert   bool         `json:"advert" doc:"It also needs the consent to adverts"`
}

// AdvertConsent is a customer's decision.
type AdvertConsent struct {
	Adverts bool `json:"adverts"`
	Night   bool `json:"night" doc:"Also from 21:00 to 08:00 in Korea. It needs the other"`
}

func presentSettings(s notification.Settings, err error) (NoticeSettings, error) {
	present := func(kind notice.Kind) KindSetting {
		shown := KindSetting{Kind: noticeKind(kind), Topic: kind.Topic(), Push: s.On(kind, notice.PushChannel), Required: kind.Required(), Advert: kind.Advert()}
		if kind.Mailed() {
			shown.Mail = new(s.On(kind, notice.MailChannel))
		}
		return shown
	}
	return NoticeSettings{
		WebPushKey: convert.OrNull(s.WebPushKey), Kinds: convert.Slice(s.Kinds, present),
		AdvertConsent: AdvertConsent{Adverts: s.Consent.Adverts, Night: s.Consent.Night}, DecidedAt: convert.Instant(s.Consent.DecidedAt),
	}, err
}

func (r *Routes) getSettings(ctx context.Context, _ *struct{}) (NoticeSettings, error) {
	return presentSettings(r.Preferences.Get(ctx, httpapi.Actor(ctx)))
}

// NoticeSwitches change only what they name.
type NoticeSwitches struct {
	Kinds []KindSwitch `json:"kinds" maxItems:"200"`
}

// KindSwitch leaves a channel that it does not name as it is.
type KindSwitch struct {
	Kind noticeKind `json:"kind"`
	Push *bool      `json:"push,omitempty" nullable:"true"`
	Mail *bool      `json:"mail,omitempty" nullable:"true"`
}

func (r *Routes) switchNotices(ctx context.Context, in *struct{ Body NoticeSwitches }) (NoticeSettings, error) {
	var switches []notice.Switch
	for _, k := range in.Body.Kinds {
		if k.Push != nil {
			switches = append(switches, notice.Switch{Kind: notice.Kind(k.Kind), Channel: notice.PushChannel, On: *k.Push})
		}
		if k.Mail != nil {
			switches = append(switches, notice.Switch{Kind: notice.Kind(k.Kind), Channel: notice.MailChannel, On: *k.Mail})
		}
	}
	return presentSettings(r.Preferences.Switch(ctx, httpapi.Actor(ctx), switches))
}

func (r *Routes) decide(ctx context.Context, in *struct{ Body AdvertConsent }) (NoticeSettings, error) {
	return presentSettings(r.Preferences.Decide(ctx, httpapi.Actor(ctx), in.Body.Adverts, in.Body.Night))
}

type consentPath struct {
	ConsentID uuid.UUID `path:"consent_id" format:"uuid"`
}

func (r *Routes) stopAdverts(ctx context.Context, in *consentPath) error {
	return r.Preferences.StopAdverts(ctx, httpapi.Actor(ctx), in.ConsentID)
}
