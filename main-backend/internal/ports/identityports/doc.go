// Package identityports lists what the identity context needs from outside.
package identityports

//go:generate go tool mockgen -write_command_comment=false -write_source_comment=false -destination=identitymocks/mocks.go -package=identitymocks . AccessTokens,AccountErasure,Accounts,AppCodes,Blocks,Confirmations,ContactLog,Customers,Eraser,IdentityProviders,Logins,Operators,Profiles,Unlinks
