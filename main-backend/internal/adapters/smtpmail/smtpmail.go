// Package smtpmail sends mail over SMTP, as plain text: no name that a user typed can become markup.
package smtpmail

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	netmail "net/mail"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/wneessen/go-mail"
	"github.com/wneessen/go-mail/smtp"

	"lastcall/main-backend/internal/adapters/phrases"
	"lastcall/main-backend/internal/domain/installation"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/ports/notificationports"
	"lastcall/platform/breaker"
	"lastcall/platform/doctor"
	"lastcall/platform/setting"
	"lastcall/platform/web"
)

// Config says where the mail server is.
type Config struct {
	// URL is smtp://host:port, which uses STARTTLS, or smtps://host:port. It may hold a user and a password.
	URL     string        `env:"SMTP_URL,notEmpty"`
	From    string        `env:"MAIL_FROM,notEmpty"`
	Timeout time.Duration `env:"SMTP_TIMEOUT" envDefault:"20s"`
	// AllowPlaintext lets mail go to another machine that offers no TLS.
	AllowPlaintext bool `env:"SMTP_ALLOW_PLAINTEXT"`
}

// Mailer implements notificationports.Mailer.
type Mailer struct {
	host         string
	options      []mail.Option
	from         string
	sender       string
	domain       string
	plaintext    bool
	publicURL    setting.URL
	installation installation.Identity
	breaker      *breaker.Breaker
}

// New returns a mailer that connects for each mail.
func New(cfg Config, server web.Config, who installation.Identity, breakers *breaker.Registry) (*Mailer, error) {
	address, err := url.Parse(cfg.URL)
	if err != nil || (address.Scheme != "smtp" && address.Scheme != "smtps") || address.Port() == "" {
		return nil, errors.New("SMTP_URL is not smtp://host:port or smtps://host:port") // The library's error quotes it.
	}
	sender, err := netmail.ParseAddress(cfg.From)
	if err != nil {
		return nil, fmt.Errorf("MAIL_FROM: %w", err)
	}
	domain := sender.Address[strings.LastIndexByte(sender.Address, '@')+1:]
	port, _ := strconv.Atoi(address.Port())
	options := []mail.Option{mail.WithTimeout(cfg.Timeout), mail.WithHELO(heloName(server, domain)), mail.WithTLSPolicy(mail.TLSMandatory)}
	if host, _ := netip.ParseAddr(address.Hostname()); cfg.AllowPlaintext || host.IsLoopback() || address.Hostname() == "localhost" {
		options = append(options, mail.WithTLSPolicy(mail.TLSOpportunistic))
	}
	if password, given := address.User.Password(); given { // A password never travels in the clear.
		options = append(options, mail.WithTLSPolicy(mail.TLSMandatory), mail.WithSMTPAuth(mail.SMTPAuthAutoDiscover),
			mail.WithUsername(address.User.Username()), mail.WithPassword(password))
	}
	if address.Scheme == "smtps" {
		options = append(options, mail.WithSSL())
	}
	m := &Mailer{
		host: address.Hostname(), options: append(options, mail.WithPort(port)), from: cfg.From, sender: sender.Address, domain: domain, plaintext: cfg.AllowPlaintext,
		publicURL: server.PublicURL, installation: who,
	}
	m.breaker = breakers.New("smtp", cfg.Timeout, m.ping)
	return m, nil
}

// heloName is a full name, since servers refuse a bare one such as a pod's.
func heloName(server web.Config, senderDomain string) string {
	public, err := url.Parse(string(server.PublicURL))
	if err != nil || !strings.Contains(public.Hostname(), ".") || net.ParseIP(public.Hostname()) != nil {
		return senderDomain
	}
	return public.Hostname()
}

// ping goes as far as the login.
func (m *Mailer) ping(ctx context.Context) error {
	return m.connect(ctx, func(*smtp.Client) error { return nil })
}

func (m *Mailer) connect(ctx context.Context, use func(*smtp.Client) error) error {
	client, err := mail.NewClient(m.host, m.options...)
	if err != nil {
		return err
	}
	session, err := client.DialToSMTPClientWithContext(ctx)
	if err != nil {
		return explain(err)
	}
	return cmp.Or(use(session), client.CloseWithSMTPClient(session))
}

// tryRelay begins a mail to another domain, and never sends it.
func (m *Mailer) tryRelay(session *smtp.Client) error {
	if err := session.Mail("<" + m.sender + ">"); err != nil {
		return err
	}
	if err := session.Rcpt("<postmaster@example.net>"); err != nil && notRelaying.MatchString(err.Error()) {
		return err
	}
	return session.Reset()
}

// Examine is for the doctor.
func (m *Mailer) Examine(ctx context.Context) error {
	return errors.Join(doctor.Blame("SMTP_URL and MAIL_FROM", m.connect(ctx, m.tryRelay)),
		doctor.WarnIf(m.plaintext, "unset SMTP_ALLOW_PLAINTEXT unless the network is private: mail holds links that confirm an address"),
		doctor.WarnIf(m.installation.SupportContact == "", "set SUPPORT_CONTACT, so that people know whom to ask about an order"),
		doctor.WarnIf(m.domain == "example.com", "give MAIL_FROM an address of your own"))
}

func (m *Mailer) Send(ctx context.Context, queued notice.Mail) error {
	message, link := mail.NewMsg(mail.WithNoDefaultUserAgent()), "/api/v1/email-confirmation?token="+queued.ConfirmationToken
	if queued.Notice.Kind.Advert() {
		consentID := queued.Wishes.Consent.ID.String()
		link = "/#/stop-adverts/" + consentID
		// For the button of the mail program, as in RFC 8058.
		message.SetGenHeaderPreformatted(mail.HeaderListUnsubscribe, "<"+m.publicURL.Join("/api/v1/advert-consents/"+consentID+"/withdraw")+">")
		message.SetGenHeader(mail.HeaderListUnsubscribePost, "List-Unsubscribe=One-Click")
	}
	wording := phrases.Mail(queued, m.publicURL.Join(link), m.installation)
	if errors.Join(message.From(m.from), message.To(queued.To)) != nil {
		return fmt.Errorf("%w: its address is malformed", notificationports.ErrUndeliverable)
	}
	message.SetMessageIDWithValue(queued.ID.String() + "@" + m.domain)
	message.Subject(wording.Title)
	message.SetBodyString(mail.TypeTextPlain, wording.Text)

	return m.breaker.Do(ctx, func(ctx context.Context) error {
		client, err := mail.NewClient(m.host, m.options...)
		if err != nil {
			return err
		}
		err = client.DialAndSendWithContext(ctx, message)
		if message.IsDelivered() {
			return nil // A connection that fails to close after that is no reason to send it again.
		}
		return explain(err)
	})
}
