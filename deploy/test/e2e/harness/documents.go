package harness

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/install"
)

// answersPerRoute bounds the work for a test that polls.
const answersPerRoute = 10

// document is a committed OpenAPI document.
type document struct {
	Paths map[string]map[string]struct {
		Responses map[string]struct {
			Content map[string]struct {
				Schema struct {
					Ref string `yaml:"$ref"`
				}
			}
		}
	}
	routes  *http.ServeMux
	schemas map[string]*jsonschema.Schema
}

var documents = sync.OnceValues(func() (map[devstack.Service]*document, error) {
	root, err := install.RepositoryRoot()
	all := map[devstack.Service]*document{}
	for _, service := range devstack.Services {
		if err == nil {
			all[service], err = readDocument(filepath.Join(root, "docs", "openapi", string(service)+".yaml"))
		}
	}
	return all, err
})

func readDocument(path string) (*document, error) {
	text, err := os.ReadFile(path)
	d, compiler := &document{routes: http.NewServeMux(), schemas: map[string]*jsonschema.Schema{}}, jsonschema.NewCompiler()
	var whole map[string]any
	if err := errors.Join(err, yaml.Unmarshal(text, d), yaml.Unmarshal(text, &whole)); err != nil {
		return nil, err
	}
	if err := compiler.AddResource(path, map[string]any{"components": whole["components"]}); err != nil {
		return nil, err
	}
	for route, methods := range d.Paths {
		if strings.HasSuffix(route, ".csv") { // It has no schema, and ServeMux takes no suffix after a parameter.
			continue
		}
		for method, operation := range methods {
			d.routes.Handle(strings.ToUpper(method)+" "+route, http.NotFoundHandler())
			for _, response := range operation.Responses {
				for _, content := range response.Content {
					if ref := content.Schema.Ref; ref != "" && err == nil {
						d.schemas[ref], err = compiler.Compile(path + ref)
					}
				}
			}
		}
	}
	return d, err
}

// schemaOf returns nil for an answer that the document does not describe as JSON.
func (d *document) schemaOf(e api.Exchange) (route string, _ *jsonschema.Schema) {
	address, err := url.Parse(e.URL)
	if err != nil {
		return "", nil
	}
	_, route = d.routes.Handler(&http.Request{Method: e.Method, URL: address})
	_, path, _ := strings.Cut(route, " ")
	responses := d.Paths[path][strings.ToLower(e.Method)].Responses
	response, listed := responses[strconv.Itoa(e.Status)]
	if !listed {
		response = responses["default"]
	}
	return route, d.schemas[response.Content[e.Header.Get("Content-Type")].Schema.Ref]
}

// answerChecker holds the answers that a test gets to the API documents: their fields, nulls, error codes and kinds.
type answerChecker struct {
	// documents are by the service's address.
	documents map[string]*document

	mu       sync.Mutex
	seen     map[string]int
	problems []error
}

func (c *answerChecker) see(e api.Exchange) {
	for address, document := range c.documents {
		if !strings.HasPrefix(e.URL, address+"/") {
			continue
		}
		route, schema := document.schemaOf(e)
		if schema == nil || !c.isAmongFirst(fmt.Sprint(route, e.Status)) {
			continue
		}
		answer, err := jsonschema.UnmarshalJSON(bytes.NewReader(e.Body))
		if err == nil {
			err = schema.Validate(answer)
		}
		if err != nil {
			c.mu.Lock()
			c.problems = append(c.problems, fmt.Errorf("the answer %d to %s is not as documented: %w", e.Status, route, err))
			c.mu.Unlock()
		}
	}
}

func (c *answerChecker) isAmongFirst(kind string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.seen[kind]++
	return c.seen[kind] <= answersPerRoute
}

func (c *answerChecker) err() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return errors.Join(c.problems...)
}
