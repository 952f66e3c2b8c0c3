package smtpmail

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/textproto"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/wneessen/go-mail"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/installation"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/ports/notificationports"
	"lastcall/platform/breaker"
	"lastcall/platform/web"
)

func send(t *testing.T, cfg Config, toRecipient string) (string, error) {
	return talk(t, cfg, toRecipient, func(mailer *Mailer) error {
		return mailer.Send(t.Context(), notice.Mail{ID: uuid.Max, To: "blocked.relay@example.org", Language: account.Korean, ConfirmationToken: "token"})
	})
}

// talk returns all that a server without TLS was told, which gives its reply to the recipient. Any host name leads to it.
func talk(t *testing.T, cfg Config, toRecipient string, use func(*Mailer) error) (string, error) {
	near, far := net.Pipe()
	heard := make(chan string)
	go func() {
		var lines []string
		conn, inBody := textproto.NewConn(far), false
		for err := conn.PrintfLine("220 ready"); err == nil; {
			var line string
			line, err = conn.ReadLine()
			lines, inBody = append(lines, line), inBody && line != "."
			switch verb, _, _ := strings.Cut(line, " "); {
			case err != nil || inBody:
			case verb == "RCPT":
				err = conn.PrintfLine("%s", toRecipient)
			case verb == "DATA":
				inBody, err = true, conn.PrintfLine("354 go on")
			case verb == "QUIT":
				err = conn.PrintfLine("221 bye")
			default:
				err = conn.PrintfLine("250 ok")
			}
		}
		heard <- strings.Join(lines, "\n")
	}()
	cfg.From, cfg.Timeout = "Lastcall <no-reply@mail.example.org>", time.Minute
	who := installation.Identity{Name: "Lastcall", SupportContact: "help@example.org"}
	mailer, err := New(cfg, web.Config{PublicURL: "https://api.example.org"}, who, breaker.NewRegistry(breaker.Config{Failures: 5}, slog.New(slog.DiscardHandler)))
	require.NoError(t, err)
	mailer.options = append(mailer.options, mail.WithDialContextFunc(func(context.Context, string, string) (net.Conn, error) { return near, nil }))
	err = use(mailer)
	near.Close()
	return <-heard, err
}

func TestOnlyAMailboxThatDoesNotExistGivesAMailUp(t *testing.T) {
	for reply, givenUp := range map[string]bool{
		"550 5.1.1 <blocked.relay@example.org>: User unknown in relay recipient table": true,
		"550 No such user <blocked.relay@example.org>":                                 true,
		"556 5.1.10 Recipient address has null MX":                                     true,
		"554 5.7.1 Relay access denied":                                                false,
		"550 5.7.1 Unable to deliver":                                                  false,
		"550 relay not permitted":                                                      false,
		"553 5.1.8 Sender address rejected":                                            false,
		"530 5.7.0 Authentication required":                                            false,
		"504 5.5.2 Helo command rejected":                                              false,
		"452 4.2.2 Mailbox full":                                                       false,
	} {
		_, err := send(t, Config{URL: "smtp://127.0.0.1:25"}, reply)

		require.Error(t, err)
		assert.Equal(t, givenUp, errors.Is(err, notificationports.ErrUndeliverable), reply)
		assert.NotContains(t, err.Error(), "example.org")
	}
}

func TestMailLeavesTheMachineOnlyOverTLSUnlessAllowedAndHasFullNames(t *testing.T) {
	heard, err := send(t, Config{URL: "smtp://relay.example.org:25"}, "250 ok")
	require.ErrorContains(t, err, "SMTP_ALLOW_PLAINTEXT")
	assert.NotContains(t, heard, "RCPT")

	heard, err = send(t, Config{URL: "smtp://relay.example.org:25", AllowPlaintext: true}, "250 ok")
	require.NoError(t, err)
	assert.Contains(t, heard, "EHLO api.example.org")
	assert.Contains(t, heard, "Message-ID: <"+uuid.Max.String()+"@mail.example.org>")
}

func TestTheDoctorFindsAServerThatWillNotRelayAndSendsNothing(t *testing.T) {
	for reply, refused := range map[string]bool{"554 5.7.1 Relay access denied": true, "556 5.1.10 Null MX": false, "250 ok": false} {
		heard, err := talk(t, Config{URL: "smtp://127.0.0.1:25"}, reply, func(mailer *Mailer) error { return mailer.Examine(t.Context()) })

		assert.Equal(t, refused, err != nil, reply)
		assert.Contains(t, heard, "MAIL FROM:<no-reply@mail.example.org>\nRCPT TO:<postmaster@example.net>")
		assert.NotContains(t, heard, "DATA")
	}
}
