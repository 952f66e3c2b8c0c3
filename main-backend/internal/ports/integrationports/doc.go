// Package integrationports lists what the integration context needs from outside.
package integrationports

//go:generate go tool mockgen -write_command_comment=false -write_source_comment=false -destination=integrationmocks/mocks.go -package=integrationmocks . Deliveries,Endpoints,Events,Leases,Owners,Secrets,Sender
