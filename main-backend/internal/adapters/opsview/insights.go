package opsview

import (
	"strings"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/insights"
	"lastcall/main-backend/internal/domain/insight"
)

// InsightStatus is how far the consumers and the verifier are.
type InsightStatus struct {
	Streams           []InsightStream `json:"streams"`
	Corrections       int64           `json:"corrections" doc:"Candles that the verifier has added, changed or removed"`
	UnverifiedMinutes int64           `json:"unverified_minutes"`
}

// InsightStream is one stream.
type InsightStream struct {
	Stream       insight.Stream   `json:"stream" enum:"sales,demand"`
	Checkpoint   insight.Position `json:"checkpoint" doc:"Empty until the stream has a baseline"`
	Consuming    bool             `json:"consuming"`
	Epoch        int64            `json:"epoch" doc:"Rises when the lease changes hands"`
	Lag          *int64           `json:"lag" doc:"Entries after the checkpoint, counted up to 10,000; null while Redis is down"`
	Pending      *int64           `json:"pending"`
	Gaps         int64            `json:"gaps" doc:"How often Redis had lost the checkpoint's entry"`
	OpenFailures int64            `json:"open_failures"`
	Dropped      int64            `json:"dropped" doc:"By the collector of the process that answers, since it started"`
	Damaged      int64            `json:"damaged" doc:"Records of its log that failed their checksum"`
}

// NewInsightStatus returns the status as it is shown.
func NewInsightStatus(status insights.Status) InsightStatus {
	shown := InsightStatus{Corrections: status.Corrections, UnverifiedMinutes: status.UnverifiedMinutes}
	for _, s := range status.Streams {
		stream := InsightStream{
			Stream: s.Stream, Checkpoint: s.Position, Consuming: s.Consuming(), Epoch: s.Epoch, Gaps: s.Gaps,
			OpenFailures: s.OpenFailures, Dropped: s.Dropped, Damaged: s.Damaged,
		}
		if s.Facts != nil {
			stream.Lag, stream.Pending = &s.Facts.Lag, &s.Facts.Pending
		}
		shown.Streams = append(shown.Streams, stream)
	}
	return shown
}

// InsightFailure is the record of a bad entry.
type InsightFailure struct {
	ID         uuid.UUID        `json:"id" format:"uuid"`
	Stream     insight.Stream   `json:"stream" enum:"sales,demand"`
	Position   insight.Position `json:"position"`
	Payload    string           `json:"payload"`
	Reason     string           `json:"reason"`
	RecordedAt time.Time        `json:"recorded_at"`
	Delivery   insight.Delivery `json:"delivery" enum:"pending,delivered,exhausted"`
	Attempts   int              `json:"attempts"`
	LastError  string           `json:"last_error"`
	Repair     insight.Repair   `json:"repair" enum:"open,verified,dismissed"`
}

// NewInsightFailure returns the failure as it is shown.
func NewInsightFailure(f insight.Failure) InsightFailure {
	return InsightFailure{
		ID: f.ID, Stream: f.Stream, Position: f.Position, Payload: strings.ToValidUTF8(string(f.Payload), "\ufffd"), Reason: f.Reason,
		RecordedAt: f.RecordedAt.UTC(), Delivery: f.Delivery, Attempts: f.Attempts, LastError: f.LastError, Repair: f.Repair,
	}
}

// Rebuild says how much a rebuild covers.
type Rebuild struct {
	Minutes int64 `json:"minutes"`
}
