// Package money gives amounts a type, so that the compiler keeps them apart from units, percents and versions.
package money

// KRW is an amount in Korean won, which has no smaller unit.
type KRW int64

// Times returns the price of so many units.
func (k KRW) Times(units int) KRW { return k * KRW(units) }

// Percent returns that part of the amount, rounded down.
func (k KRW) Percent(percent int) KRW { return k * KRW(percent) / 100 }

// VAT returns the tax within a price that includes it: an eleventh, rounded to the nearest won.
func (k KRW) VAT() KRW { return (k + 5) / 11 }
