// Package legal is the terms and the privacy notice, and what people have agreed to.
package legal

import (
	"time"

	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

// MaxLength is in characters, for each language.
const MaxLength = 50_000

// ErrNotFound refuses a kind or a version that has not been published.
var ErrNotFound = fault.NotFound("document")

// Kind tells the documents apart. Each has its own versions.
type Kind string

// The kinds.
const (
	Terms   Kind = "terms"
	Privacy Kind = "privacy"
)

// Kinds lists them.
var Kinds = []Kind{Terms, Privacy}

// Text is plain text. Without English, everyone reads the Korean.
type Text struct {
	Korean, English string
}

// Edition names one version of a document. Versions count from 1, and never change.
type Edition struct {
	Kind        Kind
	Version     int
	PublishedAt time.Time
}

// Document is an edition with its words.
type Document struct {
	Edition
	Text
}

// Draft returns a document that has no version yet.
func Draft(kind Kind, typed Text, now time.Time) (Document, error) {
	var bad fault.Fields
	draft := Document{
		Edition: Edition{Kind: text.Choice(&bad, "kind", kind, Kinds), PublishedAt: now},
		Text:    Text{Korean: text.Required(&bad, "ko", typed.Korean, MaxLength), English: text.Optional(&bad, "en", typed.English, MaxLength)},
	}
	return draft, bad.Err()
}
