// Package integration tells a store's other systems what has happened: by a feed that they read, and by webhooks.
// [Recorder] subscribes to the other contexts, and writes each event in the transaction that causes it.
//
// Whoever works at a store, and an API key, may read its events: [Feed.Read].
//
// An owner may:
//   - say where events are sent: [Endpoints.Create], [Endpoints.List], [Endpoints.Get], [Endpoints.Change], [Endpoints.Delete]
//   - look after an endpoint: [Endpoints.RotateSecret], [Endpoints.Enable]
//   - see and repeat what is sent: [Deliveries.List], [Deliveries.SendTest], [Deliveries.Replay], [Deliveries.ReplayFailed]
package integration

// App holds the use cases.
type App struct {
	Feed       *Feed
	Endpoints  *Endpoints
	Deliveries *Deliveries
	Dispatcher *Dispatcher
}
