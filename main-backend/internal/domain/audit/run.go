package audit

import (
	"maps"
	"time"

	"github.com/google/uuid"
)

// Run is a scheduled audit of what has changed since the one before. It goes through the stores in the order of their ids.
type Run struct {
	Number    int64
	From      time.Time
	StartedAt time.Time
	// FinishedAt is zero while it is under way.
	FinishedAt time.Time
	LastStore  uuid.UUID
	Report     Report
	// Troubled says since when each store has not been found sound. A violation is thus reported until it is repaired.
	Troubled map[uuid.UUID]time.Time
}

// Next returns the run after this one. The overlap takes in what this one excused as recent.
func (r Run) Next(now time.Time, overlap time.Duration) Run {
	return Run{Number: r.Number + 1, From: r.StartedAt.Add(-overlap), StartedAt: now, Troubled: maps.Clone(r.Troubled)}
}

// PeriodOf returns what is to be checked of a store.
func (r Run) PeriodOf(storeID uuid.UUID) Period {
	if since, troubled := r.Troubled[storeID]; troubled {
		return Period{From: since}
	}
	return Period{From: r.From}
}

// With returns the run after a store has been checked.
func (r Run) With(storeID uuid.UUID, report Report) Run {
	troubled := map[uuid.UUID]time.Time{}
	maps.Copy(troubled, r.Troubled)
	if troubled[storeID] = r.PeriodOf(storeID).From; len(report.Violations)+len(report.UncheckedStores) == 0 {
		delete(troubled, storeID)
	}
	r.LastStore, r.Troubled = storeID, troubled
	r.Report.Add(report)
	return r
}
