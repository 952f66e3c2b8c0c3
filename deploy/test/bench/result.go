package main

import (
	"fmt"
	"os"
	"slices"
	"text/tabwriter"
	"time"
)

const runs = 3

// side is one way of doing a row's work. Each call of measure is one run.
type side struct {
	name    string
	measure func() float64
}

// inTurn runs the sides one after another, three times over, and returns the median of each.
func inTurn(unit string, sides ...side) []float64 {
	figures := make([][]float64, len(sides))
	for run := range runs {
		for i, s := range sides {
			figures[i] = append(figures[i], s.measure())
			progress("run %d, %s: %s %s", run+1, s.name, number(figures[i][run]), unit)
		}
	}
	medians := make([]float64, len(sides))
	for i := range sides {
		medians[i] = percentile(figures[i], 50)
	}
	return medians
}

func percentile(values []float64, percent int) float64 {
	return slices.Sorted(slices.Values(values))[(len(values)*percent+99)/100-1]
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

type target struct {
	bound  float64
	atMost bool
}

func atLeast(bound float64) target { return target{bound: bound} }
func atMost(bound float64) target  { return target{bound: bound, atMost: true} }

func (t target) String() string {
	if t.atMost {
		return fmt.Sprint("<= ", t.bound)
	}
	return fmt.Sprint(">= ", t.bound)
}

// result is held to its target by the ratio to its baseline, or by itself if it has none.
type result struct {
	what, unit     string
	ours, baseline float64
	target         target
}

func (r result) met() bool {
	judged := r.ours
	if r.baseline != 0 {
		judged /= r.baseline
	}
	if r.target.atMost {
		return judged <= r.target.bound
	}
	return judged >= r.target.bound
}

func printResults(results []result) {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\n\tours\tbaseline\tunit\tratio\ttarget\t")
	met := 0
	for _, r := range results {
		baseline, ratio, verdict := "", "", "MISSED"
		if r.baseline != 0 {
			baseline, ratio = number(r.baseline), number(r.ours/r.baseline)
		}
		if r.met() {
			met, verdict = met+1, "met"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\t%s\n", r.what, number(r.ours), baseline, r.unit, ratio, r.target, verdict)
	}
	table.Flush()
	fmt.Printf("%d of %d targets met\n", met, len(results))
}

func number(value float64) string {
	if value >= 100 {
		return fmt.Sprintf("%.0f", value)
	}
	return fmt.Sprintf("%.3g", value)
}

func progress(format string, args ...any) { fmt.Printf("      "+format+"\n", args...) }
