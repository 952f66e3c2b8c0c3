package main

import (
	"errors"
	"time"

	"lastcall/main-backend/internal/adapters/collector"
	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/mongostore"
	"lastcall/main-backend/internal/adapters/oauth"
	"lastcall/main-backend/internal/adapters/pages"
	"lastcall/main-backend/internal/adapters/paymentclient"
	"lastcall/main-backend/internal/adapters/s3store"
	"lastcall/main-backend/internal/adapters/smtpmail"
	"lastcall/main-backend/internal/adapters/tokens"
	"lastcall/main-backend/internal/app/auditing"
	"lastcall/main-backend/internal/app/erasure"
	"lastcall/main-backend/internal/app/followers"
	"lastcall/main-backend/internal/app/history"
	"lastcall/main-backend/internal/app/idempotency"
	"lastcall/main-backend/internal/app/inbox"
	"lastcall/main-backend/internal/app/mailing"
	"lastcall/main-backend/internal/app/refunds"
	"lastcall/main-backend/internal/app/signin"
	"lastcall/main-backend/internal/app/tickconsumer"
	"lastcall/main-backend/internal/app/verification"
	"lastcall/main-backend/internal/app/withdrawal"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/keyring"
	"lastcall/platform/messaging"
	"lastcall/platform/service"
)

type config struct {
	Service   service.Config
	Messaging messaging.Config
	Keys      keyring.Config
	Signer    tokens.Config
	OAuth     oauth.Config
	Cookies   httpapi.CookieConfig
	Pages     pages.Config
	S3        s3store.Config
	SMTP      smtpmail.Config
	MongoDB   mongostore.Config
	Payments  paymentclient.Config
	Collector collector.Config
	Insights  insightPace
	Rules     rules
}

// rules are the product's durations and limits.
type rules struct {
	Hold                    time.Duration `env:"HOLD_DURATION" envDefault:"5m"`
	CheckoutHold            time.Duration `env:"CHECKOUT_HOLD_DURATION" envDefault:"10m"`
	DeclinedHold            time.Duration `env:"DECLINED_HOLD_DURATION" envDefault:"2m"`
	LongestHold             time.Duration `env:"MAX_HOLD_DURATION" envDefault:"20m"`
	CancelGrace             time.Duration `env:"CANCEL_GRACE" envDefault:"5m" least:"0"`
	MaxHolds                int           `env:"MAX_HOLDS_PER_CUSTOMER" envDefault:"3"`
	MaxUnpaid               time.Duration `env:"MAX_UNPAID_HOLD_TIME" envDefault:"45m"`
	AccessTokenLifetime     time.Duration `env:"ACCESS_TOKEN_LIFETIME" envDefault:"15m"`
	RefreshTokenLifetime    time.Duration `env:"REFRESH_TOKEN_LIFETIME" envDefault:"720h"`
	IdempotencyKeyLifetime  time.Duration `env:"IDEMPOTENCY_KEY_LIFETIME" envDefault:"24h"`
	RefundRequestAgainAfter time.Duration `env:"REFUND_REQUEST_AGAIN_AFTER" envDefault:"10m"`
	AuditGrace              time.Duration `env:"AUDIT_GRACE" envDefault:"15m" least:"0"`
	AuditInterval           time.Duration `env:"AUDIT_INTERVAL" envDefault:"24h"`
	MaxStreams              int           `env:"MAX_STREAMS_PER_ACCOUNT" envDefault:"50"`
	ArchiveAfter            time.Duration `env:"ARCHIVE_AFTER" envDefault:"168h"`
	WithdrawalGrace         time.Duration `env:"WITHDRAWAL_GRACE" envDefault:"168h" least:"0"`
	NoticeRetention         time.Duration `env:"NOTICE_RETENTION" envDefault:"2160h"`
	AlertQuietPeriod        time.Duration `env:"ALERT_QUIET_PERIOD" envDefault:"30m" least:"0"`
	MailBackoff             time.Duration `env:"MAIL_BACKOFF" envDefault:"2s"`
	UnlinkBackoff           time.Duration `env:"UNLINK_BACKOFF" envDefault:"5m"`
}

type insightPace struct {
	Lease           time.Duration `env:"INSIGHTS_LEASE" envDefault:"6s"`
	BatchSize       int           `env:"INSIGHTS_BATCH_SIZE" envDefault:"1000"`
	DeliveryBackoff time.Duration `env:"INSIGHTS_DELIVERY_BACKOFF" envDefault:"1s"`
	VerifyDelay     time.Duration `env:"INSIGHTS_VERIFY_DELAY" envDefault:"30s" least:"0"`
	Retention       time.Duration `env:"INSIGHTS_RETENTION" envDefault:"720h"`
}

func (c config) Validate() error {
	problems := []error{c.Service.Validate(), c.Pages.Validate(), c.Service.CheckKeys(c.Keys)}
	if c.S3.AccessKey+c.S3.SecretKey != "" {
		problems = append(problems, c.Service.CheckSecret("S3_ACCESS_KEY", c.S3.AccessKey), c.Service.CheckSecret("S3_SECRET_KEY", c.S3.SecretKey))
	}
	if c.Insights.Retention <= insight.Memory {
		problems = append(problems, errors.New("INSIGHTS_RETENTION must be over 48h, for which a late tick is still counted"))
	}
	if c.Insights.Lease < time.Second {
		problems = append(problems, errors.New("INSIGHTS_LEASE must be at least 1s"))
	}
	if c.OAuth.Kakao.ClientID != "" {
		problems = append(problems, c.Service.CheckSecret("OAUTH_KAKAO_ADMIN_KEY", c.OAuth.KakaoAdminKey))
	}
	for prefix, provider := range map[string]oauth.Credentials{
		"OAUTH_GOOGLE_": c.OAuth.Google, "OAUTH_KAKAO_": c.OAuth.Kakao, "OAUTH_NAVER_": c.OAuth.Naver,
	} {
		if provider.ClientID != "" {
			problems = append(problems, c.Service.CheckSecret(prefix+"CLIENT_SECRET", provider.ClientSecret))
		}
	}
	return errors.Join(problems...)
}

func orderRules(r rules) order.Rules {
	return order.Rules{
		Hold: r.Hold, CheckoutHold: r.CheckoutHold, DeclinedHold: r.DeclinedHold, LongestHold: r.LongestHold,
		CancelGrace: r.CancelGrace, MaxHolds: r.MaxHolds, MaxUnpaid: r.MaxUnpaid,
	}
}

func tokenLifetimes(r rules) signin.Lifetimes {
	return signin.Lifetimes{Access: r.AccessTokenLifetime, Refresh: r.RefreshTokenLifetime}
}

func keyLifetime(r rules) idempotency.Lifetime    { return idempotency.Lifetime(r.IdempotencyKeyLifetime) }
func refundPatience(r rules) refunds.Patience     { return refunds.Patience(r.RefundRequestAgainAfter) }
func auditGrace(r rules) auditing.Grace           { return auditing.Grace(r.AuditGrace) }
func auditInterval(r rules) auditing.Interval     { return auditing.Interval(r.AuditInterval) }
func maxFeeds(r rules) inbox.MaxFeeds             { return inbox.MaxFeeds(r.MaxStreams) }
func archiveDelay(r rules) history.Delay          { return history.Delay(r.ArchiveAfter) }
func withdrawalGrace(r rules) withdrawal.Grace    { return withdrawal.Grace(r.WithdrawalGrace) }
func noticeRetention(r rules) inbox.Retention     { return inbox.Retention(r.NoticeRetention) }
func quietPeriod(r rules) followers.QuietPeriod   { return followers.QuietPeriod(r.AlertQuietPeriod) }
func mailBackoff(r rules) mailing.Backoff         { return mailing.Backoff(r.MailBackoff) }
func unlinkBackoff(r rules) erasure.UnlinkBackoff { return erasure.UnlinkBackoff(r.UnlinkBackoff) }

func consumerPace(p insightPace) tickconsumer.Pace {
	return tickconsumer.Pace{Lease: p.Lease, BatchSize: p.BatchSize, DeliveryBackoff: p.DeliveryBackoff, Retention: p.Retention}
}

func verifyDelay(p insightPace) verification.Delay { return verification.Delay(p.VerifyDelay) }
