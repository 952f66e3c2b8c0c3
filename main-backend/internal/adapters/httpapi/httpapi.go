// Package httpapi serves main-backend's routes. Handlers translate; they decide nothing.
package httpapi

import (
	"lastcall/main-backend/internal/app/accounts"
	"lastcall/main-backend/internal/app/auditing"
	"lastcall/main-backend/internal/app/browsing"
	"lastcall/main-backend/internal/app/charts"
	"lastcall/main-backend/internal/app/fulfilment"
	"lastcall/main-backend/internal/app/gallery"
	"lastcall/main-backend/internal/app/idempotency"
	"lastcall/main-backend/internal/app/inbox"
	"lastcall/main-backend/internal/app/insightops"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/app/payments"
	"lastcall/main-backend/internal/app/products"
	"lastcall/main-backend/internal/app/refunds"
	"lastcall/main-backend/internal/app/reports"
	"lastcall/main-backend/internal/app/restoring"
	"lastcall/main-backend/internal/app/signin"
	"lastcall/main-backend/internal/app/stores"
	"lastcall/main-backend/internal/app/support"
	"lastcall/main-backend/internal/app/verification"
	"lastcall/main-backend/internal/app/withdrawal"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/accesstoken"
	"lastcall/platform/postgres"
	"lastcall/platform/web"
)

// API connects the routes to the use cases.
type API struct {
	Browsers       Browsers
	Providers      OfferedProviders
	Clock          ports.Clock
	SignIn         *signin.Service
	Accounts       *accounts.Service
	Withdrawal     *withdrawal.Service
	Inbox          *inbox.Service
	Live           *inbox.Live
	Gallery        *gallery.Service
	Reports        *reports.Service
	Charts         *charts.Service
	LiveCharts     *charts.Live
	InsightOps     *insightops.Service
	Verification   *verification.Service
	Support        *support.Service
	Browsing       *browsing.Service
	Stores         *stores.Service
	Products       *products.Service
	Ordering       *ordering.Service
	Fulfilment     *fulfilment.Service
	Payments       *payments.Service
	Refunds        *refunds.Service
	Auditing       *auditing.Service
	DailyAudit     *auditing.Daily
	Restoring      *restoring.Service
	Disconnections Disconnections
	Idempotency    *idempotency.Keeper
}

// Register adds every route to the server.
func (a *API) Register(server *web.Server) {
	server.ListErrorCodes(errorCodes...)
	public := server.Public("Account")
	anyAccount := server.Accounts("Account")
	anyCustomer := server.Accounts("Orders", accesstoken.Customer)
	active := anyAccount.Guarded(a.requireActive)
	customers := anyCustomer.Guarded(a.requireActive)
	sellers := server.Accounts("Seller: stores", accesstoken.Seller).Guarded(a.requireActive)

	a.signInRoutes(public.Tagged("Sign-in"))
	a.disconnectionRoutes(server.Webhooks("Sign-in"))
	a.accountRoutes(active, anyAccount.Guarded(a.requireLogin), public)
	a.profileRoutes(customers.Tagged("Account"))
	a.optionRoutes(public)
	a.noticeRoutes(active.Tagged("Notices"))
	a.browsingRoutes(server.Visitors("Stores").Within(postgres.Browsing), customers.Tagged("Stores").Within(postgres.Browsing))
	a.placeOrderRoute(anyCustomer) // It checks the caller under their lock, so that a refusal as sold out needs no query.
	a.orderRoutes(customers)
	a.storeRoutes(sellers)
	a.dayRoutes(sellers)
	a.imageRoutes(sellers, public.Tagged("Stores"))
	a.productRoutes(sellers.Tagged("Seller: products"))
	a.fulfilmentRoutes(sellers.Tagged("Seller: orders"))
	a.reportRoutes(sellers.Tagged("Seller: reports").Within(postgres.Reports))
	a.chartRoutes(sellers.Tagged("Seller: insights").Within(postgres.Reports))
	a.internalRoutes(server.Internal().Guarded(a.requireForwardedLogin))
	a.supportRoutes(server.Operators("support"))
	a.insightOperationRoutes(server.Operators("insights"))
	a.refundRoutes(server.Operators("refunds"))
	a.unknownChargeRoutes(server.Operators("charges"))
	a.dailyAuditRoutes(server.Operators("audit"))
	a.auditRoute(server.Operators("audit").Within(postgres.Reports))
	a.auditRoute(server.Internal().Within(postgres.Reports))
	a.orderRecordRoutes(server.Internal())
}
