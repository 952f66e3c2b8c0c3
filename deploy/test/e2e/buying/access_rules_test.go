package buying

import (
	"slices"
	"strings"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// audience is who may use a route.
type audience int

const (
	anyone audience = iota + 1
	anyAccount
	anyCustomer
	anySeller
	theCustomer
	theSeller
	// theAddressee is the customer again, on a route that sellers use too.
	theAddressee
	operators
	// provider is a login provider, which no caller here can pass for.
	provider
)

type rule struct {
	audience audience
	// body is valid, so that nothing but the caller stands in the request's way.
	body any
}

// rulesFor must have an entry for each route under /api/v1: a new route fails the test until it is given one.
func rulesFor(w *h.World, item h.Item, order api.Order, photo api.Raw, receiverURL string) map[string]rule {
	const store = "/seller/stores/{store_id}"
	const product, sale = store + "/products/{product_id}", store + "/orders/{order_id}"
	const complaint = "/orders/{order_id}/complaints/{complaint_id}"
	const webhook = "/seller/webhooks/{webhook_id}"
	return map[string]rule{
		"GET /auth/{provider}/login":        {audience: anyone},
		"GET /auth/{provider}/callback":     {audience: anyone},
		"GET /auth/kakao/unlink":            {audience: provider},
		"POST /auth/kakao/unlink":           {provider, api.Raw("user_id=1")},
		"POST /auth/naver/disconnect":       {audience: anyone},
		"POST /auth/apple/callback":         {audience: anyone},
		"POST /auth/apple/notifications":    {audience: anyone},
		"GET /oauth/authorize":              {audience: anyone},
		"POST /oauth/token":                 {audience: anyone},
		"GET /app/signed-in":                {audience: anyone},
		"POST /auth/refresh":                {audience: anyone},
		"POST /auth/logout":                 {audience: anyone},
		"GET /stores/{store_id}":            {audience: anyone},
		"POST /webhooks/portone/{store_id}": {audience: anyone},
		"GET /stores":                       {audience: anyone},
		"GET /images/{image_id}":            {audience: anyone},
		"GET /options":                      {audience: anyone},
		"GET /email-confirmation":           {audience: anyone},

		"POST /advert-consents/{consent_id}/withdraw": {audience: anyone},

		"GET /stores/{store_id}/payment-options": {audience: anyone},
		"GET /payments/{payment_id}/outcome":     {audience: anyone},

		"GET /me":                           {audience: anyAccount},
		"GET /me/logins":                    {audience: anyAccount},
		"DELETE /me/logins/{login_id}":      {audience: theAddressee},
		"PUT /me/language":                  {audience: anyAccount},
		"PUT /me/email":                     {audience: anyAccount},
		"POST /me/withdrawal":               {audience: anyAccount},
		"DELETE /me/withdrawal":             {audience: anyAccount},
		"GET /me/consents":                  {audience: anyAccount},
		"POST /me/consents":                 {anyAccount, struct{}{}},
		"GET /legal-documents":              {audience: anyone},
		"GET /legal-documents/{kind}":       {audience: anyone},
		"GET /me/export":                    {audience: anyAccount},
		"GET /me/events":                    {audience: anyAccount},
		"GET /me/notices":                   {audience: anyAccount},
		"POST /me/notices/read":             {audience: anyAccount},
		"POST /me/notices/{notice_id}/read": {audience: theAddressee},
		"GET /me/devices":                   {audience: anyAccount},
		"POST /me/devices":                  {audience: anyAccount},
		"DELETE /me/devices/{device_id}":    {audience: theAddressee},
		"GET /me/notice-settings":           {audience: anyAccount},
		"PUT /me/notice-settings":           {audience: anyAccount},
		"PUT /me/advert-consent":            {audience: anyCustomer},
		"GET /me/profile":                   {audience: anyCustomer},
		"PUT /me/profile":                   {audience: anyCustomer},
		"GET /me/recent-searches":           {audience: anyCustomer},
		"DELETE /me/recent-searches":        {audience: anyCustomer},
		"GET /me/waiting":                   {audience: anyCustomer},
		"PUT /me/waiting/{product_id}":      {audience: anyCustomer},
		"DELETE /me/waiting/{product_id}":   {audience: anyCustomer},
		"GET /me/favourites":                {audience: anyCustomer},
		"PUT /me/favourites/{store_id}":     {audience: anyCustomer},
		"DELETE /me/favourites/{store_id}":  {audience: anyCustomer},

		"POST /orders":                           {anyCustomer, api.Basket{StoreID: item.Shop.ID, Lines: []api.Line{item.Times(1)}}},
		"GET /orders":                            {audience: anyCustomer},
		"GET /orders/{order_id}":                 {audience: theCustomer},
		"GET /orders/{order_id}/pickup-code.png": {audience: theCustomer},
		"POST /orders/{order_id}/cancel":         {audience: theCustomer},
		"POST /checkouts":                        {theCustomer, map[string]string{"order_id": order.ID}},
		"POST /payments/{payment_id}/confirm":    {audience: theCustomer},

		"POST /seller/stores":                    {anySeller, w.StoreDetails()},
		"GET /seller/stores":                     {audience: anySeller},
		"GET " + store:                           {audience: theSeller},
		"PUT " + store:                           {theSeller, w.StoreDetails()},
		"DELETE " + store:                        {audience: theSeller},
		"POST " + store + "/publish":             {audience: theSeller},
		"POST " + store + "/unpublish":           {audience: theSeller},
		"POST " + store + "/close":               {audience: theSeller},
		"POST " + store + "/reopen":              {audience: theSeller},
		"GET " + store + "/commission":           {audience: theSeller},
		"GET " + store + "/dashboard":            {audience: theSeller},
		"GET " + store + "/payment-info":         {audience: theSeller},
		"PUT " + store + "/payment-info":         {theSeller, item.Shop.Merchant},
		"GET " + store + "/products":             {audience: theSeller},
		"POST " + store + "/products":            {theSeller, h.Bread(1)},
		"GET " + product:                         {audience: theSeller},
		"PUT " + product:                         {theSeller, h.Bread(1)},
		"POST " + product + "/retire":            {audience: theSeller},
		"POST " + product + "/stock-adjustments": {theSeller, map[string]int{"delta": 1}},
		"GET " + store + "/orders":               {audience: theSeller},
		"GET " + sale:                            {audience: theSeller},
		"POST " + sale + "/accept":               {audience: theSeller},
		"POST " + sale + "/cancel":               {audience: theSeller},
		"POST " + sale + "/refund":               {audience: theSeller},
		"POST " + store + "/pickups":             {theSeller, map[string]string{"code": order.PickupCode}},

		"PUT " + store + "/stock":                          {theSeller, map[string]any{"items": []api.Count{{ProductID: item.ID, Available: 4}}}},
		"POST " + store + "/invitations":                   {theSeller, map[string]string{"role": "counter"}},
		"GET " + store + "/invitations":                    {audience: theSeller},
		"DELETE " + store + "/invitations/{invitation_id}": {audience: theSeller},
		"GET " + store + "/members":                        {audience: theSeller},
		"PUT " + store + "/members/{account_id}":           {theSeller, map[string]string{"role": "manager"}},
		"DELETE " + store + "/members/{account_id}":        {audience: theSeller},
		"DELETE /seller/members/{account_id}":              {audience: anySeller},
		"POST /seller/memberships":                         {audience: anySeller},
		"DELETE /seller/memberships/{store_id}":            {audience: anySeller},
		"POST /seller/api-keys":                            {theSeller, map[string]any{"name": "Till", "role": "counter", "store_ids": []string{item.Shop.ID}}},
		"GET /seller/api-keys":                             {audience: anySeller},
		"DELETE /seller/api-keys/{key_id}":                 {audience: theSeller},
		"PUT /seller/payment-info":                         {theSeller, api.SharedMerchant(item.Shop.Merchant, item.Shop.ID)},
		"PUT /seller/payout-account":                       {theSeller, api.SharedBankAccount(api.SampleBankAccount, item.Shop.ID)},
		"GET /seller/orders":                               {audience: anySeller},
		"GET /seller/dashboard":                            {audience: anySeller},
		"GET /seller/settlement":                           {audience: anySeller},

		"GET /seller/events":                                {audience: anySeller},
		"GET /seller/webhooks":                              {audience: anySeller},
		"POST /seller/webhooks":                             {theSeller, api.WebhookChoices{URL: receiverURL, StoreIds: []string{item.Shop.ID}}},
		"GET " + webhook:                                    {audience: theSeller},
		"PUT " + webhook:                                    {theSeller, api.WebhookChoices{URL: receiverURL}},
		"DELETE " + webhook:                                 {audience: theSeller},
		"POST " + webhook + "/enable":                       {audience: theSeller},
		"POST " + webhook + "/rotate-secret":                {audience: theSeller},
		"POST " + webhook + "/test":                         {audience: theSeller},
		"POST " + webhook + "/replay-failed":                {audience: theSeller},
		"GET " + webhook + "/deliveries":                    {audience: theSeller},
		"POST " + webhook + "/deliveries/{event_id}/replay": {audience: theSeller},

		"POST /seller/imports":                    {anySeller, api.Raw("external_id,name")},
		"GET /seller/imports/{import_id}":         {audience: anySeller},
		"GET /seller/imports/{import_id}/changes": {audience: anySeller},
		"GET /seller/imports/{import_id}/errors":  {audience: anySeller},
		"POST /seller/imports/{import_id}/apply":  {audience: anySeller},
		"GET /seller/exports/stores.csv":          {audience: anySeller},
		"GET /seller/exports/products.csv":        {audience: anySeller},
		"GET /seller/exports/catalog.xlsx":        {audience: anySeller},
		"POST /seller/branches/changes":           {audience: anySeller},
		"POST /seller/branches/publish":           {audience: anySeller},

		"GET " + store + "/earnings":                            {audience: theSeller},
		"GET " + store + "/statements":                          {audience: theSeller},
		"GET " + store + "/statements/{statement_id}/lines.csv": {audience: theSeller},
		"GET " + store + "/payout-account":                      {audience: theSeller},
		"PUT " + store + "/payout-account":                      {theSeller, api.SampleBankAccount},
		"DELETE " + store + "/payout-account/pending-change":    {audience: theSeller},
		"GET " + store + "/sales-account":                       {audience: theSeller},
		"PUT " + store + "/sales-account":                       {theSeller, map[string]string{"holder": "store"}},

		"POST /orders/{order_id}/complaints":                          {theCustomer, map[string]string{"kind": "quality"}},
		"GET /orders/{order_id}/complaints":                           {audience: theCustomer},
		"POST " + complaint + "/photos":                               {theCustomer, photo},
		"GET " + complaint + "/photos/{number}":                       {audience: theCustomer},
		"POST " + complaint + "/escalate":                             {audience: theCustomer},
		"POST " + complaint + "/resolve":                              {audience: theCustomer},
		"PUT /orders/{order_id}/rating":                               {theCustomer, api.Rating{Stars: 5}},
		"GET /orders/{order_id}/rating":                               {audience: theCustomer},
		"GET " + store + "/complaints":                                {audience: theSeller},
		"POST " + store + "/complaints/{complaint_id}/answer":         {theSeller, map[string]string{"text": "Sorry"}},
		"GET " + store + "/complaints/{complaint_id}/photos/{number}": {audience: theSeller},
		"GET " + store + "/ratings":                                   {audience: theSeller},
		"POST " + product + "/recall":                                 {theSeller, map[string]string{"business_date": order.BusinessDate, "reason": "Glass"}},

		"PUT " + store + "/payment-info/pg-provider":      {theSeller, map[string]string{"pg_provider": "TOSSPAYMENTS"}},
		"PUT " + product + "/image":                       {theSeller, photo},
		"DELETE " + product + "/image":                    {audience: theSeller},
		"POST " + store + "/images":                       {theSeller, photo},
		"POST " + store + "/images/{image_id}/main":       {audience: theSeller},
		"DELETE " + store + "/images/{image_id}":          {audience: theSeller},
		"GET " + store + "/products/{product_id}/candles": {audience: theSeller},
		"GET " + store + "/products/{product_id}/demand":  {audience: theSeller},
		"GET " + store + "/products/{product_id}/outlook": {audience: theSeller},
		"GET " + store + "/settlement":                    {audience: theSeller},
		"GET " + store + "/settlement.csv":                {audience: theSeller},
		"GET " + store + "/weekly-revenue":                {audience: theSeller},
		"GET " + store + "/weekly-revenue.csv":            {audience: theSeller},
	}
}

// The routes of theSeller that staff may use, by what follows the store's path. A route that is in neither is the owner's alone.
var (
	forCounter = []string{
		"GET ", "GET /dashboard", "GET /products", "GET /products/{product_id}", "POST /products/{product_id}/stock-adjustments", "PUT /stock",
		"GET /orders", "GET /orders/{order_id}", "POST /orders/{order_id}/accept", "POST /pickups",
	}
	forManager = append([]string{
		"PUT ", "POST /publish", "POST /unpublish", "POST /close", "POST /reopen", "GET /commission",
		"POST /images", "POST /images/{image_id}/main", "DELETE /images/{image_id}",
		"POST /products", "PUT /products/{product_id}", "POST /products/{product_id}/retire", "POST /products/{product_id}/recall",
		"PUT /products/{product_id}/image", "DELETE /products/{product_id}/image",
		"POST /orders/{order_id}/cancel", "POST /orders/{order_id}/refund",
		"GET /complaints", "POST /complaints/{complaint_id}/answer", "GET /complaints/{complaint_id}/photos/{number}", "GET /ratings",
		"GET /products/{product_id}/candles", "GET /products/{product_id}/demand", "GET /products/{product_id}/outlook",
		"GET /settlement", "GET /settlement.csv", "GET /weekly-revenue", "GET /weekly-revenue.csv",
	}, forCounter...)
)

func ruleOf(e endpoint, rules map[string]rule) (rule, bool) {
	switch {
	case strings.HasPrefix(e.path, "/api/ops/"):
		return rule{audience: operators}, true
	case slices.Contains([]string{"/health", "/livez", "/readyz", "/metrics"}, e.path), strings.HasPrefix(e.path, "/.well-known/"):
		return rule{audience: anyone}, true
	}
	found, ok := rules[e.method+" "+strings.TrimPrefix(e.path, "/api/v1")]
	return found, ok
}
