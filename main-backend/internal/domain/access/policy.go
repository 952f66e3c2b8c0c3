package access

import (
	"slices"

	"lastcall/platform/fault"
)

// ErrForbidden refuses an actor whose role lacks the permission.
var ErrForbidden = fault.New(fault.KindForbidden, "wrong_role", "this account's role may not do this")

// Permission names something that can be done or seen.
type Permission string

// The permissions, by context.
const (
	SignIn        Permission = "sign_in"
	ManageAccount Permission = "manage_account"
	EditProfile   Permission = "edit_profile"

	BrowseStores      Permission = "browse_stores"
	KeepFavourites    Permission = "keep_favourites"
	KeepSearches      Permission = "keep_searches"
	OwnStores         Permission = "own_stores"
	ViewStore         Permission = "view_store"
	EditStore         Permission = "edit_store"
	RemoveStore       Permission = "remove_store"
	CloseStore        Permission = "close_store"
	EditProducts      Permission = "edit_products"
	AdjustStock       Permission = "adjust_stock"
	ManagePaymentInfo Permission = "manage_payment_info"
	ListAllStores     Permission = "list_all_stores"
	SuspendStore      Permission = "suspend_store"
	SetCommission     Permission = "set_commission"
	ViewCommission    Permission = "view_commission"
	AskPolicy         Permission = "ask_policy"

	Buy               Permission = "buy"
	ViewStoreOrders   Permission = "view_store_orders"
	FulfilOrders      Permission = "fulfil_orders"
	RefundStoreOrders Permission = "refund_store_orders"
	FindAnyOrder      Permission = "find_any_order"
	RefundAnyOrder    Permission = "refund_any_order"
	ManageRefunds     Permission = "manage_refunds"
	ReportPayments    Permission = "report_payments"

	SeePickupCode    Permission = "see_pickup_code"
	SeeRecentProfile Permission = "see_recent_profile"
	SeeAnyProfile    Permission = "see_any_profile"
	SeeContact       Permission = "see_contact"

	ReadNotices Permission = "read_notices"

	ViewReports      Permission = "view_reports"
	RunAudit         Permission = "run_audit"
	ManageDailyAudit Permission = "manage_daily_audit"
	ViewStatements   Permission = "view_statements"
	ManageFinance    Permission = "manage_finance"
	ServePayouts     Permission = "serve_payouts"

	ViewInsights    Permission = "view_insights"
	OperateInsights Permission = "operate_insights"

	Withdraw     Permission = "withdraw"
	ReportUnlink Permission = "report_unlink"
)

// policy lists the roles that have each permission. A customer or a seller has it for their own account, orders and notices only.
var policy = map[Permission][]Role{
	SignIn:        {Visitor, Customer, Seller},
	ManageAccount: {Customer, Seller},
	EditProfile:   {Customer},

	BrowseStores:      {Visitor, Customer, Seller},
	KeepFavourites:    {Customer},
	KeepSearches:      {Customer},
	OwnStores:         {Seller},
	ViewStore:         {Owner},
	EditStore:         {Owner},
	RemoveStore:       {Owner},
	CloseStore:        {Owner},
	EditProducts:      {Owner},
	AdjustStock:       {Owner},
	ManagePaymentInfo: {Owner},
	ListAllStores:     {Operator},
	SuspendStore:      {Operator},
	SetCommission:     {Operator},
	ViewCommission:    {Owner, Operator},
	AskPolicy:         {PaymentBackend},

	Buy:               {Customer},
	ViewStoreOrders:   {Owner},
	FulfilOrders:      {Owner},
	RefundStoreOrders: {Owner},
	FindAnyOrder:      {Operator},
	RefundAnyOrder:    {Operator},
	ManageRefunds:     {Operator},
	ReportPayments:    {PaymentBackend},

	// The personal fields of an order. With the pickup code, a seller could complete an order that nobody has collected.
	SeePickupCode:    {Customer},
	SeeRecentProfile: {Owner}, // From payment until a day after the order ends.
	SeeAnyProfile:    {Operator},
	SeeContact:       {Operator}, // While money may be owed.

	ReadNotices: {Customer, Seller},

	ViewReports:      {Owner},
	RunAudit:         {Operator, PaymentBackend},
	ManageDailyAudit: {Operator},
	ViewStatements:   {Owner, Operator},
	ManageFinance:    {Operator},
	ServePayouts:     {PaymentBackend},

	ViewInsights:    {Owner},
	OperateInsights: {Operator},

	Withdraw:     {Customer, Seller},
	ReportUnlink: {LoginProvider},
}

// Has reports whether the role has the permission.
func (r Role) Has(permission Permission) bool { return slices.Contains(policy[permission], r) }

// Check returns ErrForbidden unless the role has the permission.
func (r Role) Check(permission Permission) error {
	if !r.Has(permission) {
		return ErrForbidden
	}
	return nil
}
