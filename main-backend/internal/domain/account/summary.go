package account

import (
	"strings"
	"time"

	"github.com/google/uuid"
)

// Summary is a customer as operators first see them.
type Summary struct {
	ID        uuid.UUID
	Provider  Provider
	Nickname  string
	Contact   Contact
	CreatedAt time.Time
	// Withdrawn is also true of an erased account.
	Withdrawn    bool
	BlockedUntil time.Time
}

// Masked leaves enough to tell two people apart, and too little to reach one.
func (s Summary) Masked() Summary {
	if s.Withdrawn {
		s.Nickname, s.Contact = "", Contact{}
	}
	s.Nickname = keepFirst(s.Nickname, 1)
	if local, domain, isAddress := strings.Cut(s.Contact.Email, "@"); isAddress {
		s.Contact.Email = keepFirst(local, 2) + "@" + domain
	}
	if phone := s.Contact.Phone; phone != "" {
		s.Contact.Phone = "***-" + phone[max(0, len(phone)-4):]
	}
	return s
}

// keepFirst shows at most half of the text.
func keepFirst(whole string, count int) string {
	characters := []rune(whole)
	if len(characters) == 0 {
		return ""
	}
	return string(characters[:min(count, len(characters)/2)]) + "***"
}
