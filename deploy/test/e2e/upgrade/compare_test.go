//go:build upgrade

package upgrade

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"

	h "lastcall/deploy/test/e2e/harness"
)

// losses lists what an old JSON value has and a new one lacks or has changed. New fields are no loss.
func losses(path string, old, current any) (found []string) {
	switch old := old.(type) {
	case map[string]any:
		current, isObject := current.(map[string]any)
		if !isObject {
			break
		}
		for _, name := range slices.Sorted(maps.Keys(old)) {
			if value, kept := current[name]; kept {
				found = append(found, losses(path+"."+name, old[name], value)...)
			} else {
				found = append(found, fmt.Sprintf("%s.%s: %s is gone", path, name, show(old[name])))
			}
		}
		return found
	case []any:
		current, isList := current.([]any)
		if !isList || len(current) != len(old) {
			break
		}
		for i := range old {
			found = append(found, losses(path+"[]", old[i], current[i])...)
		}
		return found
	}
	if reflect.DeepEqual(old, current) {
		return nil
	}
	return []string{fmt.Sprintf("%s: %s became %s", path, show(old), show(current))}
}

func show(value any) string {
	text, _ := json.Marshal(value) // It was read from JSON.
	return string(text)
}

// parse keeps numbers as they are written.
func parse(t *testing.T, text []byte) any {
	t.Helper()
	return h.Must(jsonschema.UnmarshalJSON(bytes.NewReader(text)))(t)
}

func TestEachKindOfLossIsSeen(t *testing.T) {
	old := parse(t, []byte(`{"a":[{"b":1}],"c":null}`))
	for current, want := range map[string][]string{
		`{"a":[{"b":1,"new":2}],"c":null,"new":3}`: nil,
		`{"a":[{"b":2}],"c":null}`:                 {".a[].b: 1 became 2"},
		`{"a":[{"b":"1"}],"c":0}`:                  {`.a[].b: 1 became "1"`, ".c: null became 0"},
		`{"a":[{}]}`:                               {".a[].b: 1 is gone", ".c: null is gone"},
		`{"a":[],"c":null}`:                        {`.a: [{"b":1}] became []`},
		`{"a":[null],"c":null}`:                    {`.a[]: {"b":1} became null`},
		`{"a":[{"b":1},2],"c":null}`:               {`.a: [{"b":1}] became [{"b":1},2]`},
	} {
		assert.Equal(t, want, losses("", old, parse(t, []byte(current))), current)
	}
}
