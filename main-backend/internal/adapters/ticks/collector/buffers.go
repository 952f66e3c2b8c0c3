package collector

import (
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"lastcall/main-backend/internal/adapters/ticks/ticklog"
)

var errQueueFull = errors.New("the queue is full")

// queue is the buffer of the pipeline mode.
type queue struct {
	limit int

	mu       sync.Mutex
	payloads [][]byte
}

func (q *queue) put(payloads [][]byte) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.payloads)+len(payloads) > q.limit {
		return errQueueFull
	}
	q.payloads = append(q.payloads, payloads...)
	return nil
}

func (q *queue) sendNext(send func([][]byte) error) (bool, error) {
	q.mu.Lock()
	batch := q.payloads[:min(len(q.payloads), batchSize)]
	q.mu.Unlock()
	if len(batch) == 0 {
		return false, nil
	}
	if err := send(batch); err != nil {
		return false, err
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	q.payloads = q.payloads[len(batch):]
	return true, nil
}

func (q *queue) close() error { return nil }

// disk is the buffer of the wal mode.
type disk struct {
	ticks   *ticklog.Log
	log     *slog.Logger
	damaged *atomic.Int64
	stop    chan struct{}
	syncer  sync.WaitGroup
}

func newDisk(ticks *ticklog.Log, syncEvery time.Duration, log *slog.Logger, damaged *atomic.Int64) *disk {
	d := &disk{ticks: ticks, log: log, damaged: damaged, stop: make(chan struct{})}
	d.syncer.Go(func() {
		for due := time.Tick(syncEvery); ; {
			select {
			case <-d.stop:
				return
			case <-due:
				if err := ticks.Sync(); err != nil {
					log.Error("the tick log could not be synced", "error", err)
				}
			}
		}
	})
	return d
}

func (d *disk) put(payloads [][]byte) error { return d.ticks.Append(payloads) }

func (d *disk) sendNext(send func([][]byte) error) (bool, error) {
	batch, found, err := d.ticks.Read(batchSize)
	if err != nil || !found {
		return false, err
	}
	if len(batch.Payloads) > 0 {
		if err := send(batch.Payloads); err != nil {
			return false, err
		}
	}
	for _, place := range batch.Damage {
		d.damaged.Add(1)
		d.log.Error("the tick log is damaged, and a tick is lost", "segment", place.Segment, "offset", place.Offset)
	}
	return true, d.ticks.Confirm(batch.End)
}

func (d *disk) close() error {
	close(d.stop)
	d.syncer.Wait()
	return d.ticks.Close()
}
