// Package journal keeps a map in memory and every change to it in a file, so that it survives SIGKILL
// and a write costs the same however large the map is.
package journal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"maps"
	"os"
)

// Table is not safe for concurrent use. Values must not be changed in place.
type Table[V any] struct {
	file *os.File
	rows map[string]V
}

// change is one line of the file. Without a value it is a deletion.
type change[V any] struct {
	Key   string `json:"key"`
	Value *V     `json:"value,omitempty"`
}

// Open replays the file at path, creating it if need be.
func Open[V any](path string) (*Table[V], error) {
	content, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	// What follows the last line break is a write that was cut short, and so was never acknowledged.
	content = content[:bytes.LastIndexByte(content, '\n')+1]

	table := &Table[V]{rows: map[string]V{}}
	for line := range bytes.Lines(content) {
		var c change[V]
		if err := json.Unmarshal(line, &c); err != nil {
			return nil, fmt.Errorf("read %s: %w", path, err)
		}
		table.apply(c)
	}
	if table.file, err = os.OpenFile(path, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600); err != nil {
		return nil, err
	}
	return table, table.file.Truncate(int64(len(content)))
}

func (t *Table[V]) Get(key string) (V, bool) {
	value, ok := t.rows[key]
	return value, ok
}

func (t *Table[V]) All() iter.Seq2[string, V] { return maps.All(t.rows) }

func (t *Table[V]) Put(key string, value V) error { return t.write(change[V]{Key: key, Value: &value}) }

func (t *Table[V]) Delete(key string) error { return t.write(change[V]{Key: key}) }

func (t *Table[V]) Close() error { return t.file.Close() }

func (t *Table[V]) write(c change[V]) error {
	if err := json.NewEncoder(t.file).Encode(c); err != nil {
		return err
	}
	t.apply(c)
	return nil
}

func (t *Table[V]) apply(c change[V]) {
	if c.Value == nil {
		delete(t.rows, c.Key)
		return
	}
	t.rows[c.Key] = *c.Value
}
