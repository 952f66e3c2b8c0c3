// Package s3store keeps images in an S3 bucket, which stays private: main-backend serves them.
package s3store

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"

	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/breaker"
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

// Images implements ports.ImageFiles.
type Images struct {
	client  *minio.Client
	bucket  string
	breaker *breaker.Breaker
}

// New connects on first use.
func New(cfg Config, breakers *breaker.Registry) (*Images, error) {
	scheme, host, _ := strings.Cut(string(cfg.Endpoint.Origin()), "://")
	client, err := minio.New(host, &minio.Options{
		Creds:      credentials.NewStaticV4(cfg.AccessKey, cfg.SecretKey, ""),
		Secure:     scheme == "https",
		Region:     cfg.Region,
		MaxRetries: 2,
	})
	return &Images{client: client, bucket: cfg.Bucket, breaker: breakers.New("s3", cfg.Timeout)}, err
}

// Ping checks that the bucket is there.
func (i *Images) Ping(ctx context.Context) error {
	exists, err := i.client.BucketExists(ctx, i.bucket)
	if err == nil && !exists {
		return errors.New("the bucket does not exist")
	}
	return err
}

func (i *Images) Put(ctx context.Context, id uuid.UUID, renditions ports.Renditions) error {
	return i.eachSize(ctx, func(ctx context.Context, size store.ImageSize) error {
		_, err := i.client.PutObject(ctx, i.bucket, key(id, size), bytes.NewReader(renditions[size]), int64(len(renditions[size])),
			minio.PutObjectOptions{ContentType: "image/jpeg"})
		return err
	})
}

func (i *Images) Get(ctx context.Context, id uuid.UUID, size store.ImageSize) (content []byte, err error) {
	err = i.breaker.Do(ctx, func(ctx context.Context) error {
		object, err := i.client.GetObject(ctx, i.bucket, key(id, size), minio.GetObjectOptions{})
		if err != nil {
			return err
		}
		defer object.Close()
		if content, err = io.ReadAll(object); minio.ToErrorResponse(err).Code == minio.NoSuchKey {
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
