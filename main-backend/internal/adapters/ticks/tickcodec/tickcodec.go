// Package tickcodec is the form of a tick in Redis and in the log on disk: one line of JSON with a version.
package tickcodec

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/domain/money"
)

const (
	version     = 1
	usualLength = 256
)

type fields struct {
	ID        int64        `json:"id"`
	Kind      insight.Kind `json:"kind"`
	At        time.Time    `json:"at"`
	StoreID   uuid.UUID    `json:"store_id"`
	ProductID uuid.UUID    `json:"product_id"`
	Units     int          `json:"units"`
	UnitPrice money.KRW    `json:"unit_price"`
	Amount    money.KRW    `json:"amount"`
}

type versioned struct {
	Version int `json:"v"`
	fields
}

// Encode returns the tick's payload. It is written out because json.Marshal took most of a producer's time;
// no field needs escaping.
func Encode(tick insight.Tick) []byte {
	b := strconv.AppendInt(append(make([]byte, 0, usualLength), `{"v":`...), version, 10)
	b = strconv.AppendInt(append(b, `,"id":`...), tick.ID, 10)
	b = append(append(b, `,"kind":"`...), tick.Kind...)
	b = tick.At.AppendFormat(append(b, `","at":"`...), time.RFC3339Nano)
	b = append(append(b, `","store_id":"`...), tick.StoreID.String()...)
	b = append(append(b, `","product_id":"`...), tick.ProductID.String()...)
	b = appendUnlessZero(append(b, '"'), `,"units":`, int64(tick.Units))
	b = appendUnlessZero(b, `,"unit_price":`, int64(tick.UnitPrice))
	return append(appendUnlessZero(b, `,"amount":`, int64(tick.Amount)), '}')
}

func appendUnlessZero(b []byte, key string, value int64) []byte {
	if value == 0 {
		return b
	}
	return strconv.AppendInt(append(b, key...), value, 10)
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
