package finance

import (
	"hash/maphash"
	"slices"
)

// idSet remembers a month's payments in 8 bytes each, by their hashes. A map would take four times as much.
type idSet struct {
	seed maphash.Seed
	// Each bucket is sorted, and short enough to insert into.
	buckets [1024][]uint64
}

func newIDSet() *idSet { return &idSet{seed: maphash.MakeSeed()} }

func (s *idSet) has(id string) bool {
	hash, bucket := s.place(id)
	_, found := slices.BinarySearch(*bucket, hash)
	return found
}

func (s *idSet) add(id string) {
	hash, bucket := s.place(id)
	at, _ := slices.BinarySearch(*bucket, hash)
	*bucket = slices.Insert(*bucket, at, hash)
}

func (s *idSet) place(id string) (hash uint64, bucket *[]uint64) {
	hash = maphash.String(s.seed, id)
	return hash, &s.buckets[hash%uint64(len(s.buckets))]
}
