// Package staffports lists what the staff context needs from outside.
package staffports

//go:generate go tool mockgen -write_command_comment=false -write_source_comment=false -destination=staffmocks/mocks.go -package=staffmocks . Invitations,Keys,Members,Notices
