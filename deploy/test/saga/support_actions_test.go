package saga

import (
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func (s *system) drawAmount() int64 {
	return rapid.SampledFrom([]int64{unitPrice / 2, 1, 1000, unitPrice, 10_000, total - 1000, total}).Draw(s.t, "amount")
}

func (s *system) refundAmount() {
	s.runMainJobs()
	amount, namesLine, bySeller := s.drawAmount(), rapid.Bool().Draw(s.t, "names the line"), rapid.Bool().Draw(s.t, "by the seller")
	covered := !bySeller && rapid.Bool().Draw(s.t, "covered")
	if s.accepted(s.main.RefundAmount(s.t.Context(), amount, namesLine, bySeller, covered)) {
		s.noteAmount(amount, namesLine, covered)
		s.needsOperator = s.needsOperator && !bySeller
	}
}

func (s *system) noteAmount(amount int64, namesLine, covered bool) {
	if namesLine {
		s.onTheLine += amount
	} else {
		s.onTheOrder += amount
	}
	if covered {
		s.covered += amount
	}
	if amount > 0 && s.main.Order().Status == "cancelled" { // An amount puts no unit on sale.
		s.unitsGone = ordered
	}
}

// recall is of the order's only line, so whatever is charged goes back.
func (s *system) recall() {
	s.main.Recall()
	s.recalled, s.wholeOrder = true, true
}

func (s *system) complain() {
	s.runMainJobs()
	if kind := rapid.SampledFrom([]string{"quality", "store_closed"}).Draw(s.t, "kind"); s.accepted(s.main.Complain(s.t.Context(), kind)) {
		require.False(s.t, s.needsOperator, "an order has two open complaints")
		s.complaint, s.needsOperator = kind, true
	}
}

func (s *system) followComplaint() {
	s.runMainJobs()
	switch step := rapid.SampledFrom([]string{"upheld", "rejected", "answer", "escalate"}).Draw(s.t, "step"); {
	case step == "answer":
		s.needsOperator = !s.accepted(s.main.AnswerComplaint(s.t.Context())) && s.needsOperator
	case step == "escalate":
		s.needsOperator = s.accepted(s.main.EscalateComplaint(s.t.Context())) || s.needsOperator
	case step == "upheld" && s.complaint == "store_closed":
		if s.decide(step, 0, false) {
			s.wholeOrder = true
			require.Contains(s.t, []string{"cancelled", "completed"}, string(s.main.Order().Status), "whoever found the store closed is no no-show")
		}
	default:
		s.decide(step, s.drawAmount()*int64(rapid.IntRange(0, 1).Draw(s.t, "with a refund")), rapid.Bool().Draw(s.t, "covered"))
	}
}

func (s *system) decide(outcome string, amount int64, covered bool) bool {
	decided := s.accepted(s.main.DecideComplaint(s.t.Context(), outcome, amount, covered))
	if decided {
		s.noteAmount(amount, false, covered)
		s.needsOperator = false
	}
	return decided
}
