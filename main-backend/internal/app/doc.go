// Package app holds main-backend's use cases, with one package for each part of the business.
// Imports between them go one way:
//
//	identity ← catalog ← ordering ← notification, finance, insights, integration ← privacy
//
// For the other way, a context declares a narrow port, and a later context implements it.
//
// Each context has an App, whose fields hold its use cases. A use case takes an [access.Actor], and checks a permission
// before it does anything else. A method that takes only a context is scheduled work.
//
// This package itself has the one routine that the contexts share: [Once], for writes with an idempotency key.
package app
