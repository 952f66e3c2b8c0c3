// Package receivers stands in for sellers' systems that take webhooks. It checks each request with the Standard Webhooks library.
package receivers

import (
	"crypto/rand"
	"errors"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"lastcall/deploy/local/sandbox/internal/journal"
)

// ErrUnknown refuses an id that New has not given.
var ErrUnknown = errors.New("no such receiver")

// Faults say how a receiver answers a request whose signature is good. Without any, it answers 204 at once.
type Faults struct {
	Status            int    `json:"status,omitempty"`
	RetryAfterSeconds int    `json:"retry_after_seconds,omitempty"`
	Location          string `json:"location,omitempty"`
	// LatencyMS is cut short by the next change of the receiver.
	LatencyMS int `json:"latency_ms,omitempty"`
}

type receiver struct {
	Secret string `json:"secret"`
	Faults Faults `json:"faults"`
}

// Request is one that has arrived.
type Request struct {
	ReceiverID string    `json:"receiver_id"`
	ReceivedAt time.Time `json:"received_at"`
	ID         string    `json:"webhook_id"`
	Timestamp  string    `json:"webhook_timestamp"`
	Signature  string    `json:"webhook_signature"`
	Body       string    `json:"body"`
	// Status is that of the answer, and zero until there is one. It is 401 for a bad signature.
	Status int `json:"status"`
}

// Receivers is safe for concurrent use.
type Receivers struct {
	mu        sync.Mutex
	receivers *journal.Table[receiver]
	requests  *journal.Table[Request]
	// changed has a channel for each receiver that is being slow. It is closed at the receiver's next change.
	changed map[string]chan struct{}
}

// Open loads what is kept in dir.
func Open(dir string) (*Receivers, error) {
	receivers, err := journal.Open[receiver](filepath.Join(dir, "receivers.jsonl"))
	if err != nil {
		return nil, err
	}
	requests, err := journal.Open[Request](filepath.Join(dir, "received.jsonl"))
	if err != nil {
		return nil, errors.Join(err, receivers.Close())
	}
	return &Receivers{receivers: receivers, requests: requests, changed: map[string]chan struct{}{}}, nil
}

func (r *Receivers) Close() error { return errors.Join(r.receivers.Close(), r.requests.Close()) }

// New returns the id of a receiver that refuses everything until it has a secret.
func (r *Receivers) New() (string, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	id := rand.Text()
	return id, r.receivers.Put(id, receiver{})
}

func (r *Receivers) SetSecret(id, secret string) error {
	return r.change(id, func(to *receiver) { to.Secret = secret })
}

func (r *Receivers) SetFaults(id string, faults Faults) error {
	return r.change(id, func(to *receiver) { to.Faults = faults })
}

func (r *Receivers) change(id string, edit func(*receiver)) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	found, known := r.receivers.Get(id)
	if !known {
		return ErrUnknown
	}
	if waiting := r.changed[id]; waiting != nil {
		close(waiting)
		delete(r.changed, id)
	}
	edit(&found)
	return r.receivers.Put(id, found)
}

// Requests lists a receiver's, oldest first.
func (r *Receivers) Requests(id string) ([]Request, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if _, known := r.receivers.Get(id); !known {
		return nil, ErrUnknown
	}
	found := []Request{}
	for _, request := range r.requests.All() {
		if request.ReceiverID == id {
			found = append(found, request)
		}
	}
	slices.SortFunc(found, func(a, b Request) int { return a.ReceivedAt.Compare(b.ReceivedAt) })
	return found, nil
}
