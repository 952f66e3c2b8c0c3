package pages

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/platform/convert"
)

var folders = []string{"lib", "customer", "seller", "operator", "legal", "offline"}

func read(t *testing.T, path string) []byte {
	t.Helper()
	content, err := files.ReadFile(path)
	require.NoError(t, err)
	return content
}

func phrases(t *testing.T, folder, language string) (book map[string]string) {
	t.Helper()
	require.NoError(t, json.Unmarshal(read(t, "assets/"+folder+"/text."+language+".json"), &book))
	return book
}

func scripts(t *testing.T, folder string) string {
	t.Helper()
	paths, err := fs.Glob(files, "assets/"+folder+"/*.js")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	var all strings.Builder
	for _, path := range paths {
		all.Write(read(t, path))
	}
	return all.String()
}

func TestBothLanguagesHaveTheSameKeysAndPlaceholders(t *testing.T) {
	placeholder := regexp.MustCompile(`\{\w+\}`)
	for _, folder := range folders {
		english, korean := phrases(t, folder, "en"), phrases(t, folder, "ko")
		assert.ElementsMatch(t, slices.Collect(maps.Keys(english)), slices.Collect(maps.Keys(korean)), folder)
		for key, phrase := range english {
			assert.NotEmpty(t, phrase, key)
			assert.NotEmpty(t, korean[key], key)
			assert.ElementsMatch(t, placeholder.FindAllString(phrase, -1), placeholder.FindAllString(korean[key], -1), key)
		}
	}
}

func TestEveryPhraseThatAScriptNamesExists(t *testing.T) {
	call := regexp.MustCompile(`\bt\("([^"]+)"`)
	for _, folder := range folders {
		book := phrases(t, "lib", "en")
		maps.Copy(book, phrases(t, folder, "en"))
		calls := call.FindAllStringSubmatch(scripts(t, folder), -1)
		require.NotEmpty(t, calls)
		for _, found := range calls {
			assert.NotEmpty(t, book[found[1]], "%s has no %s", folder, found[1])
		}
	}
}

func TestEveryChoiceOfTheCatalogueIsWorded(t *testing.T) {
	book := phrases(t, "lib", "en")
	assertWorded(t, book, "category", food.Categories)
	assertWorded(t, book, "nutrition", food.NutritionTags)
	assertWorded(t, book, "allergen", food.Allergens)
	assertWorded(t, book, "topic", convert.Slice(notice.Kinds, notice.Kind.Topic))
}

func assertWorded[T ~string](t *testing.T, book map[string]string, kind string, values []T) {
	t.Helper()
	for _, value := range values {
		assert.NotEmpty(t, book[fmt.Sprintf("%s.%s", kind, value)], "%s.%s", kind, value)
	}
}

// The customer's page cannot have the browser refuse these, since PortOne's script may use them.
func TestNoScriptTurnsTextIntoMarkup(t *testing.T) {
	sink := regexp.MustCompile(`innerHTML|outerHTML|insertAdjacentHTML|setHTML|parseHTML|srcdoc|DOMParser|createContextualFragment|document\.write`)
	assert.Empty(t, sink.FindAllString(scripts(t, "*"), -1))
}
