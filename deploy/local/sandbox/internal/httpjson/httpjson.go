// Package httpjson reads and writes the JSON bodies of the sandbox's servers.
package httpjson

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
)

const maxBody = 1 << 20

// Write answers with body.
func Write(w http.ResponseWriter, status int, body any) {
	if w.Header().Get("Content-Type") == "" {
		w.Header().Set("Content-Type", "application/json")
	}
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // The caller may have hung up.
}

// Read decodes the body whatever its content type. An empty body leaves into as it is.
func Read(r *http.Request, into any) error { return decode(decoderOf(r), into) }

// ReadStrict is Read for bodies in which a misspelt field must not pass unnoticed.
func ReadStrict(r *http.Request, into any) error {
	decoder := decoderOf(r)
	decoder.DisallowUnknownFields()
	return decode(decoder, into)
}

func decoderOf(r *http.Request) *json.Decoder {
	return json.NewDecoder(io.LimitReader(r.Body, maxBody))
}

func decode(decoder *json.Decoder, into any) error {
	if err := decoder.Decode(into); !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}
