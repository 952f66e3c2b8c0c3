// Package payouts pays the stores that sell on the marketplace's account, through PortOne's partner service.
// main-backend decides what is owed, and keeps each payout's state.
//
// A store's owner may:
//   - say where it is paid: [Accounts.Put], [Accounts.PutAll], [Accounts.Get], [Accounts.CancelChange]
//   - choose the account that it sells on: [Accounts.Choice], [Accounts.Choose]
//
// main-backend may make and follow transfers: [Transfers.Check], [Transfers.Send], [Transfers.Find], [Transfers.List].
// It may also ask whether stores share an account: [Accounts.SharedWith].
package payouts
