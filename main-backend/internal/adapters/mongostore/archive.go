package mongostore

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"
	"go.mongodb.org/mongo-driver/v2/mongo/writeconcern"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/breaker"
	"lastcall/platform/convert"
	"lastcall/platform/doctor"
)

const (
	duplicateKey = 11000
	bulkDeadline = 20 * time.Second
)

var newestFirst = bson.D{{Key: "placed_at", Value: -1}, {Key: "_id", Value: -1}}

// Archive implements orderingports.Archive.
type Archive struct {
	client  *Client
	indexed atomic.Bool
}

// NewArchive returns the archive in the client's database.
func NewArchive(client *Client) *Archive { return &Archive{client: client} }

// use waits for each write to reach the journal, because the order is deleted from PostgreSQL right after.
func (a *Archive) use(ctx context.Context, guard *breaker.Breaker, work func(context.Context, *mongo.Collection) error) error {
	return guard.Do(ctx, func(ctx context.Context) error {
		db, err := a.client.db(ctx)
		if err != nil {
			return err
		}
		return work(ctx, db.Collection("orders", options.Collection().SetWriteConcern(&writeconcern.WriteConcern{W: "majority", Journal: new(true)})))
	})
}

func (a *Archive) inBulk(ctx context.Context, work func(context.Context, *mongo.Collection) error) error {
	return a.use(ctx, a.client.breaker.WithDeadline(bulkDeadline), work)
}

// Copy meets a newer version as a duplicate key: the filter misses it, and the upsert then collides with it.
func (a *Archive) Copy(ctx context.Context, states []order.State) ([]order.State, error) {
	writes := make([]mongo.WriteModel, len(states))
	for i, state := range states {
		writes[i] = mongo.NewReplaceOneModel().SetUpsert(true).SetReplacement(newDocument(state)).
			SetFilter(bson.M{"_id": state.ID, "version": bson.M{"$lt": state.Version}})
	}
	var skipped []order.State
	err := a.inBulk(ctx, func(ctx context.Context, orders *mongo.Collection) error {
		_, err := orders.BulkWrite(ctx, writes, options.BulkWrite().SetOrdered(false))
		if failed, ok := errors.AsType[mongo.BulkWriteException](err); ok && failed.WriteConcernError == nil &&
			!slices.ContainsFunc(failed.WriteErrors, func(e mongo.BulkWriteError) bool { return e.Code != duplicateKey }) {
			skipped = convert.Slice(failed.WriteErrors, func(e mongo.BulkWriteError) order.State { return states[e.Index] })
			return nil
		}
		return err
	})
	if err != nil || len(skipped) == 0 {
		return nil, err
	}
	return a.differingFrom(ctx, skipped)
}

// differingFrom returns those copies of the orders that are not the same as the orders.
func (a *Archive) differingFrom(ctx context.Context, states []order.State) ([]order.State, error) {
	ids := convert.Slice(states, func(state order.State) uuid.UUID { return state.ID })
	copies, err := a.find(ctx, bson.M{"_id": bson.M{"$in": ids}}, options.Find())
	return slices.DeleteFunc(copies, func(kept order.State) bool { return sameWhenStored(kept, states[slices.Index(ids, kept.ID)]) }), err
}

// sameWhenStored compares the encodings, because a document's times are less exact than an order's.
func sameWhenStored(a, b order.State) bool {
	first, errFirst := bson.Marshal(newDocument(a))
	second, errSecond := bson.Marshal(newDocument(b))
	return errFirst == nil && errSecond == nil && bytes.Equal(first, second)
}

func (a *Archive) Get(ctx context.Context, id uuid.UUID) (order.State, error) {
	states, err := a.find(ctx, bson.M{"_id": id}, options.Find())
	if err == nil && len(states) == 0 {
		err = order.ErrNotFound
	}
	if err != nil {
		return order.State{}, err
	}
	return states[0], nil
}

func (a *Archive) ByPaymentIDs(ctx context.Context, paymentIDs []string) ([]order.State, error) {
	return a.find(ctx, bson.M{"payment_id": bson.M{"$in": paymentIDs}}, options.Find())
}

// maxMergedScans is how many ranges of an index MongoDB merges in order. With more, it reads and sorts all that match.
const maxMergedScans = 200

func (a *Archive) List(ctx context.Context, filter orderingports.OrderFilter, before *orderingports.OrderKey, limit int) (states []order.State, _ error) {
	if filter.StoreIDs == nil {
		return a.newest(ctx, filter, before, limit)
	}
	for some := range slices.Chunk(filter.StoreIDs, maxMergedScans/max(1, len(filter.Statuses), len(filter.RefundStatuses))) {
		filter.StoreIDs = some
		found, err := a.newest(ctx, filter, before, limit)
		if err != nil {
			return nil, err
		}
		states = append(states, found...)
	}
	slices.SortFunc(states, order.NewestFirst)
	return states[:min(limit, len(states))], nil
}

func (a *Archive) newest(ctx context.Context, filter orderingports.OrderFilter, before *orderingports.OrderKey, limit int) ([]order.State, error) {
	match, placed := matching(filter), bson.M{}
	if !filter.Placed.End.IsZero() {
		placed["$gte"], placed["$lte"] = filter.Placed.Start, filter.Placed.End
	}
	if before != nil {
		placed["$lte"] = before.PlacedAt
		match["$or"] = bson.A{bson.M{"placed_at": bson.M{"$lt": before.PlacedAt}}, bson.M{"_id": bson.M{"$lt": before.ID}}}
	}
	if len(placed) > 0 {
		match["placed_at"] = placed
	}
	return a.find(ctx, match, options.Find().SetSort(newestFirst).SetLimit(int64(limit)))
}

func (a *Archive) IDsAfter(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error) {
	byID := bson.M{"_id": 1}
	states, err := a.find(ctx, bson.M{"_id": bson.M{"$gt": after}}, options.Find().SetProjection(byID).SetSort(byID).SetLimit(int64(limit)))
	return convert.Slice(states, func(state order.State) uuid.UUID { return state.ID }), err
}

// Scrub leaves the versions alone: a later copy of the order must still be able to replace the document.
func (a *Archive) Scrub(ctx context.Context, filter orderingports.OrderFilter) error {
	update := bson.M{"$unset": bson.M{"timeline.$[].note": "", "receipt_url": ""}}
	if filter.StoreID != uuid.Nil {
		update["$set"] = bson.M{"store_name": "", "store_phone": "", "store_address": address{}}
	}
	return a.inBulk(ctx, func(ctx context.Context, orders *mongo.Collection) error {
		_, err := orders.UpdateMany(ctx, matching(filter), update)
		return err
	})
}

func (a *Archive) find(ctx context.Context, match bson.M, how *options.FindOptionsBuilder) ([]order.State, error) {
	var documents []document
	err := a.use(ctx, a.client.breaker, func(ctx context.Context, orders *mongo.Collection) error {
		cursor, err := orders.Find(ctx, match, how)
		if err != nil {
			return err
		}
		return cursor.All(ctx, &documents)
	})
	states := make([]order.State, len(documents))
	for i, d := range documents {
		states[i] = d.state()
	}
	return states, err
}

// Index is a job and not a step of the start, when MongoDB may be down. A large history takes many passes to index:
// the server goes on when a pass gives up, so that counts as no outage.
func (a *Archive) Index(ctx context.Context) error {
	if a.indexed.Load() {
		return nil
	}
	indexes := []mongo.IndexModel{{Keys: bson.D{{Key: "payment_id", Value: 1}}}}
	for _, fields := range [][]string{
		{"customer_id"}, {"store_id"}, {"refund_status"}, {"pickup_code"}, {"customer_id", "status"}, {"store_id", "status"}, {"store_id", "refund_status"},
	} {
		var keys bson.D
		for _, field := range fields {
			keys = append(keys, bson.E{Key: field, Value: 1})
		}
		indexes = append(indexes, mongo.IndexModel{Keys: append(keys, newestFirst...)})
	}
	return a.inBulk(ctx, func(ctx context.Context, orders *mongo.Collection) error {
		if err := a.client.Ping(ctx); err != nil {
			return err
		}
		_, err := orders.Indexes().CreateMany(hiddenDeadline{ctx}, indexes)
		a.indexed.Store(err == nil)
		return breaker.Answer(err)
	})
}

// hiddenDeadline ends as its context does. The driver would pass a deadline on, and the server would then abort the build.
type hiddenDeadline struct{ context.Context }

func (hiddenDeadline) Deadline() (time.Time, bool) { return time.Time{}, false }

// Examine needs the right to write, which a ping does not. It is for the doctor.
func (a *Archive) Examine(ctx context.Context) error {
	return doctor.Blame("MONGODB_URL, and its user's right to read and write", a.use(ctx, a.client.breaker, func(ctx context.Context, orders *mongo.Collection) error {
		_, err := orders.UpdateOne(ctx, bson.M{"_id": uuid.Nil}, bson.M{"$set": bson.M{"version": 0}})
		return err
	}))
}

func matching(filter orderingports.OrderFilter) bson.M {
	match := bson.M{}
	if len(filter.IDs) > 0 {
		match["_id"] = bson.M{"$in": filter.IDs}
	}
	if filter.From != "" || filter.To != "" {
		match["business_date"] = bson.M{"$gte": filter.From, "$lte": cmp.Or(filter.To, "9999")}
	}
	if filter.CustomerID != uuid.Nil {
		match["customer_id"] = filter.CustomerID
	}
	if filter.StoreID != uuid.Nil {
		match["store_id"] = filter.StoreID
	}
	if filter.StoreIDs != nil {
		match["store_id"] = bson.M{"$in": filter.StoreIDs}
	}
	if filter.PaymentID != "" {
		match["payment_id"] = filter.PaymentID
	}
	if filter.PickupCode != "" {
		match["pickup_code"] = filter.PickupCode
	}
	if len(filter.Statuses) > 0 {
		match["status"] = bson.M{"$in": filter.Statuses}
	}
	if len(filter.RefundStatuses) > 0 {
		match["refund_status"] = bson.M{"$in": filter.RefundStatuses}
	}
	return match
}
