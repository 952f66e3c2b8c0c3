package catalogpg

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/rating"
	"lastcall/main-backend/internal/domain/search"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
)

const firstRingM = 1000.0

// Storefronts implements catalogports.Storefronts.
type Storefronts struct {
	DB      *postgres.DB
	Standby *postgres.Standby
}

type frontRow struct {
	storeRow
	RatingStars, RatingCount int
	RatingAverage            float64
	// Rank sorts the list, ascending. Among equals the newest store comes first.
	Rank int64
}

type frontKey struct {
	Rank int64     `json:"rank"`
	ID   uuid.UUID `json:"id"`
}

func (s *Storefronts) Get(ctx context.Context, storeID uuid.UUID, now time.Time) (catalogports.Storefront, error) {
	list, err := s.page(ctx, s.published(ctx).Where("s.id = ?", storeID), nil, now, page.Request{Limit: 1})
	if err == nil && len(list.Items) == 0 {
		err = store.ErrNotFound
	}
	if err != nil {
		return catalogports.Storefront{}, err
	}
	return list.Items[0].Storefront, nil
}

func (s *Storefronts) Search(ctx context.Context, query search.Query, now time.Time, request page.Request) (found page.List[catalogports.Storefront], err error) {
	err = s.Standby.Read(ctx, func(db *postgres.DB) (err error) {
		found, err = (&Storefronts{DB: db}).search(ctx, query, now, request)
		return err
	})
	return found, err
}

func (s *Storefronts) search(ctx context.Context, query search.Query, now time.Time, request page.Request) (page.List[catalogports.Storefront], error) {
	stores := s.published(ctx)
	if err := filter(ctx, s.DB.Conn(ctx), stores, query, now); err != nil {
		return page.List[catalogports.Storefront]{}, err
	}
	if !query.Nearby() {
		list, err := s.page(ctx, stores, nil, now, request)
		return page.Map(list, func(front rankedFront) catalogports.Storefront { return front.Storefront }), err
	}
	rows, err := nearest(ctx, stores, query, request)
	if err != nil {
		return page.List[catalogports.Storefront]{}, err
	}
	list, err := s.cut(ctx, rows, now, request)
	return page.Map(list, func(front rankedFront) catalogports.Storefront {
		front.DistanceM = new(int(front.rank))
		return front.Storefront
	}), err
}

// nearest widens the circle until the page is full, so that a wide radius does not read a whole city.
func nearest(ctx context.Context, stores *bun.SelectQuery, query search.Query, request page.Request) ([]frontRow, error) {
	after, err := page.After[frontKey](request)
	if err != nil {
		return nil, err
	}
	var passedM float64
	if after != nil {
		passedM = max(0, float64(after.Rank))
	}
	for ringM := firstRingM; ; ringM *= 3 {
		radiusM, within := min(passedM+ringM, float64(query.RadiusM)), stores.Clone()
		rows, err := ranked(ctx, within, filterByDistance(within, *query.Lat, *query.Lng, radiusM), request)
		if err != nil || len(rows) > request.Limit || radiusM == float64(query.RadiusM) {
			return rows, err
		}
	}
}

func (s *Storefronts) FavouritesOf(ctx context.Context, customerID uuid.UUID, now time.Time, request page.Request) (page.List[catalogports.Storefront], error) {
	stores := s.published(ctx).Join("JOIN favourites f ON f.store_id = s.id AND f.customer_id = ?", customerID)
	list, err := s.page(ctx, stores, bun.Safe("(-1000 * extract(epoch FROM f.added_at))::bigint"), now, request)
	return page.Map(list, func(front rankedFront) catalogports.Storefront { return front.Storefront }), err
}

func (s *Storefronts) published(ctx context.Context) *bun.SelectQuery {
	return s.DB.Conn(ctx).NewSelect().TableExpr("stores s").ColumnExpr("s.*").Where("s.status = 'published'")
}

type rankedFront struct {
	catalogports.Storefront
	rank int64
}

// page cuts a page out of the stores, which are ranked by an expression unless that is nil.
func (s *Storefronts) page(ctx context.Context, stores *bun.SelectQuery, rank pgstore.Fragment, now time.Time, request page.Request) (page.List[rankedFront], error) {
	rows, err := ranked(ctx, stores, rank, request)
	if err != nil {
		return page.List[rankedFront]{}, err
	}
	return s.cut(ctx, rows, now, request)
}

// ranked reads one row more than the page has.
func ranked(ctx context.Context, stores *bun.SelectQuery, rank pgstore.Fragment, request page.Request) (rows []frontRow, err error) {
	after, err := page.After[frontKey](request)
	if err != nil {
		return nil, err
	}
	if rank != nil {
		stores.ColumnExpr("? AS rank", rank).OrderExpr("rank")
	}
	if after != nil && rank != nil {
		stores.Where("?0 > ?1 OR (?0 = ?1 AND s.id < ?2)", rank, after.Rank, after.ID)
	} else if after != nil {
		stores.Where("s.id < ?", after.ID)
	}
	err = stores.OrderExpr("s.id DESC").Limit(int64(request.Limit)+1).Scan(ctx, &rows)
	return rows, err
}

func (s *Storefronts) cut(ctx context.Context, rows []frontRow, now time.Time, request page.Request) (page.List[rankedFront], error) {
	list, err := page.Cut(request, rows, func(row frontRow) frontKey { return frontKey{Rank: row.Rank, ID: row.ID} })
	if err != nil {
		return page.List[rankedFront]{}, err
	}
	fronts := page.Map(list, func(row frontRow) rankedFront {
		return rankedFront{Storefront: catalogports.Storefront{
			Now: now, Store: row.state(), Rating: rating.Score{Stars: row.RatingStars, Count: row.RatingCount},
		}, rank: row.Rank}
	})
	return fronts, s.addToday(ctx, fronts.Items, now)
}

// addToday reads the days and offers of a whole page in two statements.
func (s *Storefronts) addToday(ctx context.Context, fronts []rankedFront, now time.Time) error {
	ids := convert.Slice(fronts, func(front rankedFront) uuid.UUID { return front.Store.ID })
	var days []dayRow
	err := s.DB.Conn(ctx).NewRaw("SELECT "+string(postgres.TableOf[dayRow]().Columns("d."))+" FROM unnest(?) AS s (id), LATERAL (?) d", pgstore.UUIDs(ids), latestDay).Scan(ctx, &days)
	if err != nil {
		return err
	}
	var underWay []pgstore.Fragment
	for _, row := range days {
		day := row.day()
		if fronts[slices.Index(ids, day.StoreID)].Day = day; day.UnderWay(now) {
			underWay = append(underWay, bun.SafeQuery("(?::uuid, ?::date)", day.StoreID, day.Date))
		}
	}
	if len(underWay) == 0 {
		return nil
	}
	var offers []offerRow
	err = s.DB.Conn(ctx).NewRaw(string(selectOffers)+" WHERE (o.store_id, o.business_date) IN (VALUES ?) AND p.retired_at IS NULL ORDER BY o.product_id",
		bun.List(underWay)).Scan(ctx, &offers)
	for _, offer := range convert.Slice(offers, offerRow.offer) {
		front := &fronts[slices.Index(ids, offer.Product.StoreID)]
		front.Offers = append(front.Offers, offer)
	}
	return err
}
