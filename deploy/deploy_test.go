// Package deploy tests what the deployment files promise beyond their syntax. Each service tests its own settings in them.
package deploy

import (
	"os"
	"path"
	"strings"
	"testing"

	"github.com/caarlos0/env/v11"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"lastcall/deploy/local/sandbox"
)

func read[Document any](t *testing.T, file string) (document Document) {
	text, err := os.ReadFile(file)
	require.NoError(t, err)
	require.NoError(t, yaml.Unmarshal(text, &document))
	return document
}

func TestTheIngressHasNoRuleForAPrivateRoute(t *testing.T) {
	ingress := read[struct {
		Spec struct {
			DefaultBackend *struct{} `yaml:"defaultBackend"`
			Rules          []struct {
				HTTP struct {
					Paths []struct {
						Path string
						Type string `yaml:"pathType"`
					}
				}
			}
		}
	}](t, "kubernetes/ingress.yaml").Spec

	assert.Nil(t, ingress.DefaultBackend)
	require.Len(t, ingress.Rules, 2)
	for _, rule := range ingress.Rules {
		isPublic := func(route string) bool {
			for _, p := range rule.HTTP.Paths {
				if route == p.Path || p.Type != "Exact" && strings.HasPrefix(route, path.Clean(p.Path)) {
					return true
				}
			}
			return false
		}
		assert.True(t, isPublic("/api/v1/orders"))
		for _, private := range []string{"/api/internal/captures", "/api/ops/audit", "/operator", "/metrics", "/health"} {
			assert.False(t, isPublic(private), private)
		}
	}
}

func TestComposeSetsUpTheSandboxAndPublishesOnLoopbackOnly(t *testing.T) {
	services := read[struct {
		Services map[string]struct {
			Environment map[string]string
			Ports       []string
		}
	}](t, "compose.yaml").Services

	cfg, err := env.ParseAsWithOptions[sandbox.Config](env.Options{Environment: services["sandbox"].Environment})
	require.NoError(t, err)
	assert.Equal(t, "on-call:"+cfg.Control.Info.OperatorToken, services["main-backend"].Environment["OPERATOR_TOKENS"])
	assert.NotEmpty(t, cfg.Pushes.CredentialsFile)
	assert.Equal(t, cfg.Pushes.CredentialsFile, services["main-backend"].Environment["FCM_CREDENTIALS_FILE"])
	for name, service := range services {
		for _, port := range service.Ports {
			assert.True(t, strings.HasPrefix(port, "127.0.0.1:"), "%s publishes %s", name, port)
		}
	}
}
