// Package smtpmail sends mail over SMTP, as plain text: no name that a user typed can become markup.
package smtpmail

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"time"

	"github.com/wneessen/go-mail"

	"lastcall/main-backend/internal/adapters/phrases"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/breaker"
	"lastcall/platform/web"
)

// Config says where the mail server is.
type Config struct {
	// URL is smtp://host:port, which uses STARTTLS, or smtps://host:port. It may hold a user and a password.
	URL     string        `env:"SMTP_URL,notEmpty"`
	From    string        `env:"MAIL_FROM,notEmpty"`
	Timeout time.Duration `env:"SMTP_TIMEOUT" envDefault:"20s"`
}

// Mailer implements ports.Mailer.
type Mailer struct {
	host        string
	options     []mail.Option
	from        string
	confirmPage string
	breaker     *breaker.Breaker
}

// New returns a mailer that connects for each mail.
func New(cfg Config, server web.Config, breakers *breaker.Registry) (*Mailer, error) {
	address, err := url.Parse(cfg.URL)
	if err != nil || (address.Scheme != "smtp" && address.Scheme != "smtps") || address.Port() == "" {
		return nil, errors.New("SMTP_URL is not smtp://host:port or smtps://host:port") // The library's error quotes it.
	}
	if err := mail.NewMsg().From(cfg.From); err != nil {
		return nil, fmt.Errorf("MAIL_FROM: %w", err)
	}
	port, _ := strconv.Atoi(address.Port())
	options := []mail.Option{mail.WithTimeout(cfg.Timeout), mail.WithTLSPolicy(mail.TLSOpportunistic)}
	if password, given := address.User.Password(); given { // A password never travels in the clear.
		options = append(options, mail.WithTLSPolicy(mail.TLSMandatory), mail.WithSMTPAuth(mail.SMTPAuthAutoDiscover),
			mail.WithUsername(address.User.Username()), mail.WithPassword(password))
	}
	if address.Scheme == "smtps" {
		options = append(options, mail.WithSSL())
	}
	return &Mailer{
		host: address.Hostname(), options: append(options, mail.WithPort(port)), from: cfg.From,
		confirmPage: server.PublicURL.Join("/api/v1/email-confirmation?token="),
		breaker:     breakers.New("smtp", cfg.Timeout),
	}, nil
}

func (m *Mailer) Send(ctx context.Context, queued notice.Mail) error {
	wording := phrases.Notice(queued.Notice, queued.Language)
	if queued.ConfirmationToken != "" {
		wording = phrases.Confirmation(m.confirmPage+queued.ConfirmationToken, queued.Language)
	}
	message := mail.NewMsg(mail.WithNoDefaultUserAgent())
	if errors.Join(message.From(m.from), message.To(queued.To)) != nil {
		return fmt.Errorf("%w: its address is malformed", ports.ErrUndeliverable)
	}
	message.SetMessageIDWithValue(queued.ID.String() + "@lastcall")
	message.Subject("[Lastcall] " + wording.Title)
	message.SetBodyString(mail.TypeTextPlain, wording.Text+"\n")

	return m.breaker.Do(ctx, func(ctx context.Context) error {
		client, err := mail.NewClient(m.host, m.options...)
		if err != nil {
			return err
		}
		err = client.DialAndSendWithContext(ctx, message)
		if message.IsDelivered() {
			return nil // A connection that fails to close after that is no reason to send it again.
		}
		return withoutAddress(err)
	})
}

// withoutAddress keeps the recipient, whom the library and the server both quote, out of the logs.
func withoutAddress(err error) error {
	refusal, ok := errors.AsType[*mail.SendError](err)
	if !ok {
		return err
	}
	cause := fmt.Errorf("%s: SMTP status %d", refusal.Reason, refusal.ErrorCode())
	switch {
	case refusal.Reason != mail.ErrSMTPRcptTo || refusal.ErrorCode() == 0:
		return cause
	case refusal.IsTemp():
		return breaker.Answer(cause)
	}
	return breaker.Answer(fmt.Errorf("%w: %w", ports.ErrUndeliverable, cause))
}
