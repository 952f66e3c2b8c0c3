// Package httpapi is payment-backend's HTTP routes.
package httpapi

import (
	"lastcall/payment-backend/internal/app/merchants"
	"lastcall/payment-backend/internal/app/payments"
	"lastcall/payment-backend/internal/app/payouts"
	"lastcall/payment-backend/internal/app/privacy"
	"lastcall/payment-backend/internal/app/refunds"
	"lastcall/platform/accesstoken"
	"lastcall/platform/postgres"
	"lastcall/platform/web"
)

// API turns requests into use cases.
type API struct {
	HTTP           web.Config
	PaymentInfo    *merchants.PaymentInfo
	PayoutAccounts *payouts.Accounts
	Transfers      *payouts.Transfers
	Checkout       *payments.Checkout
	Capture        *payments.Capture
	Refunds        *refunds.Requests
	Notes          *refunds.Notes
	Export         *privacy.Export
	Books          *payments.Books
	Restoring      *payments.Recovery
	Auditor        Auditor
	Operators      web.OperatorDirectory
}

// Register adds every route.
func (a *API) Register(server *web.Server) {
	server.ListErrorCodes(errorCodes...)
	server.FindOperatorsIn(a.Operators)
	a.paymentInfoRoutes(server.Accounts("Payment info", accesstoken.Seller))
	a.payoutAccountRoutes(server.Accounts("Payout account", accesstoken.Seller))
	a.chainRoutes(server.Accounts("Chain", accesstoken.Seller))
	a.checkoutRoutes(server.Accounts("Payments", accesstoken.Customer))
	a.windowRoutes(server.Public("Payments"))
	a.webhookRoutes(server.Webhooks("Webhooks"))
	a.refundRoutes(server.Operators("refunds", "manage_refunds"))
	a.unconfirmedRoutes(server.Operators("charges", "manage_refunds"))
	a.marketplaceRoutes(server.Operators("marketplace", "manage_finance"), server.Operators("marketplace", "set_marketplace_account"))
	a.auditRoute(server.Operators("audit", "run_audit"))
	a.internalRoutes(server.Internal())
	a.transferRoutes(server.Internal())
	a.restoringRoutes(server.Internal())
	a.exportRoute(server.Internal().Within(postgres.Reports))
	a.bookRoutes(server.Internal().Within(postgres.Reports))
}
