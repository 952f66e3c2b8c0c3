// Package supportports lists what the support context needs from outside.
package supportports

//go:generate go tool mockgen -write_command_comment=false -write_source_comment=false -destination=supportmocks/mocks.go -package=supportmocks . Complaints,Parties,Quality,Ratings
