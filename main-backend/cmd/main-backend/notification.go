package main

import (
	"time"

	"github.com/google/wire"

	"lastcall/main-backend/internal/adapters/httpapi/notificationhttp"
	"lastcall/main-backend/internal/adapters/pgstore/notificationpg"
	"lastcall/main-backend/internal/adapters/pushers"
	"lastcall/main-backend/internal/adapters/smtpmail"
	"lastcall/main-backend/internal/app/notification"
	"lastcall/main-backend/internal/domain/installation"
	"lastcall/main-backend/internal/domain/push"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/main-backend/internal/ports/integrationports"
	"lastcall/main-backend/internal/ports/notificationports"
	"lastcall/main-backend/internal/ports/staffports"
	"lastcall/main-backend/internal/ports/supportports"
	"lastcall/platform/jobs"
)

type notificationConfig struct {
	SMTP smtpmail.Config
	Push pushers.Config

	InstallationName string `env:"INSTALLATION_NAME" envDefault:"Lastcall"`
	SupportContact   string `env:"SUPPORT_CONTACT"`

	MaxStreams       int           `env:"MAX_STREAMS_PER_ACCOUNT" envDefault:"50"`
	NoticeRetention  time.Duration `env:"NOTICE_RETENTION" envDefault:"2160h"`
	AlertQuietPeriod time.Duration `env:"ALERT_QUIET_PERIOD" envDefault:"30m" least:"0"`
	MailBackoff      time.Duration `env:"MAIL_BACKOFF" envDefault:"2s"`
	PushBackoff      time.Duration `env:"PUSH_BACKOFF" envDefault:"10s"`
}

var notificationSet = wire.NewSet(
	wire.FieldsOf(new(notificationConfig), "SMTP", "Push"), pushBackoff, pushServices, maxFeeds, noticeRetention, quietPeriod, mailBackoff, installationIdentity,

	wire.Struct(new(notification.App), "*"),
	wire.Struct(new(notification.Followers), "*"),
	wire.Struct(new(notification.Inbox), "*"),
	wire.Struct(new(notification.Mail), "*"),
	wire.Struct(new(notification.Notifier), "*"),
	wire.Struct(new(notification.Devices), "*"),
	wire.Struct(new(notification.Preferences), "*"),
	wire.Struct(new(notification.Push), "*"),
	wire.Struct(new(notification.Reminders), "*"),
	wire.Struct(new(notificationhttp.Routes), "*"),
	notification.NewStreams,
	wire.Bind(new(catalogports.Subscriber), new(*notification.Notifier)),
	wire.Bind(new(catalogports.Oversight), new(*notification.Notifier)),
	wire.Bind(new(supportports.Parties), new(*notification.Notifier)),
	wire.Bind(new(integrationports.Owners), new(*notification.Notifier)),
	wire.Bind(new(financeports.Sellers), new(*notification.Notifier)),
	wire.Bind(new(identityports.Confirmations), new(*notification.Notifier)),

	wire.Struct(new(notificationpg.Inbox), "*"), wire.Bind(new(notificationports.Inbox), new(*notificationpg.Inbox)),
	wire.Struct(new(notificationpg.Mails), "DB"), wire.Bind(new(notificationports.Mails), new(*notificationpg.Mails)),
	wire.Bind(new(staffports.Notices), new(*notificationpg.Notices)),
	wire.Struct(new(notificationpg.Notices), "*"), wire.Bind(new(notificationports.Notices), new(*notificationpg.Notices)),
	wire.Struct(new(notificationpg.OfferAlerts), "*"), wire.Bind(new(notificationports.OfferAlerts), new(*notificationpg.OfferAlerts)),
	wire.Struct(new(notificationpg.Consents), "*"), wire.Bind(new(notificationports.Consents), new(*notificationpg.Consents)),
	wire.Struct(new(notificationpg.Devices), "*"), wire.Bind(new(notificationports.Devices), new(*notificationpg.Devices)),
	wire.Struct(new(notificationpg.Pushes), "DB", "Keys"), wire.Bind(new(notificationports.Pushes), new(*notificationpg.Pushes)),
	wire.Struct(new(notificationpg.Reminders), "*"), wire.Bind(new(notificationports.Reminders), new(*notificationpg.Reminders)),
	wire.Struct(new(notificationpg.Switches), "*"), wire.Bind(new(notificationports.Switches), new(*notificationpg.Switches)),
	wire.Struct(new(notificationpg.PersonalData), "*"),
	pushers.New, wire.Bind(new(notificationports.Pusher), new(*pushers.Pusher)),
	smtpmail.New, wire.Bind(new(notificationports.Mailer), new(*smtpmail.Mailer)),
)

func notificationJobs(a *notification.App) []jobs.Job {
	return []jobs.Job{
		{Name: "alert followers", Pass: a.Followers.PassOnAlerts},
		{Name: "send mail", Pass: a.Mail.SendDue},
		{Name: "mail adverts", Pass: a.Mail.SendAdverts},
		{Name: "send pushes", Pass: a.Push.SendDue},
		{Name: "push adverts", Pass: a.Push.SendAdverts},
		{Name: "remind sellers", Pass: a.Reminders.RemindDue},
		{Name: "feed event streams", Every: 200 * time.Millisecond, Pass: a.Streams.Poll},
		{Name: "prune notices", Every: pruneEvery, Pass: a.Inbox.Prune},
		{Name: "prune quiet periods", Every: pruneEvery, Pass: a.Followers.Prune},
	}
}

func maxFeeds(c notificationConfig) notification.MaxFeeds { return notification.MaxFeeds(c.MaxStreams) }

func noticeRetention(c notificationConfig) notification.Retention {
	return notification.Retention(c.NoticeRetention)
}

func quietPeriod(c notificationConfig) notification.QuietPeriod {
	return notification.QuietPeriod(c.AlertQuietPeriod)
}

func mailBackoff(c notificationConfig) notification.MailBackoff {
	return notification.MailBackoff(c.MailBackoff)
}

func pushBackoff(c notificationConfig) notification.PushBackoff {
	return notification.PushBackoff(c.PushBackoff)
}

func pushServices(c pushers.Config) push.Services { return c.Services() }

func installationIdentity(c notificationConfig) installation.Identity {
	return installation.Identity{Name: c.InstallationName, SupportContact: c.SupportContact}
}
