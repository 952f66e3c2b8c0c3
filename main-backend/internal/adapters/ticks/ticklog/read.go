package ticklog

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
)

// lastSegment is far beyond any real one. Counting on from a damaged position must not overflow.
const lastSegment = 1 << 62

// Position is a place in the log.
type Position struct {
	Segment int64
	Offset  int64
}

// Batch is the next records.
type Batch struct {
	Payloads [][]byte
	// Damage has the place of each line that failed its checksum, and of a segment that is missing.
	Damage []Position
	// End is what Confirm takes.
	End Position
}

// Read returns the records after the confirmed position, from one segment. It reports false if there is nothing to confirm.
func (l *Log) Read(limit int) (Batch, bool, error) {
	l.mu.Lock()
	end := l.end
	l.mu.Unlock()

	batch := Batch{End: l.confirmed}
	if batch.End == end {
		return batch, false, nil
	}
	next := Position{Segment: batch.End.Segment + 1}
	file, err := os.Open(l.path(batch.End.Segment))
	if errors.Is(err, fs.ErrNotExist) && batch.End.Segment < end.Segment {
		return Batch{Damage: []Position{batch.End}, End: next}, true, nil
	}
	if err != nil {
		return Batch{}, false, err
	}
	defer file.Close()

	length := math.MaxInt64 - batch.End.Offset
	if batch.End.Segment == end.Segment { // An Append may be half done beyond this.
		length, next = end.Offset-batch.End.Offset, end
	}
	lines := bufio.NewReader(io.NewSectionReader(file, batch.End.Offset, length))
	for len(batch.Payloads)+len(batch.Damage) < limit {
		line, err := lines.ReadBytes('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return Batch{}, false, err
		}
		if len(line) == 0 {
			batch.End = next
			break
		}
		batch.add(line)
	}
	return batch, true, nil
}

func (b *Batch) add(line []byte) {
	checksum, payload, _ := bytes.Cut(bytes.TrimSuffix(line, []byte("\n")), []byte(" "))
	if string(checksum) == fmt.Sprintf("%08x", crc32.Checksum(payload, castagnoli)) {
		b.Payloads = append(b.Payloads, payload)
	} else {
		b.Damage = append(b.Damage, b.End)
	}
	b.End.Offset += int64(len(line))
}

// Confirm moves the position to the end of a batch that has been delivered, and deletes the segment that this finishes.
// The position is not synced: losing it only repeats records.
func (l *Log) Confirm(end Position) error {
	path := filepath.Join(l.dir, "position")
	if err := os.WriteFile(path+".new", fmt.Appendf(nil, "%d %d\n", end.Segment, end.Offset), 0o600); err != nil {
		return err
	}
	if err := os.Rename(path+".new", path); err != nil {
		return err
	}
	finished := l.confirmed.Segment
	if l.confirmed = end; finished == end.Segment {
		return nil
	}
	info, err := os.Stat(l.path(finished))
	if errors.Is(err, fs.ErrNotExist) {
		return nil // Read has reported it.
	}
	if err != nil {
		return err
	}
	l.mu.Lock()
	l.size -= info.Size()
	l.mu.Unlock()
	return os.Remove(l.path(finished))
}

// storedPosition is zero if the file is missing or unreadable, and the whole log is then sent again.
func (l *Log) storedPosition() Position {
	var p Position
	content, _ := os.ReadFile(filepath.Join(l.dir, "position"))
	if _, err := fmt.Sscanf(string(content), "%d %d\n", &p.Segment, &p.Offset); err != nil || p.Offset < 0 || p.Segment > lastSegment {
		return Position{}
	}
	return p
}
