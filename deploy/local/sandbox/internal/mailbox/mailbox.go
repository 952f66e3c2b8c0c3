// Package mailbox is an SMTP server that keeps every message and delivers none.
package mailbox

import (
	"crypto/rand"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/emersion/go-message/mail"
	"github.com/emersion/go-smtp"

	"lastcall/deploy/local/sandbox/internal/journal"
)

const maxMessageBytes = 10 << 20

// Message is a mail with its encodings undone.
type Message struct {
	From       string    `json:"from"`
	To         []string  `json:"to"`
	Subject    string    `json:"subject"`
	Text       string    `json:"text"`
	HTML       string    `json:"html"`
	ReceivedAt time.Time `json:"received_at"`
}

// Mailbox is safe for concurrent use.
type Mailbox struct {
	mu       sync.Mutex
	messages *journal.Table[Message]
}

// Open loads the mail that is kept in dir.
func Open(dir string) (*Mailbox, error) {
	messages, err := journal.Open[Message](filepath.Join(dir, "mail.jsonl"))
	return &Mailbox{messages: messages}, err
}

func (m *Mailbox) Close() error { return m.messages.Close() }

// Server returns an SMTP server, without TLS or authentication, that fills the mailbox.
func (m *Mailbox) Server() *smtp.Server {
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return &transfer{mailbox: m}, nil }))
	server.Domain, server.MaxMessageBytes, server.EnableSMTPUTF8 = "sandbox", maxMessageBytes, true
	return server
}

// To lists the mail for an address, or all mail for "", oldest first.
func (m *Mailbox) To(address string) []Message {
	m.mu.Lock()
	defer m.mu.Unlock()
	found := []Message{}
	for _, message := range m.messages.All() {
		if address == "" || slices.ContainsFunc(message.To, func(to string) bool { return strings.EqualFold(to, address) }) {
			found = append(found, message)
		}
	}
	slices.SortFunc(found, func(a, b Message) int { return a.ReceivedAt.Compare(b.ReceivedAt) })
	return found
}

// transfer is one SMTP connection.
type transfer struct {
	mailbox *Mailbox
	message Message
}

func (t *transfer) Mail(from string, _ *smtp.MailOptions) error {
	t.message.From = from
	return nil
}

func (t *transfer) Rcpt(to string, _ *smtp.RcptOptions) error {
	t.message.To = append(t.message.To, to)
	return nil
}

func (t *transfer) Data(content io.Reader) error {
	if err := t.message.decode(content); err != nil {
		return err
	}
	t.message.ReceivedAt = time.Now().UTC()
	t.mailbox.mu.Lock()
	defer t.mailbox.mu.Unlock()
	return t.mailbox.messages.Put(rand.Text(), t.message)
}

func (t *transfer) Reset() { t.message = Message{} }

func (t *transfer) Logout() error { return nil }

func (m *Message) decode(content io.Reader) error {
	reader, err := mail.CreateReader(content)
	if err != nil {
		return err
	}
	if m.Subject, err = reader.Header.Subject(); err != nil {
		return err
	}
	for {
		part, err := reader.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		body, err := io.ReadAll(part.Body)
		if err != nil {
			return err
		}
		switch kind := part.Header.Get("Content-Type"); {
		case strings.HasPrefix(kind, "text/html"):
			m.HTML = string(body)
		case strings.HasPrefix(kind, "text/plain") || kind == "":
			m.Text = string(body)
		}
	}
}
