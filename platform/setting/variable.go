package setting

import (
	"encoding"
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

// variable is a field with an env tag.
type variable struct {
	name  string
	tag   reflect.StructTag
	value reflect.Value
}

func variablesOf(config reflect.Value, prefix string) []variable {
	var variables []variable
	for field, value := range config.Fields() {
		if name, _, _ := strings.Cut(field.Tag.Get("env"), ","); name != "" {
			variables = append(variables, variable{name: prefix + name, tag: field.Tag, value: value})
		} else if value.Kind() == reflect.Struct {
			variables = append(variables, variablesOf(value, prefix+field.Tag.Get("envPrefix"))...)
		}
	}
	return variables
}

func (v variable) tidy(text string) string {
	if v.value.Kind() != reflect.Slice {
		return strings.TrimSpace(text)
	}
	var items []string
	for item := range strings.SplitSeq(text, ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return strings.Join(items, ",")
}

func (v variable) checkLeast() error {
	if v.value = reflect.Indirect(v.value); !v.value.IsValid() { // An optional setting that was left out.
		return nil
	}
	if _, named := v.value.Interface().(encoding.TextMarshaler); named || !v.value.CanInt() {
		return nil
	}
	least, err := strconv.ParseInt(v.tag.Get("least"), 10, 64)
	switch {
	case err != nil && v.value.Int() <= 0:
		return fmt.Errorf("%s must be above zero", v.name)
	case v.value.Int() < least:
		return fmt.Errorf("%s must not be below %d", v.name, least)
	}
	return nil
}
