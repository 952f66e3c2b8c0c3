package access

import (
	"maps"
	"slices"

	"lastcall/platform/fault"
)

// ErrForbidden refuses an actor whose role lacks the permission.
var ErrForbidden = fault.New(fault.KindForbidden, "wrong_role", "this account's role may not do this")

// Permission names something that can be done or seen.
type Permission string

// The permissions, by context.
const (
	SignIn          Permission = "sign_in"
	ManageAccount   Permission = "manage_account"
	EditProfile     Permission = "edit_profile"
	BlockAccounts   Permission = "block_accounts"
	ManageOperators Permission = "manage_operators"

	BrowseStores      Permission = "browse_stores"
	KeepFavourites    Permission = "keep_favourites"
	KeepSearches      Permission = "keep_searches"
	OwnStores         Permission = "own_stores"
	WorkAtStores      Permission = "work_at_stores"
	ViewStore         Permission = "view_store"
	EditStore         Permission = "edit_store"
	EditRegistration  Permission = "edit_registration"
	RemoveStore       Permission = "remove_store"
	CloseStore        Permission = "close_store"
	EditProducts      Permission = "edit_products"
	AdjustStock       Permission = "adjust_stock"
	ListProducts      Permission = "list_products"
	RecallProducts    Permission = "recall_products"
	ManagePaymentInfo Permission = "manage_payment_info"
	ListAllStores     Permission = "list_all_stores"
	SuspendStore      Permission = "suspend_store"
	ReviewStores      Permission = "review_stores"
	SetCommission     Permission = "set_commission"
	ViewCommission    Permission = "view_commission"
	AskPolicy         Permission = "ask_policy"

	ManageStaff Permission = "manage_staff"
	JoinStores  Permission = "join_stores"

	ManageWebhooks Permission = "manage_webhooks"

	Buy                Permission = "buy"
	ViewStoreOrders    Permission = "view_store_orders"
	FulfilOrders       Permission = "fulfil_orders"
	RefundStoreOrders  Permission = "refund_store_orders"
	FindAnyOrder       Permission = "find_any_order"
	RefundAnyOrder     Permission = "refund_any_order"
	RefundWithoutLimit Permission = "refund_without_limit"
	ManageRefunds      Permission = "manage_refunds"
	ReportPayments     Permission = "report_payments"

	SeeAmounts       Permission = "see_amounts"
	SeeWhoActed      Permission = "see_who_acted"
	SeePickupCode    Permission = "see_pickup_code"
	SeeRecentProfile Permission = "see_recent_profile"
	SeeAnyProfile    Permission = "see_any_profile"
	SeeContact       Permission = "see_contact"

	AnswerComplaints Permission = "answer_complaints"
	DecideComplaints Permission = "decide_complaints"
	ViewRatings      Permission = "view_ratings"
	FindCustomers    Permission = "find_customers"

	ReadNotices    Permission = "read_notices"
	AgreeToAdverts Permission = "agree_to_adverts"
	StopAdverts    Permission = "stop_adverts"

	ViewReports      Permission = "view_reports"
	RunAudit         Permission = "run_audit"
	ManageDailyAudit Permission = "manage_daily_audit"
	ViewStatements   Permission = "view_statements"
	ManageFinance    Permission = "manage_finance"
	ServePayouts     Permission = "serve_payouts"

	ViewInsights    Permission = "view_insights"
	OperateInsights Permission = "operate_insights"

	Withdraw          Permission = "withdraw"
	ReportUnlink      Permission = "report_unlink"
	ReadTerms         Permission = "read_terms"
	PublishTerms      Permission = "publish_terms"
	OpenSealedRecords Permission = "open_sealed_records"

	ReadOperatorLog       Permission = "read_operator_log"
	ManageDeadLetters     Permission = "manage_dead_letters"
	SetMarketplaceAccount Permission = "set_marketplace_account"
)

// policy lists the roles that have each permission. A customer or a seller has it for their own account, orders and notices only.
var policy = map[Permission][]Role{
	SignIn:          {Visitor, Customer, Seller},
	ManageAccount:   {Customer, Seller},
	EditProfile:     {Customer},
	BlockAccounts:   {Support, Admin},
	ManageOperators: {Admin},

	BrowseStores:      {Visitor, Customer, Seller},
	KeepFavourites:    {Customer},
	KeepSearches:      {Customer},
	OwnStores:         {Seller},
	WorkAtStores:      {Seller, APIKey},
	ViewStore:         {Owner, Manager, Counter},
	EditStore:         {Owner, Manager},
	EditRegistration:  {Owner},
	RemoveStore:       {Owner},
	CloseStore:        {Owner, Manager},
	EditProducts:      {Owner, Manager},
	AdjustStock:       {Owner, Manager, Counter},
	ListProducts:      {Owner, Manager, Counter, Support, Admin},
	RecallProducts:    {Owner, Manager, Support, Admin},
	ManagePaymentInfo: {Owner},
	ListAllStores:     {Support, Finance, Admin},
	SuspendStore:      {Support, Admin},
	ReviewStores:      {Support, Admin},
	SetCommission:     {Finance, Admin},
	ViewCommission:    {Owner, Manager, Finance, Admin},
	AskPolicy:         {PaymentBackend},

	ManageStaff: {Owner}, // Members, invitations and API keys.
	JoinStores:  {Seller},

	ManageWebhooks: {Owner},

	Buy:                {Customer},
	ViewStoreOrders:    {Owner, Manager, Counter},
	FulfilOrders:       {Owner, Manager, Counter},
	RefundStoreOrders:  {Owner, Manager},
	FindAnyOrder:       {Support, Finance, Admin},
	RefundAnyOrder:     {Support, Finance, Admin},
	RefundWithoutLimit: {Finance, Admin},
	ManageRefunds:      {Finance, Admin},
	ReportPayments:     {PaymentBackend},

	// The amounts of a store's orders add up to its takings.
	SeeAmounts:  {Customer, Owner, Manager, Support, Finance, Admin},
	SeeWhoActed: {Owner, Manager, Counter, Support, Finance, Admin},
	// The personal fields of an order. With the pickup code, a seller could complete an order that nobody has collected.
	SeePickupCode:    {Customer},
	SeeRecentProfile: {Owner, Manager, Counter}, // From payment until a day after the order ends.
	SeeAnyProfile:    {Support, Finance, Admin},
	SeeContact:       {Support, Finance, Admin}, // On an order only while money may be owed.

	AnswerComplaints: {Owner, Manager},
	DecideComplaints: {Support, Admin},
	ViewRatings:      {Owner, Manager, Support, Admin},
	FindCustomers:    {Support, Finance, Admin},

	ReadNotices:    {Customer, Seller},
	AgreeToAdverts: {Customer},
	StopAdverts:    {Visitor, Customer, Seller},

	ViewReports:      {Owner, Manager},
	RunAudit:         {Finance, Admin, PaymentBackend},
	ManageDailyAudit: {Finance, Admin},
	ViewStatements:   {Owner, Finance, Admin},
	ManageFinance:    {Finance, Admin},
	ServePayouts:     {PaymentBackend},

	ViewInsights:    {Owner, Manager},
	OperateInsights: {Admin},

	Withdraw:          {Customer, Seller},
	ReportUnlink:      {LoginProvider},
	ReadTerms:         {Visitor, Customer, Seller},
	PublishTerms:      {Admin},
	OpenSealedRecords: {Admin},

	ReadOperatorLog:       {Admin}, // The routes' groups check this one and the next two, by name.
	ManageDeadLetters:     {Admin},
	SetMarketplaceAccount: {Admin},
}

// Has reports whether the role has the permission.
func (r Role) Has(permission Permission) bool { return slices.Contains(policy[permission], r) }

// Permissions lists those of the role.
func (r Role) Permissions() []Permission {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(policy)), func(permission Permission) bool { return !r.Has(permission) })
}

// Check returns ErrForbidden unless the role has the permission.
func (r Role) Check(permission Permission) error {
	if !r.Has(permission) {
		return ErrForbidden
	}
	return nil
}
