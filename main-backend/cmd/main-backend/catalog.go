package main

import (
	"errors"

	"github.com/google/wire"

	"lastcall/main-backend/internal/adapters/aftercommit"
	"lastcall/main-backend/internal/adapters/httpapi/cataloghttp"
	"lastcall/main-backend/internal/adapters/pgstore/catalogpg"
	"lastcall/main-backend/internal/adapters/pictures"
	"lastcall/main-backend/internal/adapters/redisstore"
	"lastcall/main-backend/internal/adapters/s3store"
	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/platform/jobs"
	"lastcall/platform/postgres"
	"lastcall/platform/service"
)

type catalogConfig struct {
	S3      s3store.Config
	Standby postgres.StandbyConfig

	StoreReview store.ReviewRequired `env:"STORE_REVIEW" envDefault:"false"`
}

func (c catalogConfig) validate(shared service.Config) error {
	if c.S3.AccessKey+c.S3.SecretKey == "" {
		return nil
	}
	return errors.Join(shared.CheckSecret("S3_ACCESS_KEY", c.S3.AccessKey), shared.CheckSecret("S3_SECRET_KEY", c.S3.SecretKey))
}

var catalogSet = wire.NewSet(
	wire.FieldsOf(new(catalogConfig), "S3", "Standby", "StoreReview"), stockHandlers, postgres.OpenStandby,

	wire.Struct(new(catalog.App), "*"),
	wire.Struct(new(catalog.Batch), "*"),
	wire.Struct(new(catalog.Browsing), "*"),
	wire.Struct(new(catalog.Commission), "*"),
	wire.Struct(new(catalog.Counting), "*"),
	wire.Struct(new(catalog.Guard), "*"),
	wire.Struct(new(catalog.Images), "*"),
	wire.Struct(new(catalog.Inventory), "*"),
	wire.Struct(new(catalog.Products), "*"),
	wire.Struct(new(catalog.Stores), "*"),
	wire.Struct(new(catalog.Updater), "*"),
	wire.Struct(new(catalog.Uploads), "*"),
	wire.Struct(new(catalog.Vetter), "*"),
	wire.Struct(new(cataloghttp.Routes), "*"),

	wire.Struct(new(catalogpg.Commissions), "*"), wire.Bind(new(catalogports.Commissions), new(*catalogpg.Commissions)),
	wire.Struct(new(catalogpg.Counts), "*"), wire.Bind(new(catalogports.Counts), new(*catalogpg.Counts)),
	wire.Struct(new(catalogpg.Days), "*"), wire.Bind(new(catalogports.Days), new(*catalogpg.Days)),
	wire.Struct(new(catalogpg.Favourites), "*"), wire.Bind(new(catalogports.Favourites), new(*catalogpg.Favourites)),
	wire.Struct(new(catalogpg.ImageRemovals), "*"), wire.Bind(new(catalogports.ImageRemovals), new(*catalogpg.ImageRemovals)),
	wire.Struct(new(catalogpg.Offers), "*"), wire.Bind(new(catalogports.Offers), new(*catalogpg.Offers)),
	wire.Struct(new(catalogpg.Products), "*"), wire.Bind(new(catalogports.Products), new(*catalogpg.Products)),
	wire.Struct(new(catalogpg.StoreRatings), "*"), wire.Bind(new(catalogports.StoreRatings), new(*catalogpg.StoreRatings)),
	wire.Struct(new(catalogpg.Storefronts), "*"), wire.Bind(new(catalogports.Storefronts), new(*catalogpg.Storefronts)),
	wire.Struct(new(catalogpg.Stores), "*"), wire.Bind(new(catalogports.Stores), new(*catalogpg.Stores)),
	wire.Struct(new(catalogpg.PersonalData), "*"), wire.Bind(new(catalogports.StoreErasure), new(*catalogpg.PersonalData)),
	wire.Struct(new(aftercommit.StockEvents), "*"), wire.Bind(new(catalogports.StockEvents), new(*aftercommit.StockEvents)),
	wire.Struct(new(redisstore.RecentSearches), "*"), wire.Bind(new(catalogports.RecentSearches), new(*redisstore.RecentSearches)),
	redisstore.NewStockMirror, wire.Bind(new(catalogports.StockGate), new(*redisstore.StockMirror)),
	pictures.NewRenderer, wire.Bind(new(catalogports.ImageRenderer), new(*pictures.Renderer)),
	s3store.New, wire.Bind(new(catalogports.ImageFiles), new(*s3store.Images)),
)

func catalogJobs(a *catalog.App) []jobs.Job {
	return []jobs.Job{
		{Name: "open business days", Punctual: true, Pass: a.Stores.OpenDueDays},
		{Name: "delete removed images", Pass: a.Images.DeleteRemovedFiles},
		{Name: "tell sellers of their commission", Pass: a.Commission.TellSellers},
	}
}

func stockHandlers(mirror *redisstore.StockMirror) []aftercommit.StockHandler {
	return []aftercommit.StockHandler{mirror.Handle}
}
