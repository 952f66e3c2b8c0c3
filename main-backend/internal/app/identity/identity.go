// Package identity knows who people are: their accounts, profiles and logins.
//
// Anyone may:
//   - sign in and out: [SignIn.Begin], [SignIn.NoteName], [SignIn.Complete], [SignIn.Refresh], [SignIn.Logout], [SignIn.CheckLogin]
//   - sign in to a listed app: [Apps.Check], [Apps.Begin], [Apps.Exchange], [Apps.Refresh]
//   - follow a link that confirms an e-mail address: [Accounts.ConfirmEmail]
//
// A customer or a seller may:
//   - have their login checked: [SignIn.Authenticate]
//   - see where they are signed in, and sign out there: [Logins.List], [Logins.End]
//   - change their account: [Accounts.SetLanguage], [Accounts.ProposeEmail]
//
// A customer may also read and replace their profile: [Accounts.Profile], [Accounts.SetProfile].
//
// An operator may:
//   - have their token checked: [Operators.Authenticate]
//   - as an administrator, add and revoke others: [Operators.Add], [Operators.Revoke], [Operators.List]
//   - keep a customer from ordering: [Blocks.Block], [Blocks.Unblock]
package identity

// App holds the use cases.
type App struct {
	Accounts  *Accounts
	SignIn    *SignIn
	Apps      *Apps
	Logins    *Logins
	Unlinker  *Unlinker
	Operators *Operators
	Blocks    *Blocks
}
