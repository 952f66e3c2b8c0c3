// Package orderingports lists what the ordering context needs from outside.
package orderingports

//go:generate go tool mockgen -write_command_comment=false -write_source_comment=false -destination=orderingmocks/mocks.go -package=orderingmocks . Archivable,Archive,Branches,DueOrders,Installation,Ledger,LimitedRefunds,LostCharges,OperatorAlerts,OrderErasure,Orders,Outbox,PaymentBackend,RefundPayers,RefusalCounter,Staff,Subscriber,UnnumberedOrders,UntalliedOrders,WaitingLists
