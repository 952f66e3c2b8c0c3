// Package tickcodec is the form of a tick in Redis and in the log on disk: one line of JSON with a version.
package tickcodec

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/insight"
)

const version = 1

type fields struct {
	ID        int64        `json:"id"`
	Kind      insight.Kind `json:"kind"`
	At        time.Time    `json:"at"`
	StoreID   uuid.UUID    `json:"store_id"`
	ProductID uuid.UUID    `json:"product_id"`
	Units     int          `json:"units,omitempty"`
	UnitPrice int64        `json:"unit_price,omitempty"`
	Amount    int64        `json:"amount,omitempty"`
}

type versioned struct {
	Version int `json:"v"`
	fields
}

// Encode returns the tick's payload.
func Encode(tick insight.Tick) []byte {
	payload, _ := json.Marshal(versioned{Version: version, fields: fields(tick)}) // None of its fields can fail.
	return payload
}

// Decode reads a payload. Its errors quote nothing of it.
func Decode(payload []byte) (insight.Tick, error) {
	var decoded versioned
	switch err := json.Unmarshal(payload, &decoded); {
	case decoded.Version != version && (err == nil || decoded.Version != 0):
		return insight.Tick{}, fmt.Errorf("unknown version %d", decoded.Version)
	case err != nil:
		return insight.Tick{}, errors.New("undecodable")
	}
	return insight.Tick(decoded.fields), nil
}
