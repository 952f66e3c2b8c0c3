// Package staff lets other people, and other systems, work at an owner's stores.
//
// A store's owner may:
//   - invite people: [Invitations.Create], [Invitations.List], [Invitations.Withdraw]
//   - see to those who have joined: [Members.List], [Members.SetRole], [Members.Remove], [Members.RemoveEverywhere]
//   - give systems a key: [Keys.Create], [Keys.List], [Keys.Revoke]
//
// A seller may join stores and leave them: [Invitations.Accept], [Members.Leave].
//
// Anyone may have a key checked: [Keys.Authenticate].
package staff

// App holds the use cases.
type App struct {
	Invitations *Invitations
	Members     *Members
	Keys        *Keys
}
