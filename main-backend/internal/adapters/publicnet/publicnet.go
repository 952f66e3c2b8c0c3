// Package publicnet connects to addresses that users have chosen, and never into the marketplace's own network.
package publicnet

import (
	"errors"
	"net"
	"net/netip"
	"syscall"
	"time"

	"lastcall/main-backend/internal/domain/webhook"
)

// ErrAddressRefused is in the error of a connection that was not allowed.
var ErrAddressRefused = errors.New("the address is not public")

// Dialer checks each address after its name has been looked up, and before it connects. Use it without a proxy, which would hide the address.
func Dialer(allowed webhook.Destinations, timeout time.Duration) *net.Dialer {
	return &net.Dialer{Timeout: timeout, Control: func(_, address string, _ syscall.RawConn) error {
		if to, err := netip.ParseAddrPort(address); err != nil || !allowed.Allow(to) {
			return ErrAddressRefused
		}
		return nil
	}}
}
