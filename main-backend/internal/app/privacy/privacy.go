// Package privacy asks for people's consent, lets them leave, and erases their personal data. Each context erases its own part of that.
//
// Anyone may read the terms and the privacy notice, which an administrator publishes: [Documents.Current], [Documents.Get], [Documents.Publish].
//
// A customer or a seller may agree to them: [Consents.Get], [Consents.Give].
//
// They may get a copy of what is stored about them: [Export.Get].
//
// A customer or a seller may leave, and come back within the grace period: [Withdrawal.Withdraw], [Withdrawal.Cancel].
//
// A store's owner may remove it if it has never traded: [Drafts.Remove].
//
// An administrator may read what the law says to keep of an erased customer: [SealedRecords.Open].
//
// A login provider may report that a person has ended their link: [Withdrawal.FollowProvider], [Withdrawal.FollowProviderAt].
package privacy

// App holds the use cases.
type App struct {
	Documents  *Documents
	Consents   *Consents
	Export     *Export
	Withdrawal *Withdrawal
	Drafts     *Drafts
	Erasure    *Erasure
	Sealed     *SealedRecords
}
