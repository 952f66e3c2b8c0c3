// Package notificationports lists what the notification context needs from outside.
package notificationports

//go:generate go tool mockgen -write_command_comment=false -write_source_comment=false -destination=notificationmocks/mocks.go -package=notificationmocks . Consents,Devices,Inbox,Mailer,Mails,Notices,OfferAlerts,Pusher,Pushes,Reminders,Switches
