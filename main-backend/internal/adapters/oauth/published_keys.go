package oauth

import (
	"context"
	"crypto/rsa"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"lastcall/platform/breaker"
)

const (
	// keysLifetime is how long a key that has been withdrawn can still be trusted.
	keysLifetime = time.Hour
	// keysPause keeps strangers' tokens with made-up key ids from causing a call each.
	keysPause = 10 * time.Second
)

var errUnknownKey = errors.New("the provider has published no key with this id")

// publishedKeys is a provider's JSON Web Key Set, fetched when it is needed.
type publishedKeys struct {
	url     string
	http    *http.Client
	breaker *breaker.Breaker

	fetches singleflight.Group
	latest  atomic.Pointer[keySet]
}

type keySet struct {
	byID      map[string]*rsa.PublicKey
	fetchedAt time.Time
}

func (s *keySet) canAnswerFor(id string) bool {
	if s == nil {
		return false
	}
	age := time.Since(s.fetchedAt)
	return age < keysPause || (age < keysLifetime && s.byID[id] != nil)
}

func (k *publishedKeys) find(ctx context.Context, id string) (*rsa.PublicKey, error) {
	if !k.latest.Load().canAnswerFor(id) {
		// Others may wait for this call, so it outlives its caller. The breaker gives it a deadline.
		_, err, _ := k.fetches.Do("", func() (any, error) { return struct{}{}, k.breaker.Do(context.WithoutCancel(ctx), k.fetch) })
		if err != nil {
			return nil, err
		}
	}
	if key, found := k.latest.Load().byID[id]; found {
		return key, nil
	}
	return nil, errUnknownKey
}

func (k *publishedKeys) fetch(ctx context.Context) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, k.url, http.NoBody)
	if err != nil {
		return err
	}
	response, err := k.http.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var published struct {
		Keys []struct{ Kid, Kty, N, E string }
	}
	if err := json.NewDecoder(io.LimitReader(response.Body, maxAnswerBytes)).Decode(&published); err != nil || len(published.Keys) == 0 {
		return fmt.Errorf("keys endpoint: %s without keys", response.Status)
	}
	number := func(text string) *big.Int { return new(big.Int).SetBytes(decodeBase64(text)) }
	set := keySet{byID: map[string]*rsa.PublicKey{}, fetchedAt: time.Now()}
	for _, key := range published.Keys {
		if key.Kty == "RSA" {
			set.byID[key.Kid] = &rsa.PublicKey{N: number(key.N), E: int(number(key.E).Int64())}
		}
	}
	k.latest.Store(&set)
	return nil
}
