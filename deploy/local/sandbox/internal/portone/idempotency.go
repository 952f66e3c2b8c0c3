package portone

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"regexp"
	"time"
)

const keyLifetime = 3 * time.Hour

var quotedKey = regexp.MustCompile(`^"[ !#-~]{16,256}"$`)

// reply is an answer, good or bad, that a repeat of its request gets again.
type reply struct {
	Status  int             `json:"status"`
	Body    json.RawMessage `json:"body"`
	Request string          `json:"request"`
	At      time.Time       `json:"at"`
	// lost makes the connection drop in place of this answer. A repeat gets it.
	lost bool
}

// once runs the operation, unless the call's key says that it has run or is running.
func (g *Gateway) once(c call, operation func() reply) reply {
	if c.key == "" {
		return operation()
	}
	if !quotedKey.MatchString(c.key) {
		return replyOf(nil, invalid("Idempotency-Key must be 16 to 256 ASCII characters inside double quotes"))
	}
	key := scoped(c.secret, c.key)
	request := fmt.Sprintf("%s %x", c.path, sha256.Sum256(c.body))
	if earlier, repeated := g.claim(c.storeID, key, request); repeated {
		return earlier
	}
	result := operation()

	g.mu.Lock()
	defer g.mu.Unlock()
	delete(g.keysInFlight, key)
	if err := g.replies.Put(key, reply{Status: result.Status, Body: result.Body, Request: request, At: now()}); err != nil {
		return replyOf(nil, err)
	}
	return result
}

func (g *Gateway) claim(storeID, key, request string) (answer reply, repeated bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	earlier, known := g.replies.Get(key)
	switch {
	case g.keysInFlight[key]:
		return replyOf(nil, errKeyInFlight), true
	case !known || time.Since(earlier.At) > keyLifetime || g.faults.inForce(storeID).ExpireIdempotencyKeys:
		g.keysInFlight[key] = true
		return reply{}, false
	case earlier.Request != request:
		return replyOf(nil, invalid("this Idempotency-Key was used for another request")), true
	}
	return earlier, true
}
