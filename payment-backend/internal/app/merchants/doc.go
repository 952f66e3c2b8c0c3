// Package merchants keeps the stores' PortOne accounts.
//
// A store's owner may set its payment info, if main-backend's policy says so: [PaymentInfo.Put], [PaymentInfo.NameProvider], [PaymentInfo.Get].
//
// main-backend may ask whether a store can be paid, and say that it has left: [PaymentInfo.Configured], [PaymentInfo.Withdraw].
package merchants
