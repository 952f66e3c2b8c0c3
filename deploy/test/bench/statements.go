package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"lastcall/deploy/local/devstack"
)

// statement is as PostgreSQL logged it.
type statement struct {
	connection string
	text       string
	// parameters are SQL literals.
	parameters []string
}

func (s statement) mentions(value string) bool {
	return strings.Contains(s.text+strings.Join(s.parameters, " "), value)
}

var (
	logEntry  = regexp.MustCompile(`(?m)^\S+ \S+ UTC \[(\d+)\] (\w+):  (?:statement: |execute [^:]+: )?(.*(?:\n\t.*)*)`)
	parameter = regexp.MustCompile(`\$\d+ = (NULL|'(?:[^']|'')*')`)
)

// statementsDuring returns all that main-backend's database was asked while work ran.
func (r *rig) statementsDuring(work func()) []statement {
	return r.statementsAt(devstack.MainBackend, work)
}

func (r *rig) statementsAt(service devstack.Service, work func()) (statements []statement) {
	server := r.Postgres(service)
	db := must(pgx.Connect(r.ctx, server.URL()))
	defer db.Close(r.ctx)
	logStatements := func(which string) {
		must(db.Exec(r.ctx, "ALTER SYSTEM SET log_statement = '"+which+"'"))
		must(db.Exec(r.ctx, "SELECT pg_reload_conf()"))
		time.Sleep(200 * time.Millisecond) // The server passes the signal on to each connection.
	}
	path := filepath.Join(r.LogDir(), server.Name+".log")
	logStatements("all")
	start := must(os.Stat(path)).Size()
	work()
	logStatements("none")
	for _, entry := range logEntry.FindAllStringSubmatch(string(must(os.ReadFile(path))[start:]), -1) {
		switch connection, level, text := entry[1], entry[2], entry[3]; level {
		case "LOG":
			statements = append(statements, statement{connection: connection, text: text})
		case "DETAIL":
			for _, value := range parameter.FindAllStringSubmatch(text, -1) {
				last := &statements[len(statements)-1]
				last.parameters = append(last.parameters, value[1])
			}
		}
	}
	return statements
}

// transactionAbout returns the one transaction that is about the value, from BEGIN to COMMIT.
func transactionAbout(value string, all []statement) []statement {
	about := func(s statement) bool { return s.mentions(value) }
	first := slices.IndexFunc(all, about)
	expect(first >= 0, "no statement mentions %s", value)
	connection := all[first].connection
	own := slices.DeleteFunc(slices.Clone(all), func(s statement) bool { return s.connection != connection && !about(s) })
	start := slices.IndexFunc(own, about)
	for start > 0 && own[start].text != "begin" {
		start--
	}
	end := start + slices.IndexFunc(own[start:], func(s statement) bool { return s.text == "commit" }) + 1
	expect(!slices.ContainsFunc(own[end:], about) && !slices.ContainsFunc(own[:start], about), "the request also asks outside its transaction")
	return own[start:end]
}
