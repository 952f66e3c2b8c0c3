package main

import (
	"time"

	"github.com/google/wire"

	"lastcall/main-backend/internal/adapters/events"
	"lastcall/main-backend/internal/adapters/httpapi/orderinghttp"
	"lastcall/main-backend/internal/adapters/mongostore"
	"lastcall/main-backend/internal/adapters/pgstore/orderingpg"
	"lastcall/main-backend/internal/app/finance"
	"lastcall/main-backend/internal/app/insights"
	"lastcall/main-backend/internal/app/integration"
	"lastcall/main-backend/internal/app/notification"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/app/support"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/operator"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/jobs"
)

type orderingConfig struct {
	MongoDB mongostore.Config

	Hold         time.Duration `env:"HOLD_DURATION" envDefault:"5m"`
	CheckoutHold time.Duration `env:"CHECKOUT_HOLD_DURATION" envDefault:"10m"`
	DeclinedHold time.Duration `env:"DECLINED_HOLD_DURATION" envDefault:"2m"`
	Turn         time.Duration `env:"TURN_DURATION" envDefault:"3m"`
	LongestHold  time.Duration `env:"MAX_HOLD_DURATION" envDefault:"20m"`
	CancelGrace  time.Duration `env:"CANCEL_GRACE" envDefault:"5m" least:"0"`
	MaxHolds     int           `env:"MAX_HOLDS_PER_CUSTOMER" envDefault:"3"`
	MaxUnpaid    time.Duration `env:"MAX_UNPAID_HOLD_TIME" envDefault:"45m"`

	SupportPerOrder money.KRW `env:"SUPPORT_REFUND_LIMIT_PER_ORDER" envDefault:"50000" least:"0"`
	SupportPerDay   money.KRW `env:"SUPPORT_REFUND_LIMIT_PER_DAY" envDefault:"300000" least:"0"`

	RefundRetryAfter time.Duration `env:"REFUND_REQUEST_AGAIN_AFTER" envDefault:"10m"`
	ArchiveAfter     time.Duration `env:"ARCHIVE_AFTER" envDefault:"168h"`
}

var orderingSet = wire.NewSet(
	wire.FieldsOf(new(orderingConfig), "MongoDB"), orderRules, refundLimits, refundRetryAfter, archiveAfter, orderSubscribers,

	wire.Struct(new(ordering.App), "*"),
	wire.Struct(new(ordering.Allowance), "*"),
	wire.Struct(new(ordering.Archiver), "*"),
	wire.Struct(new(ordering.Chain), "*"),
	wire.Struct(new(ordering.Deadlines), "*"),
	wire.Struct(new(ordering.Fulfilment), "*"),
	wire.Struct(new(ordering.History), "*"),
	wire.Struct(new(ordering.Incidents), "*"),
	wire.Struct(new(ordering.Payments), "*"),
	wire.Struct(new(ordering.Purchases), "*"),
	wire.Struct(new(ordering.Recovery), "*"),
	wire.Struct(new(ordering.RefundAnnouncer), "*"),
	wire.Struct(new(ordering.Refunder), "*"),
	wire.Struct(new(ordering.Refunds), "*"),
	wire.Struct(new(ordering.Support), "*"),
	wire.Struct(new(ordering.Turns), "*"),
	wire.Struct(new(ordering.Updater), "*"),
	wire.Struct(new(ordering.Viewer), "*"),
	wire.Struct(new(ordering.Waiting), "*"),
	wire.Struct(new(orderinghttp.Routes), "*"),
	events.Routes,

	wire.Struct(new(orderingpg.Branches), "*"), wire.Bind(new(orderingports.Branches), new(*orderingpg.Branches)),
	wire.Struct(new(orderingpg.Archivable), "*"), wire.Bind(new(orderingports.Archivable), new(*orderingpg.Archivable)),
	wire.Struct(new(orderingpg.DueOrders), "*"), wire.Bind(new(orderingports.DueOrders), new(*orderingpg.DueOrders)),
	wire.Struct(new(orderingpg.Ledger), "*"), wire.Bind(new(orderingports.Ledger), new(*orderingpg.Ledger)),
	wire.Struct(new(orderingpg.LimitedRefunds), "*"), wire.Bind(new(orderingports.LimitedRefunds), new(*orderingpg.LimitedRefunds)),
	wire.Struct(new(orderingpg.Orders), "*"), wire.Bind(new(orderingports.Orders), new(*orderingpg.Orders)),
	wire.Struct(new(orderingpg.UntalliedOrders), "*"), wire.Bind(new(orderingports.UntalliedOrders), new(*orderingpg.UntalliedOrders)),
	wire.Struct(new(orderingpg.UnnumberedOrders), "DB"), wire.Bind(new(orderingports.UnnumberedOrders), new(*orderingpg.UnnumberedOrders)),
	wire.Struct(new(orderingpg.WaitingLists), "*"), wire.Bind(new(orderingports.WaitingLists), new(*orderingpg.WaitingLists)),
	wire.Struct(new(orderingpg.Installation), "DB"), wire.Bind(new(orderingports.Installation), new(*orderingpg.Installation)),
	wire.Struct(new(orderingpg.PersonalData), "*"), wire.Bind(new(orderingports.OrderErasure), new(*orderingpg.PersonalData)),
	mongostore.Open, mongostore.NewArchive, wire.Bind(new(orderingports.Archive), new(*mongostore.Archive)),
	wire.Bind(new(catalogports.OpenOrders), new(*orderingpg.Orders)),
)

// orderSubscribers hear of each change of an order, in this order.
func orderSubscribers(
	refunds *ordering.RefundAnnouncer, books *finance.Bookkeeper, complaints *support.RefundWatcher, notifier *notification.Notifier, ticks *insights.Recorder,
	tills *integration.Recorder,
) []orderingports.Subscriber {
	return []orderingports.Subscriber{refunds, books, complaints, notifier, tills, ticks}
}

func orderingJobs(a *ordering.App) []jobs.Job {
	return []jobs.Job{
		{Name: "lapse holds", Punctual: true, Pass: a.Deadlines.LapseHolds},
		{Name: "give turns", Pass: a.Turns.Give},
		{Name: "review waiting lists", Every: 5 * time.Second, Pass: a.Turns.Review},
		{Name: "end overdue orders", Pass: a.Deadlines.EndOverdueOrders},
		{Name: "cancel orders of closed days", Pass: a.Deadlines.CancelOrdersOfClosedDays},
		{Name: "follow up recalls and closed stores", Pass: a.Incidents.FollowUp},
		{Name: "request refunds again", Pass: a.Refunds.RequestAgain},
		{Name: "move orders to the history", Pass: a.Archiver.MoveDue},
		{Name: "index the history", Pass: a.Archiver.Index},
		{Name: "tally archived orders", Pass: a.Archiver.TallyOld},
		{Name: "number archived orders", Pass: a.Archiver.NumberOld},
	}
}

func orderRules(c orderingConfig) order.Rules {
	return order.Rules{
		Hold: c.Hold, CheckoutHold: c.CheckoutHold, DeclinedHold: c.DeclinedHold, LongestHold: c.LongestHold,
		Turn: c.Turn, CancelGrace: c.CancelGrace, MaxHolds: c.MaxHolds, MaxUnpaid: c.MaxUnpaid,
	}
}

func refundRetryAfter(c orderingConfig) ordering.RefundRetryAfter {
	return ordering.RefundRetryAfter(c.RefundRetryAfter)
}

func archiveAfter(c orderingConfig) ordering.ArchiveAfter {
	return ordering.ArchiveAfter(c.ArchiveAfter)
}

func refundLimits(c orderingConfig) operator.RefundLimits {
	return operator.RefundLimits{PerOrder: c.SupportPerOrder, PerDay: c.SupportPerDay}
}
