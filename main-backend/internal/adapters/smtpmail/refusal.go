package smtpmail

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/wneessen/go-mail"

	"lastcall/main-backend/internal/ports/notificationports"
	"lastcall/platform/breaker"
)

var (
	// mailboxStatuses are those of RFC 3463 and RFC 7505 for a recipient that does not exist or takes no mail.
	mailboxStatuses = []string{"5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10", "5.2.1"}
	enhancedStatus  = regexp.MustCompile(`\b5\d\d "?(5\.\d{1,3}\.\d{1,3})\b`)
	// Servers without those statuses use the basic mailbox codes for their own policy too.
	mailboxCodes = []int{550, 551, 553}
	policyWords  = regexp.MustCompile(`(?i)log ?in|sender|helo|policy|block|denied`)
	// notRelaying is how a server says that it sends no mail for Lastcall at all.
	notRelaying = regexp.MustCompile(`(?i)\b530 |relay|rcpthosts|authenticat`)
	quoted      = regexp.MustCompile(`\S+@\S+`)
)

// explain keeps the recipient, whom the library and the server both quote, out of the logs.
func explain(err error) error {
	refusal, ok := errors.AsType[*mail.SendError](err)
	if !ok && err != nil && strings.Contains(err.Error(), "does not support STARTTLS") {
		return fmt.Errorf("%w; SMTP_ALLOW_PLAINTEXT=true sends without it, though never a password", err)
	}
	if !ok {
		return err
	}
	reply, status := quoted.ReplaceAllString(refusal.Error(), ""), ""
	if found := enhancedStatus.FindStringSubmatch(reply); found != nil {
		status = found[1]
	}
	cause := fmt.Errorf("%s: SMTP status %s", refusal.Reason, strings.TrimSpace(fmt.Sprint(refusal.ErrorCode(), " ", status)))
	switch noMailbox := slices.Contains(mailboxStatuses, status); {
	case refusal.Reason != mail.ErrSMTPRcptTo || refusal.ErrorCode() == 0 || !noMailbox && notRelaying.MatchString(reply):
		return cause
	case noMailbox, status == "" && slices.Contains(mailboxCodes, refusal.ErrorCode()) && !policyWords.MatchString(reply):
		return breaker.Answer(fmt.Errorf("%w: %w", notificationports.ErrUndeliverable, cause))
	}
	return breaker.Answer(cause) // It may be about this recipient alone, who must not stop the others' mail.
}
