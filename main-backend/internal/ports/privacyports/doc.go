// Package privacyports lists what the privacy context needs from outside.
package privacyports

//go:generate go tool mockgen -write_command_comment=false -write_source_comment=false -destination=privacymocks/mocks.go -package=privacymocks . Balances,Consents,Disputes,Documents,Exporter,OperatorLog,OrderFormat,Outbox,PaymentBackend,PendingErasures,PersonalData,SealedRecords
