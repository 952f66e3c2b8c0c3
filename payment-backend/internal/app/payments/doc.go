// Package payments knows what PortOne has charged. Every change to a payment goes through [Updater].
//
// Anyone may ask what a store's gateway takes, and what became of a payment: [Checkout.Provider], [Checkout.Outcome].
//
// A customer may pay for their own order: [Checkout.Begin], [Capture.Confirm].
//
// PortOne may report a change, in a signed webhook: [Capture.HandleWebhook].
//
// An operator may:
//   - close a charge that PortOne cannot be asked about: [Capture.ListUnconfirmed], [Capture.CloseUnconfirmed]
//   - repair what a restore has lost: [Recovery.Recover], [Recovery.Decide]
//
// main-backend may read the books for its audit: [Books.Stores], [Books.Listed], [Books.Changed], [Books.Named].
package payments
