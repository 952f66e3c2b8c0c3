// Package catalog is what is on sale: stores, their business days, products, stock and images.
//
// Anyone may look at published stores: [Browsing.Search], [Browsing.Storefront], [Images.Get].
//
// A customer may:
//   - follow stores: [Browsing.Follow], [Browsing.Unfollow], [Browsing.Followed]
//   - keep their searches: [Browsing.RecentSearches], [Browsing.ForgetSearch]
//
// A seller may open stores: [Stores.Create], [Stores.List]. A store's owner and staff may, as their role allows:
//   - set it up: [Stores.Get], [Stores.Edit], [Stores.Publish], [Stores.Unpublish]
//   - stop and resume the day's sales: [Stores.CloseEarly], [Stores.Reopen]
//   - list food: [Products.Create], [Products.Edit], [Products.Retire], [Products.Get], [Products.List]
//   - correct the stock: [Products.AdjustStock], [Counting.Set]
//   - take food back, as an operator may too: [Products.Recall]
//   - show photos: [Images.Add], [Images.Feature], [Images.Remove], [Images.SetOfProduct], [Images.RemoveOfProduct]
//   - see what the marketplace takes: [Commission.Of]
//
// An operator may:
//   - list and suspend stores: [Stores.ListAll], [Stores.Suspend], [Stores.LiftSuspension]
//   - review them: [Stores.Approve], [Stores.Reject]
//   - set the commission: [Commission.Usual], [Commission.SetUsual], [Commission.Override]
//
// payment-backend may ask what a seller is allowed to do at a store, and report on its secret: [Stores.Authorize], [Stores.AuthorizeAll], [Stores.NoteSecret].
package catalog

// App holds the use cases.
type App struct {
	Stores     *Stores
	Products   *Products
	Counting   *Counting
	Images     *Images
	Browsing   *Browsing
	Commission *Commission
}
