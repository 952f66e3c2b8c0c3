package pushes

import (
	"cmp"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"
)

const (
	webPushPath = "/web-push/"
	maxPayload  = 4096
)

var base64URL = base64.RawURLEncoding

// Subscription is what a browser's PushSubscription gives.
type Subscription struct {
	Endpoint       string            `json:"endpoint"`
	ExpirationTime *int64            `json:"expirationTime"`
	Keys           map[string]string `json:"keys"`
}

// NewBrowser subscribes to the sender who has that public key. The origin is the sandbox's.
func (s *Services) NewBrowser(origin, serverKey string) (id string, _ Subscription, _ error) {
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	if err != nil {
		return "", Subscription{}, err
	}
	secret := make([]byte, 16)
	rand.Read(secret)
	id, err = s.add(device{PrivateKey: key.Bytes(), AuthSecret: secret, ServerKey: serverKey})
	keys := map[string]string{"p256dh": base64URL.EncodeToString(key.PublicKey().Bytes()), "auth": base64URL.EncodeToString(secret)}
	return id, Subscription{Endpoint: origin + webPushPath + id, Keys: keys}, err
}

func (s *Services) receiveWebPush(w http.ResponseWriter, r *http.Request) {
	to, known := s.find(r.PathValue("id"))
	if !known || to.ServerKey == "" {
		http.NotFound(w, r)
		return
	}
	message := Message{DeviceID: r.PathValue("id")}
	var err error
	if message.Status, err = to.read(r, &message); err != nil {
		message.Problem = err.Error()
	}
	s.answer(w, to, message, map[string]string{"reason": message.Problem})
}

// read fills the message in, and returns the answer's status. A real service accepts a body that the browser cannot decrypt.
// This one says so.
func (d device) read(r *http.Request, message *Message) (int, error) {
	if r.Header.Get("Authorization") == "" {
		return http.StatusUnauthorized, errors.New("no VAPID")
	}
	if err := d.checkVAPID(r); err != nil {
		return http.StatusForbidden, err
	}
	ttl, err := strconv.ParseUint(r.Header.Get("TTL"), 10, 31)
	urgency := strings.Join(r.Header.Values("Urgency"), ",")
	if err != nil || !slices.Contains([]string{"", "very-low", "low", "normal", "high"}, urgency) || r.Header.Get("Content-Encoding") != "aes128gcm" {
		return http.StatusBadRequest, errors.New("bad TTL, Urgency or Content-Encoding")
	}
	if r.Header.Get("Topic") != "" {
		return http.StatusBadRequest, errors.New("a Topic, which Apple refuses")
	}
	body, err := io.ReadAll(io.LimitReader(r.Body, maxPayload+1))
	if err != nil || len(body) > maxPayload {
		return http.StatusRequestEntityTooLarge, errors.New("the body is too large")
	}
	plain, err := d.decrypt(body)
	if err != nil || !json.Valid(plain) {
		return http.StatusBadRequest, cmp.Or(err, errors.New("the payload is not JSON"))
	}
	message.TTLSeconds, message.Urgent, message.Data = int(ttl), urgency == "high", plain
	if d.Faults.Gone {
		return http.StatusGone, nil
	}
	return cmp.Or(d.Faults.Status, http.StatusCreated), nil
}

var (
	vapidHeader  = regexp.MustCompile(`^vapid t=([\w.-]+), ?k=([\w-]+)$`)
	vapidContact = regexp.MustCompile(`^(mailto:[^\s<>:@]+@|https://)[\w-]+\.[^\s<>]+$`)
)

// checkVAPID follows RFC 8292, and Apple's rules for the contact.
func (d device) checkVAPID(r *http.Request) error {
	parts := vapidHeader.FindStringSubmatch(r.Header.Get("Authorization"))
	if parts == nil || parts[2] != d.ServerKey {
		return errors.New("the key is not the one that the browser subscribed with")
	}
	var claims jwt.RegisteredClaims
	_, err := jwt.ParseWithClaims(parts[1], &claims, func(*jwt.Token) (any, error) {
		point, err := base64URL.DecodeString(d.ServerKey)
		if err != nil {
			return nil, err
		}
		return ecdsa.ParseUncompressedPublicKey(elliptic.P256(), point)
	}, jwt.WithValidMethods([]string{"ES256"}), jwt.WithAudience("http://"+r.Host), jwt.WithExpirationRequired())
	if err == nil && (time.Until(claims.ExpiresAt.Time) > 24*time.Hour || !vapidContact.MatchString(claims.Subject)) {
		return errors.New("exp is over 24 hours ahead, or sub is no contact")
	}
	return err
}
