package main

import (
	"cmp"
	"fmt"
	"slices"
)

const (
	grownStores = 20_000
	// fewPages is the least that a baseline counts as. Below it, one more level in an index would double a reading.
	fewPages = 4
)

// reading is what one route or job has read: PostgreSQL's pages, and MongoDB's keys and documents.
type reading struct {
	what  string
	pages float64
}

// grow measures the two sizes one after the other. Counts, unlike times, do not depend on the moment.
func grow(l *lab) (results []result) {
	measure := func(stores int) (routes, jobs []reading) {
		m := growMarket(l, stores)
		defer l.discardStacks() // Filling it is no use of memory by the services.
		defer m.close()
		return m.readRoutes(), m.runJobs()
	}
	smallRoutes, smallJobs := measure(grownStores / 10)
	largeRoutes, largeJobs := measure(grownStores)
	return slices.Concat(
		compare("GET routes and filters", "pages", largeRoutes, smallRoutes),
		compare("jobs, for each due row", "pages", largeJobs, smallJobs))
}

// compare returns the one that has grown most, and any other that has more than doubled.
func compare(kind, unit string, large, small []reading) []result {
	all := make([]result, len(large))
	for i := range large {
		all[i] = result{large[i].what, unit, large[i].pages, max(fewPages, small[i].pages), atMost(2)}
		progress("%8s %8s  %s", number(large[i].pages), number(small[i].pages), large[i].what)
	}
	slices.SortStableFunc(all, func(a, b result) int { return cmp.Compare(b.ours/b.baseline, a.ours/a.baseline) })
	all[0].what = fmt.Sprintf("Of %d %s, the most: %s", len(all), kind, all[0].what)
	return append(all[:1], slices.DeleteFunc(all[1:], result.met)...)
}
