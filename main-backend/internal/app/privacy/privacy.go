// Package privacy asks for people's consent, lets them leave, and erases their personal data. Each context erases its own part of that.
//
// Anyone may read the terms and the privacy notice, which an administrator publishes: [Documents.Current], [Documents.Get], [Documents.Publish].
//
// A customer or a seller may agree to them: [Consents.Get], [Consents.Give].
//
// A customer or a seller may leave, and come back within the grace period: [Withdrawal.Withdraw], [Withdrawal.Cancel].
//
// A store's owner may remove it if it has never traded: [Drafts.Remove].
//
// A login provider may report that a person has ended their link: [Withdrawal.FollowProvider], [Withdrawal.FollowProviderAt].
package privacy

// App holds the use cases.
type App struct {
	Documents  *Documents
	Consents   *Consents
	Withdrawal *Withdrawal
	Drafts     *Drafts
	Erasure    *Erasure
}
