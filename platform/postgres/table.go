package postgres

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/uptrace/bun/dialect/pgdialect"
	"github.com/uptrace/bun/schema"
)

// Table writes Statements from the bun tags of a row, so that its columns are listed once.
type Table[Row any] struct {
	table             *schema.Table
	inserted, updated []*schema.Field
	insert, update    string
}

// TableOf reads the tags. An update also makes the given assignments, such as "changed_at = now()".
// Each ? in them takes one of the extra arguments of Update.
func TableOf[Row any](onUpdate ...string) Table[Row] {
	table := pgdialect.New().Tables().Get(reflect.TypeFor[Row]())
	t := Table[Row]{
		table:    table,
		inserted: slices.DeleteFunc(slices.Clone(table.Fields), func(f *schema.Field) bool { return f.AutoIncrement }),
		updated:  slices.Concat(table.PKs, slices.DeleteFunc(slices.Clone(table.DataFields), (*schema.Field).SkipUpdate)),
	}
	t.insert = fmt.Sprintf("INSERT INTO %s (%s) VALUES ", table.Name, names("", t.inserted))
	equals := make([]string, len(t.updated))
	for i, field := range t.updated {
		equals[i] = fmt.Sprintf("%s = $%d", field.SQLName, i+1)
	}
	keys, assignments := equals[:len(table.PKs)], slices.Concat(equals[len(table.PKs):], onUpdate)
	t.update = fmt.Sprintf("UPDATE %s SET %s WHERE %s", table.Name, strings.Join(assignments, ", "), strings.Join(keys, " AND "))
	for n := len(t.updated) + 1; strings.Contains(t.update, "?"); n++ {
		t.update = strings.Replace(t.update, "?", "$"+strconv.Itoa(n), 1)
	}
	return t
}

// Columns lists them all, each after the prefix.
func (t Table[Row]) Columns(prefix string) Statement { return Statement(names(prefix, t.table.Fields)) }

// Select reads whole rows. The rest starts at WHERE.
func (t Table[Row]) Select(rest Statement) Statement {
	return "SELECT " + t.Columns("") + " FROM " + Statement(t.table.Name) + " " + rest
}

// Insert adds the rows. Each number of rows is a statement of its own, so it is for a few.
func (t Table[Row]) Insert(rows ...Row) (Statement, []any) {
	text := []byte(t.insert)
	args := make([]any, 0, len(rows)*len(t.inserted))
	for _, row := range rows {
		separator := "($"
		for i := range t.inserted {
			text, separator = strconv.AppendInt(append(text, separator...), int64(len(args)+i+1), 10), ", $"
		}
		text, args = append(text, "),"...), appendValues(args, t.inserted, &row)
	}
	return Statement(text[:len(text)-1]), args
}

// Update replaces the row that has the same primary key.
func (t Table[Row]) Update(row Row, extra ...any) (Statement, []any) {
	return Statement(t.update), append(appendValues(make([]any, 0, len(t.updated)+len(extra)), t.updated, &row), extra...)
}

func appendValues[Row any](args []any, fields []*schema.Field, row *Row) []any {
	values := reflect.ValueOf(row).Elem()
	for _, field := range fields {
		if field.NullZero && field.HasZeroValue(values) {
			args = append(args, nil)
		} else {
			args = append(args, field.Value(values).Interface())
		}
	}
	return args
}

func names(prefix string, fields []*schema.Field) string {
	list := make([]string, len(fields))
	for i, field := range fields {
		list[i] = prefix + string(field.SQLName)
	}
	return strings.Join(list, ", ")
}
