package receivers

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
)

// Path is followed by a receiver's id.
const Path = "/receivers/"

const maxBody = 1 << 20

// Mount adds the receivers' addresses to mux.
func (r *Receivers) Mount(mux *http.ServeMux) {
	mux.HandleFunc("POST "+Path+"{id}", func(w http.ResponseWriter, sent *http.Request) {
		if err := r.receive(w, sent); errors.Is(err, ErrUnknown) {
			http.NotFound(w, sent)
		} else if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
		}
	})
}

func (r *Receivers) receive(w http.ResponseWriter, sent *http.Request) error {
	body, err := io.ReadAll(http.MaxBytesReader(w, sent.Body, maxBody))
	if err != nil {
		return err
	}
	key, request := rand.Text(), Request{
		ReceiverID: sent.PathValue("id"), ReceivedAt: time.Now().UTC(), Body: string(body), ID: sent.Header.Get(standardwebhooks.HeaderWebhookID),
		Timestamp: sent.Header.Get(standardwebhooks.HeaderWebhookTimestamp), Signature: sent.Header.Get(standardwebhooks.HeaderWebhookSignature),
	}
	to, changed, err := r.admit(key, request)
	if err != nil {
		return err
	}
	select {
	case <-time.After(time.Duration(to.Faults.LatencyMS) * time.Millisecond):
	case <-changed:
	case <-sent.Context().Done():
		return nil
	}
	request.Status = to.status(sent.Header, body)
	if err := r.note(key, request); err != nil {
		return err
	}
	if to.Faults.RetryAfterSeconds > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(to.Faults.RetryAfterSeconds))
	}
	if to.Faults.Location != "" {
		w.Header().Set("Location", to.Faults.Location)
	}
	w.WriteHeader(request.Status)
	return nil
}

func (r receiver) status(header http.Header, body []byte) int {
	if verifier, err := standardwebhooks.NewWebhook(r.Secret); err != nil || verifier.Verify(body, header) != nil {
		return http.StatusUnauthorized
	}
	if header.Get("Content-Type") != "application/json" || !json.Valid(body) {
		return http.StatusBadRequest
	}
	return cmp.Or(r.Faults.Status, http.StatusNoContent)
}

// admit notes that a request has arrived, and returns its receiver.
func (r *Receivers) admit(key string, request Request) (_ receiver, changed <-chan struct{}, _ error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	to, known := r.receivers.Get(request.ReceiverID)
	if !known {
		return to, nil, ErrUnknown
	}
	if to.Faults.LatencyMS > 0 && r.changed[request.ReceiverID] == nil {
		r.changed[request.ReceiverID] = make(chan struct{})
	}
	return to, r.changed[request.ReceiverID], r.requests.Put(key, request)
}

func (r *Receivers) note(key string, answered Request) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.requests.Put(key, answered)
}
