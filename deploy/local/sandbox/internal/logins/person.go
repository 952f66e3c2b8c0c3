package logins

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"regexp"
	"strconv"
)

// Person is who signs in. The name alone decides their id at each provider.
type Person struct {
	Name string `json:"name"`
	// Email is empty for a person who shares none.
	Email         string `json:"email"`
	EmailVerified bool   `json:"email_verified"`
}

var plainName = regexp.MustCompile(`^[A-Za-z0-9_-]{1,60}$`)

// Named is a person with a verified address at example.com.
func Named(name string) Person {
	mailbox := name
	if !plainName.MatchString(name) {
		mailbox = fmt.Sprintf("user-%.6x", sha256.Sum256([]byte(name)))
	}
	return Person{Name: name, Email: mailbox + "@example.com", EmailVerified: true}
}

// idAt gives ids that break careless parsers: Google's overflows an int64, and Kakao's loses digits in a float64.
func (p Person) idAt(provider Provider) string {
	sum := sha256.Sum256([]byte(string(provider) + "/" + p.Name))
	number := binary.BigEndian.Uint64(sum[:])
	switch provider {
	case Google:
		return fmt.Sprintf("1%020d", number)
	case Kakao:
		return strconv.FormatUint(number>>2|1<<62|1, 10)
	case Apple:
		return fmt.Sprintf("%06d.%x.%04d", number%2000, sum[:16], number%2400)
	default:
		return base64.RawURLEncoding.EncodeToString(sum[:])
	}
}
