package payback

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWhatMustComeBackOfThreeUnits(t *testing.T) {
	const unit, charge = 6930, 20790
	refund := func(s *Story) { s.RefundOnLine(Line{Total: 99 * unit}, unit) }
	fail := func(s *Story) { s.Fail(charge) }
	settle := func(s *Story) { s.Settle(6000) }
	console := func(amount, throughAPI int64) func(*Story) {
		return func(s *Story) { s.RefundInConsole(amount, throughAPI) }
	}
	for name, c := range map[string]struct {
		deeds []func(*Story)
		due   int64
	}{
		"nothing happened":                      {nil, 0},
		"a console refund adds":                 {[]func(*Story){console(1000, 0), refund}, 7930},
		"also before a failure":                 {[]func(*Story){refund, console(1000, 0), fail}, 7930},
		"after a failure it pays":               {[]func(*Story){refund, fail, console(1000, 0)}, 6930},
		"only what failed":                      {[]func(*Story){refund, fail, refund, console(8000, 0)}, 14930},
		"only once":                             {[]func(*Story){refund, fail, console(unit, 0), console(1000, 0)}, 7930},
		"not what a retry has paid":             {[]func(*Story){refund, fail, console(1000, unit)}, 7930},
		"not what was paid by hand":             {[]func(*Story){refund, fail, settle, console(1000, 0)}, 7000},
		"never more than the charge comes back": {[]func(*Story){console(1000, 0), (*Story).RefundAll}, charge},
	} {
		var story Story
		for _, deed := range c.deeds {
			deed(&story)
		}
		assert.Equal(t, c.due, story.Due(charge), name)
	}
}

func TestARecallPaysOnlyWhatIsLeftOfItsLine(t *testing.T) {
	var story Story
	bread := Line{ProductID: "bread", Total: 6000}
	story.RefundOnLine(bread, 2500)
	story.RefundAmount(100)
	story.Recall(bread)
	story.Recall(bread)
	assert.EqualValues(t, 6100, story.Due(9000))
}
