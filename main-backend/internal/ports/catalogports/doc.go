// Package catalogports lists what the catalog context needs from outside.
package catalogports

//go:generate go tool mockgen -write_command_comment=false -write_source_comment=false -destination=catalogmocks/mocks.go -package=catalogmocks . Commissions,Consents,Counts,Days,Favourites,ImageFiles,ImageRemovals,ImageRenderer,Offers,OpenOrders,Oversight,PaymentInfo,Products,RecentSearches,StockEvents,StockGate,StoreErasure,StoreRatings,Storefronts,Stores,Subscriber,TaxRecords,ViewCounter
