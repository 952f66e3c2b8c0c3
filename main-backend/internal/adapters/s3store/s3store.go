// Package s3store keeps images in an S3 bucket, which stays private: main-backend serves them.
package s3store

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"

	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/platform/breaker"
	"lastcall/platform/doctor"
	"lastcall/platform/setting"
)

// Config says where the bucket is.
type Config struct {
	Endpoint  setting.URL   `env:"S3_ENDPOINT,notEmpty"`
	Region    string        `env:"S3_REGION" envDefault:"ap-northeast-2"`
	Bucket    string        `env:"S3_BUCKET,notEmpty"`
	AccessKey string        `env:"S3_ACCESS_KEY"`
	SecretKey string        `env:"S3_SECRET_KEY"`
	Timeout   time.Duration `env:"S3_TIMEOUT" envDefault:"10s"`
}

// Images implements catalogports.ImageFiles.
type Images struct {
	client  *minio.Client
	keys    *credentials.Credentials
	bucket  string
	breaker *breaker.Breaker
}

// New connects on first use. Without keys of its own it looks where AWS's tools do: the environment, the shared file, and the pod's or machine's role.
func New(cfg Config, breakers *breaker.Registry) (*Images, error) {
	keys := credentials.NewStaticV4(cfg.AccessKey, cfg.SecretKey, "")
	if cfg.AccessKey == "" {
		keys = credentials.NewChainCredentials([]credentials.Provider{
			&credentials.EnvAWS{}, &credentials.FileAWSCredentials{}, &credentials.IAM{Client: &http.Client{Timeout: cfg.Timeout}},
		})
	}
	scheme, host, _ := strings.Cut(string(cfg.Endpoint.Origin()), "://")
	client, err := minio.New(host, &minio.Options{Creds: keys, Secure: scheme == "https", Region: cfg.Region, MaxRetries: 2})
	images := &Images{client: client, keys: keys, bucket: cfg.Bucket}
	images.breaker = breakers.New("s3", cfg.Timeout, images.Ping)
	return images, err
}

// Ping asks for an image that cannot exist, since the right to list the bucket is not needed otherwise.
func (i *Images) Ping(ctx context.Context) error {
	if _, err := i.read(ctx, uuid.Nil, store.ImageSizes[0]); !i.isMissing(err) {
		return err
	}
	return nil
}

// Examine writes, reads and deletes an image, for the doctor. Only that tells a missing right from a missing key.
func (i *Images) Examine(ctx context.Context) error {
	id := uuid.New()
	err := i.Put(ctx, id, catalogports.Renditions{})
	if err == nil {
		_, err = i.read(ctx, id, store.ImageSizes[0])
		err = cmp.Or(err, i.Delete(ctx, id))
	}
	return doctor.Blame("the S3_* settings, and the rights to put, get and delete objects", err)
}

// isMissing includes AccessDenied, which is S3's answer for a missing key to a caller that may not list the bucket.
// It is also its answer to a caller that has found no credentials, and that is an outage.
func (i *Images) isMissing(err error) bool {
	code := minio.ToErrorResponse(err).Code
	if code != minio.AccessDenied {
		return code == minio.NoSuchKey
	}
	found, err := i.keys.GetWithContext(i.client.CredContext())
	return err == nil && found.AccessKeyID != ""
}

func (i *Images) read(ctx context.Context, id uuid.UUID, size store.ImageSize) ([]byte, error) {
	object, err := i.client.GetObject(ctx, i.bucket, key(id, size), minio.GetObjectOptions{})
	if err != nil {
		return nil, err
	}
	defer object.Close()
	return io.ReadAll(object)
}

func (i *Images) Put(ctx context.Context, id uuid.UUID, renditions catalogports.Renditions) error {
	return i.eachSize(ctx, func(ctx context.Context, size store.ImageSize) error {
		_, err := i.client.PutObject(ctx, i.bucket, key(id, size), bytes.NewReader(renditions[size]), int64(len(renditions[size])),
			minio.PutObjectOptions{ContentType: "image/jpeg"})
		return err
	})
}

func (i *Images) Get(ctx context.Context, id uuid.UUID, size store.ImageSize) (content []byte, err error) {
	err = i.breaker.Do(ctx, func(ctx context.Context) error {
		if content, err = i.read(ctx, id, size); i.isMissing(err) {
			return breaker.Answer(store.ErrImageNotFound)
		}
		return err
	})
	return content, err
}

func (i *Images) Delete(ctx context.Context, id uuid.UUID) error {
	return i.eachSize(ctx, func(ctx context.Context, size store.ImageSize) error {
		return i.client.RemoveObject(ctx, i.bucket, key(id, size), minio.RemoveObjectOptions{})
	})
}

func (i *Images) eachSize(ctx context.Context, call func(context.Context, store.ImageSize) error) error {
	return i.breaker.Do(ctx, func(ctx context.Context) error {
		for _, size := range store.ImageSizes {
			if err := call(ctx, size); err != nil {
				return err
			}
		}
		return nil
	})
}

func key(id uuid.UUID, size store.ImageSize) string {
	return "images/" + id.String() + "/" + string(size) + ".jpg"
}
