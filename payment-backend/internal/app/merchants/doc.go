// Package merchants keeps the PortOne accounts of the stores and of the marketplace.
//
// A store's owner may set its payment info, if main-backend's policy says so: [PaymentInfo.Put], [PaymentInfo.Share], [PaymentInfo.NameProvider], [PaymentInfo.Get].
//
// An operator may set the marketplace's: [PaymentInfo.PutMarketplace], [PaymentInfo.Marketplace].
//
// main-backend may ask whether a store can be paid, and say that it has left: [PaymentInfo.Configured], [PaymentInfo.Withdraw].
package merchants
