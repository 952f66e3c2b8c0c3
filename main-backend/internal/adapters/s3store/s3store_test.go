package s3store_test

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/s3store"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/breaker"
	"lastcall/platform/setting"
)

// emptyBucket answers as S3 does to the key ROLEKEY, which may not list it. It also hands out that key, as a container's agent does.
func emptyBucket(t *testing.T, accessKey string) (*s3store.Images, *breaker.Registry) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/role" {
			fmt.Fprintf(w, `{"AccessKeyId": "ROLEKEY", "SecretAccessKey": "s", "Token": "t", "Expiration": %q}`, time.Now().Add(time.Hour).Format(time.RFC3339))
			return
		}
		code := "InvalidAccessKeyId"
		if signed := r.Header.Get("Authorization"); signed == "" || strings.Contains(signed, "Credential=ROLEKEY/") {
			code = "AccessDenied"
		}
		w.WriteHeader(http.StatusForbidden)
		fmt.Fprintf(w, "<Error><Code>%s</Code></Error>", code)
	}))
	t.Cleanup(server.Close)
	for _, name := range []string{"AWS_ACCESS_KEY_ID", "AWS_ACCESS_KEY", "AWS_WEB_IDENTITY_TOKEN_FILE", "AWS_CONTAINER_CREDENTIALS_RELATIVE_URI"} {
		t.Setenv(name, "")
	}
	t.Setenv("AWS_SHARED_CREDENTIALS_FILE", filepath.Join(t.TempDir(), "none"))
	t.Setenv("AWS_CONTAINER_CREDENTIALS_FULL_URI", server.URL+"/role")
	breakers := breaker.NewRegistry(breaker.Config{Failures: 5, Cooldown: time.Hour}, slog.New(slog.DiscardHandler))
	images, err := s3store.New(s3store.Config{
		Endpoint: setting.URL(server.URL), Region: "r", Bucket: "images", AccessKey: accessKey, SecretKey: accessKey, Timeout: time.Minute,
	}, breakers)
	require.NoError(t, err)
	return images, breakers
}

func TestARoleThatMayNotListTheBucketFindsMissingImagesAndNoOutage(t *testing.T) {
	images, breakers := emptyBucket(t, "")

	for range 10 {
		_, err := images.Get(t.Context(), uuid.New(), store.ImageSizes[0])
		require.ErrorIs(t, err, store.ErrImageNotFound)
	}

	assert.Equal(t, breaker.Closed, breakers.Statuses()[0].State)
	assert.NoError(t, images.Ping(t.Context()))
	assert.ErrorContains(t, images.Examine(t.Context()), "rights to put")
}

func TestAWrongKeyOrNoneIsAnOutage(t *testing.T) {
	images, _ := emptyBucket(t, "WRONGKEY")
	assert.Error(t, images.Ping(t.Context()))

	images, _ = emptyBucket(t, "")
	t.Setenv("AWS_CONTAINER_CREDENTIALS_FULL_URI", os.Getenv("AWS_CONTAINER_CREDENTIALS_FULL_URI")+"-that-is-gone")
	assert.Error(t, images.Ping(t.Context()))
}
