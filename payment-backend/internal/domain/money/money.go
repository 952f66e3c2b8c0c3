// Package money gives amounts a type, so that the compiler keeps them apart from counts and sequence numbers.
package money

// KRW is an amount in Korean won, which has no smaller unit. A charge in another currency keeps PortOne's figure, and is only ever refunded.
type KRW int64
