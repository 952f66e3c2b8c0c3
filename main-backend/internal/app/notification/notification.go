// Package notification tells people what has happened: in their inbox, on an open stream, and by mail.
// [Notifier] subscribes to the other contexts, and queues each notice in the transaction that causes it.
//
// A customer or a seller may:
//   - read their notices: [Inbox.List], [Inbox.MarkRead], [Inbox.MarkAllRead]
//   - get them live: [Streams.Open]
package notification

// App holds the use cases.
type App struct {
	Inbox     *Inbox
	Streams   *Streams
	Followers *Followers
	Mail      *Mail
}
