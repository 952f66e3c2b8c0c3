// Package insightsports lists what the insights context needs from outside.
package insightsports

//go:generate go tool mockgen -write_command_comment=false -write_source_comment=false -destination=insightsmocks/mocks.go -package=insightsmocks . CandleRepository,Charts,Checkpoints,CollectorLosses,OperatorAlerts,TickCollector,TickFailures,TickStreams,Verifier
