// Package refunds pays back what main-backend says is owed. [Sender] takes each refund to PortOne.
//
// main-backend may request a refund, and have notes erased: [Requests.Request], [Notes.Forget].
//
// An operator may deal with a refund that has failed: [Requests.List], [Requests.Get], [Requests.Retry], [Requests.TakeOver], [Requests.Settle].
package refunds
