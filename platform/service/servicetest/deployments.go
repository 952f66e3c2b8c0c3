package servicetest

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/caarlos0/env/v11"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"lastcall/platform/setting"
)

type settings = map[string]string

// DeploymentsFit loads a service's Config from each deployment file in the repository at root.
// A file may set nothing that the service does not read, and production must refuse every sample secret.
func DeploymentsFit[Config interface{ Validate() error }](t *testing.T, root, service string, secrets ...string) {
	t.Helper()
	example := dotEnv(t, filepath.Join(root, service, ".env.example"))
	compose := composeSettings(t, root, service)

	assert.NoError(t, load[Config](t, compose).Validate(), "compose.yaml")

	compose["APP_ENV"] = "production"
	for _, samples := range []settings{example, compose} {
		refusal := load[Config](t, samples).Validate()
		for _, secret := range append(secrets, "TOKEN_PUBLIC_KEYS", "ENCRYPTION_KEYS", "INTERNAL_TOKENS", "OPERATOR_TOKENS") {
			assert.ErrorContains(t, refusal, secret)
		}
	}

	pod := settings{}
	for name, value := range example {
		pod[name] = strings.ReplaceAll(value, "change-me", strings.Repeat("x", 32))
	}
	maps.Copy(pod, podSettings(t, filepath.Join(root, "deploy", "kubernetes", service+".yaml")))
	assert.NoError(t, load[Config](t, pod).Validate(), "a filled-in .env.example under Kubernetes")
}

func load[Config any](t *testing.T, given settings) Config {
	t.Helper()
	cfg, err := setting.From[Config](given)
	require.NoError(t, err)
	fields, err := env.GetFieldParams(&cfg)
	require.NoError(t, err)
	for name := range given {
		assert.True(t, slices.ContainsFunc(fields, func(field env.FieldParams) bool { return field.Key == name }), "nothing reads %s", name)
	}
	return cfg
}

func dotEnv(t *testing.T, path string) settings {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	found := settings{}
	for line := range strings.Lines(string(text)) {
		if name, value, ok := strings.Cut(strings.TrimSpace(line), "="); ok && !strings.HasPrefix(name, "#") {
			found[name] = value
		}
	}
	return found
}

func composeSettings(t *testing.T, root, service string) settings {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(root, "deploy", "compose.yaml"))
	require.NoError(t, err)
	var compose struct {
		Services map[string]struct{ Environment settings }
	}
	require.NoError(t, yaml.Unmarshal(text, &compose))
	return compose.Services[service].Environment
}

// podSettings are those of the ConfigMap among the manifests.
func podSettings(t *testing.T, path string) settings {
	t.Helper()
	file, err := os.Open(path)
	require.NoError(t, err)
	defer file.Close()
	for manifests := yaml.NewDecoder(file); ; {
		var manifest struct {
			Kind string
			Data settings
		}
		require.NoError(t, manifests.Decode(&manifest), "%s has no ConfigMap", path)
		if manifest.Kind == "ConfigMap" {
			return manifest.Data
		}
	}
}
