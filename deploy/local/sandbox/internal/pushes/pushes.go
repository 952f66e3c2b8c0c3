// Package pushes stands in for a browser's push service and for Firebase Cloud Messaging, together with the devices behind them.
// It refuses what they refuse, and keeps what each device would show.
package pushes

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"net/http"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"time"

	"lastcall/deploy/local/sandbox/internal/httpjson"
	"lastcall/deploy/local/sandbox/internal/journal"
)

// ErrUnknown refuses an id that was not given here.
var ErrUnknown = errors.New("no such device")

// Config is read from the environment.
type Config struct {
	// CredentialsFile is the one service account that FCM knows.
	CredentialsFile string `env:"FCM_CREDENTIALS_FILE"`
}

// Faults say how the service answers a good push to one device. Without any, it accepts it.
type Faults struct {
	// Gone is for a device that has unsubscribed.
	Gone              bool `json:"gone,omitempty"`
	Status            int  `json:"status,omitempty"`
	RetryAfterSeconds int  `json:"retry_after_seconds,omitempty"`
}

// device has keys if it is a browser.
type device struct {
	PrivateKey []byte `json:"private_key,omitempty"`
	AuthSecret []byte `json:"auth_secret,omitempty"`
	ServerKey  string `json:"server_key,omitempty"`
	Faults     Faults `json:"faults"`
}

// Message is a push that has arrived, whether it was accepted or not.
type Message struct {
	DeviceID   string    `json:"device_id"`
	ReceivedAt time.Time `json:"received_at"`
	Status     int       `json:"status"`
	// Problem says what was wrong with it.
	Problem    string `json:"problem,omitempty"`
	TTLSeconds int    `json:"ttl_seconds"`
	Urgent     bool   `json:"urgent"`
	// Data is what a browser has decrypted, or an FCM message's data.
	Data json.RawMessage `json:"data,omitempty"`
}

// Services is safe for concurrent use.
type Services struct {
	account serviceAccount
	// accessToken changes at each start, which makes senders renew theirs.
	accessToken string

	mu       sync.Mutex
	devices  *journal.Table[device]
	messages *journal.Table[Message]
}

// Open loads what is kept in dir.
func Open(dir string, cfg Config) (*Services, error) {
	account, err := readAccount(cfg.CredentialsFile)
	if err != nil {
		return nil, err
	}
	devices, err := journal.Open[device](filepath.Join(dir, "push-devices.jsonl"))
	if err != nil {
		return nil, err
	}
	messages, err := journal.Open[Message](filepath.Join(dir, "pushes.jsonl"))
	if err != nil {
		return nil, errors.Join(err, devices.Close())
	}
	return &Services{account: account, accessToken: rand.Text(), devices: devices, messages: messages}, nil
}

func (s *Services) Close() error { return errors.Join(s.devices.Close(), s.messages.Close()) }

// Mount adds both services to mux.
func (s *Services) Mount(mux *http.ServeMux) {
	mux.HandleFunc("POST "+webPushPath+"{id}", s.receiveWebPush)
	mux.HandleFunc("POST /fcm/token", s.issueToken)
	mux.HandleFunc("POST /fcm/v1/projects/{project}/messages:send", s.receiveFCM)
}

// NewApp returns an app's id, which is also its token and its installation id.
func (s *Services) NewApp() (string, error) { return s.add(device{}) }

func (s *Services) add(d device) (string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	id := rand.Text()
	return id, s.devices.Put(id, d)
}

func (s *Services) find(id string) (device, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.devices.Get(id)
}

func (s *Services) SetFaults(id string, faults Faults) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	found, known := s.devices.Get(id)
	if !known {
		return ErrUnknown
	}
	found.Faults = faults
	return s.devices.Put(id, found)
}

// Messages lists a device's, oldest first.
func (s *Services) Messages(id string) ([]Message, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, known := s.devices.Get(id); !known {
		return nil, ErrUnknown
	}
	found := []Message{}
	for _, message := range s.messages.All() {
		if message.DeviceID == id {
			found = append(found, message)
		}
	}
	slices.SortFunc(found, func(a, b Message) int { return a.ReceivedAt.Compare(b.ReceivedAt) })
	return found, nil
}

// answer keeps the message first, so that a sender never knows of one that is not listed.
func (s *Services) answer(w http.ResponseWriter, to device, message Message, body any) {
	s.mu.Lock()
	message.ReceivedAt = time.Now().UTC()
	err := s.messages.Put(rand.Text(), message)
	s.mu.Unlock()
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	if to.Faults.RetryAfterSeconds > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(to.Faults.RetryAfterSeconds))
	}
	httpjson.Write(w, message.Status, body)
}
