// Package financeports lists what the finance context needs from outside.
package financeports

//go:generate go tool mockgen -write_command_comment=false -write_source_comment=false -destination=financemocks/mocks.go -package=financemocks . Accounts,AuditRecords,AuditRuns,Books,Journal,JournalImport,Lines,Months,OperatorAlerts,Payouts,Reports,Sellers,Statements,Subscriber,Transfers
