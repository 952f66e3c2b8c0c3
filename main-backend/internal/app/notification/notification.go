// Package notification tells people what has happened: in their inbox, on an open stream, by push and by mail.
// [Notifier] subscribes to the other contexts, and queues each notice in the transaction that causes it.
//
// A customer or a seller may:
//   - read their notices: [Inbox.List], [Inbox.MarkRead], [Inbox.MarkAllRead]
//   - get them live: [Streams.Open]
//   - have them pushed: [Devices.Register], [Devices.List], [Devices.Remove]
//   - choose which are pushed and mailed: [Preferences.Get], [Preferences.Switch]
//
// A customer may agree to adverts, or take that back: [Preferences.Decide].
// Whoever has an advert mail may stop them: [Preferences.StopAdverts].
package notification

// App holds the use cases.
type App struct {
	Inbox       *Inbox
	Streams     *Streams
	Followers   *Followers
	Mail        *Mail
	Devices     *Devices
	Preferences *Preferences
	Push        *Push
	Reminders   *Reminders
}
