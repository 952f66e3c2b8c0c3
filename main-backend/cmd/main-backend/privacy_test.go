package main

import (
	"os"
	"path"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryContextThatCanEraseIsAskedTo(t *testing.T) {
	var asked, able []string
	for _, data := range personalData(nil, nil, nil, nil, nil, nil, nil, nil, nil) {
		asked = append(asked, path.Base(reflect.TypeOf(data).Elem().PkgPath()))
	}
	const shared = "../../internal/adapters/pgstore"
	files, err := filepath.Glob(shared + "/*/personal_data.go")
	require.NoError(t, err)
	for _, file := range append(files, shared+"/personal_data.go") {
		source, err := os.ReadFile(file)
		require.NoError(t, err)
		if strings.Contains(string(source), ") EraseAccount(") {
			able = append(able, filepath.Base(filepath.Dir(file)))
		}
	}

	assert.ElementsMatch(t, able, asked, "list the context in personalData")
}
