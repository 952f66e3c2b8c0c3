// Package ticklog is a queue on disk that survives the death of its process.
//
// It is a folder of numbered segments, a "position" file and a lock. Each record is one line:
// the CRC-32C of its payload in hex, a space, and the payload. So damage costs the lines that it touches and no more.
package ticklog

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"sync"
	"syscall"
)

// segmentsPerLog makes segments small enough that deleting one frees room soon.
const segmentsPerLog = 8

// ErrFull refuses a record that would take the log past its size.
var ErrFull = errors.New("the log is full")

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// Log takes records from any goroutine, and gives them to one reader.
type Log struct {
	dir      string
	maxBytes int64
	lock     *os.File

	mu       sync.Mutex
	file     *os.File
	end      Position
	size     int64
	unsynced []*os.File
	dirty    bool

	// confirmed belongs to the reader.
	confirmed Position
}

// Open locks the folder, and cuts off a record that a crash left unfinished.
func Open(dir string, maxBytes int64) (*Log, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	lock, err := os.OpenFile(filepath.Join(dir, "lock"), os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, err
	}
	if err := syscall.Flock(int(lock.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err != nil {
		return nil, errors.Join(fmt.Errorf("%s is in use by another process: %w", dir, err), lock.Close())
	}
	l := &Log{dir: dir, maxBytes: maxBytes, lock: lock}
	if err := l.recover(); err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	return l, nil
}

// recover always starts a new segment, so that a position which is ahead of a cut-off tail never points into new records.
func (l *Log) recover() error {
	paths, err := filepath.Glob(filepath.Join(l.dir, "*.log"))
	if err != nil {
		return err
	}
	l.confirmed = l.storedPosition()
	last := l.confirmed.Segment
	for i, path := range paths {
		var segment int64
		if _, err := fmt.Sscanf(filepath.Base(path), "%d.log", &segment); err != nil {
			return fmt.Errorf("%s is not a segment: %w", path, err)
		}
		size, err := cutTornTail(path, i == len(paths)-1)
		if err != nil {
			return err
		}
		if i == 0 && l.confirmed.Segment < segment {
			l.confirmed = Position{Segment: segment}
		}
		if segment < l.confirmed.Segment { // The process died between confirming it and deleting it.
			size, err = 0, os.Remove(path)
		}
		if l.size, last = l.size+size, max(last, segment); err != nil {
			return err
		}
	}
	if len(paths) == 0 {
		l.confirmed = Position{Segment: last + 1}
	}
	return l.startSegment(last + 1)
}

// cutTornTail returns the segment's size. Only the last segment can be torn; in another, that is damage for Read to report.
func cutTornTail(path string, isLast bool) (int64, error) {
	content, err := os.ReadFile(path)
	if err != nil || !isLast {
		return int64(len(content)), err
	}
	whole := int64(bytes.LastIndexByte(content, '\n') + 1)
	return whole, os.Truncate(path, whole)
}

// Append returns once the operating system has the records, which is enough to outlive the process. Payloads hold no line break.
func (l *Log) Append(payloads [][]byte) error {
	var lines []byte
	for _, payload := range payloads {
		lines = fmt.Appendf(lines, "%08x %s\n", crc32.Checksum(payload, castagnoli), payload)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.size+int64(len(lines)) > l.maxBytes {
		return ErrFull
	}
	if l.end.Offset >= l.maxBytes/segmentsPerLog {
		if err := l.startSegment(l.end.Segment + 1); err != nil {
			return err
		}
	}
	if _, err := l.file.WriteAt(lines, l.end.Offset); err != nil {
		return errors.Join(err, l.file.Truncate(l.end.Offset))
	}
	l.end.Offset, l.size, l.dirty = l.end.Offset+int64(len(lines)), l.size+int64(len(lines)), true
	return nil
}

// Sync makes what was appended outlive the machine too. It holds up no Append.
func (l *Log) Sync() error {
	l.mu.Lock()
	finished, current, dirty := l.unsynced, l.file, l.dirty
	l.unsynced, l.dirty = nil, false
	l.mu.Unlock()

	var problems []error
	for _, file := range finished {
		problems = append(problems, file.Sync(), file.Close())
	}
	if dirty {
		problems = append(problems, current.Sync(), syncDir(l.dir))
	}
	return errors.Join(problems...)
}

// Close syncs the log and unlocks its folder.
func (l *Log) Close() error {
	return errors.Join(l.Sync(), l.file.Close(), l.lock.Close())
}

func (l *Log) startSegment(segment int64) error {
	file, err := os.OpenFile(l.path(segment), os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	if l.file != nil {
		l.unsynced = append(l.unsynced, l.file)
	}
	l.file, l.end = file, Position{Segment: segment}
	return nil
}

func (l *Log) path(segment int64) string {
	return filepath.Join(l.dir, fmt.Sprintf("%020d.log", segment))
}

func syncDir(path string) error {
	dir, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(dir.Sync(), dir.Close())
}
