package app_test

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/app/bulk"
	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/app/finance"
	"lastcall/main-backend/internal/app/identity"
	"lastcall/main-backend/internal/app/insights"
	"lastcall/main-backend/internal/app/integration"
	"lastcall/main-backend/internal/app/notification"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/app/privacy"
	"lastcall/main-backend/internal/app/staff"
	"lastcall/main-backend/internal/app/support"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/platform/fault"
)

// contexts are built without ports, so a use case that goes on without checking panics.
func contexts(t *testing.T) map[string]any {
	p := apptest.New(t)
	return map[string]any{
		"identity": apptest.Build[identity.App](p), "catalog": apptest.Build[catalog.App](p), "ordering": apptest.Build[ordering.App](p),
		"notification": apptest.Build[notification.App](p), "finance": apptest.Build[finance.App](p), "insights": apptest.Build[insights.App](p),
		"staff": apptest.Build[staff.App](p), "integration": apptest.Build[integration.App](p), "bulk": apptest.Build[bulk.App](p),
		"support": apptest.Build[support.App](p), "privacy": apptest.Build[privacy.App](p),
	}
}

// useCases returns a context's methods by names such as Stores.Create, without the scheduled work.
func useCases(a any) map[string]reflect.Value {
	found := map[string]reflect.Value{}
	for _, holder := range reflect.ValueOf(a).Elem().Fields() {
		for method, call := range holder.Methods() {
			if call.Type() != reflect.TypeFor[func(context.Context) error]() {
				found[holder.Type().Elem().Name()+"."+method.Name] = call
			}
		}
	}
	return found
}

func TestEveryContextIsTested(t *testing.T) {
	var folders []string
	for _, entry := range apptest.Must(os.ReadDir("."))(t) {
		if entry.IsDir() {
			folders = append(folders, entry.Name())
		}
	}
	assert.ElementsMatch(t, folders, slices.Collect(maps.Keys(contexts(t))))
}

func TestEveryUseCaseChecksAPermissionFirst(t *testing.T) {
	for name, a := range contexts(t) {
		for useCase, call := range useCases(a) {
			t.Run(name+"."+useCase, func(t *testing.T) {
				require.True(t, call.Type().NumIn() > 1 && call.Type().In(1) == reflect.TypeFor[access.Actor](), "its second parameter must be the actor")
				arguments := []reflect.Value{reflect.ValueOf(t.Context())}
				for i := 1; i < call.Type().NumIn(); i++ {
					arguments = append(arguments, reflect.Zero(call.Type().In(i)))
				}
				err := fault.Contain(func() error {
					results := call.Call(arguments)
					err, _ := results[len(results)-1].Interface().(error)
					return err
				})
				assert.ErrorIs(t, err, access.ErrForbidden, "an actor without a role must be refused")
			})
		}
	}
}

func TestEachPackageCommentListsItsUseCases(t *testing.T) {
	link := regexp.MustCompile(`\[(\w+\.\w+)]`)
	for name, a := range contexts(t) {
		var listed []string
		for _, match := range link.FindAllSubmatch(apptest.Must(os.ReadFile(filepath.Join(name, name+".go")))(t), -1) {
			listed = append(listed, string(match[1]))
		}
		assert.ElementsMatch(t, slices.Collect(maps.Keys(useCases(a))), listed, name)
	}
}
