// Package bulkports lists what the bulk context needs from outside.
package bulkports

//go:generate go tool mockgen -write_command_comment=false -write_source_comment=false -destination=bulkmocks/mocks.go -package=bulkmocks . Files,Imports
