package chaos

import (
	"context"
	"slices"
	"time"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
	"lastcall/deploy/test/e2e/payback"
)

func lineOf(line mainapi.OrderLine) payback.Line {
	return payback.Line{ProductID: line.ProductID, Total: line.UnitPrice * int64(line.Quantity)}
}

// recall lets buyers go on ordering the product until it is confirmed.
func (m *market) recall(ctx context.Context, s *shop) error {
	if s.recalledOn.Load() != nil || m.onRelease.Load() {
		return nil
	}
	err := m.insistAt(ctx, s, func(ctx context.Context) error { return s.seller.Recall(ctx, s.id, s.doomed, m.today(), "glass") })
	s.recalledOn.Store(new(m.today()))
	return err
}

// refundAmount names the last line, which may be the doomed one, or none.
func (j *journey) refundAmount(ctx context.Context) error {
	lines, request := j.tale.placed.Lines, api.RefundRequest{Amount: 1 + j.dice.Int64N(goodwill)}
	line := lineOf(lines[len(lines)-1])
	if j.chance(60) {
		request.ProductID = line.ProductID
	}
	_, err := j.change(ctx, func(ctx context.Context) (api.Order, error) {
		return j.keyed(j.shop.seller, "amount").RefundUnits(ctx, j.shop.id, j.tale.placed.ID, request)
	})
	if err == nil && request.ProductID == "" {
		j.tale.money.RefundAmount(request.Amount)
	} else if err == nil {
		j.tale.money.RefundOnLine(line, request.Amount)
	}
	return err
}

// complain follows a pickup. Most shops answer, some with a small refund, and half of their customers then go to the operators.
func (j *journey) complain(ctx context.Context) error {
	if err := j.collect(ctx, j.redeem); err != nil || !slices.Contains(j.tale.heard, api.Completed) {
		return err
	}
	var complaint api.Complaint
	err := j.insist(ctx, func(ctx context.Context) (err error) {
		complaint, err = j.keyed(j.customer, "complaint").Complain(ctx, j.tale.placed.ID, "quality", "stale")
		return err
	})
	if j.tale.complained = err == nil; err != nil {
		return err
	}
	if j.plan.Scenario == Trade && j.chance(10) {
		j.mu.Lock()
		defer j.mu.Unlock()
		j.unanswered = append(j.unanswered, ignoredComplaint{journey: j, id: complaint.ID, noon: j.lastNoon})
		return nil
	}
	if j.tale.answered = true; j.chance(50) {
		err = unlessConflict(j.refundAmount(ctx))
	}
	step := func(do func(context.Context) (api.Complaint, error)) {
		if err == nil {
			err = j.insist(ctx, func(ctx context.Context) error {
				_, err := do(ctx)
				return err
			})
		}
	}
	step(func(ctx context.Context) (api.Complaint, error) { return j.shop.seller.Answer(ctx, complaint, "sorry") })
	if j.chance(50) {
		step(func(ctx context.Context) (api.Complaint, error) { return j.customer.Resolve(ctx, complaint) })
		return err
	}
	if step(func(ctx context.Context) (api.Complaint, error) { return j.customer.Escalate(ctx, complaint, "no") }); err != nil {
		return err
	}
	return j.decide(ctx, complaint.ID)
}

func (j *journey) decide(ctx context.Context, complaintID string) error {
	amount := 1 + j.dice.Int64N(2*goodwill)
	decision := api.Decision{Outcome: "upheld", Reply: "sorry", Refund: api.RefundScope{Amount: amount}}
	j.tale.decided = true
	if j.tale.money.RefundAmount(amount); j.chance(50) {
		decision.BorneBy, j.tale.covered = "marketplace", amount
	}
	return j.insist(ctx, func(ctx context.Context) error {
		_, err := j.keyed(j.operator, "decision").Decide(ctx, complaintID, decision)
		return err
	})
}

// ignoredComplaint stays open through the nights. noon is that of the day on which it was made.
type ignoredComplaint struct {
	*journey
	id   string
	noon time.Time
}

// decideIgnored leaves one open if it is over a day old and has not reached the operators' queue by itself.
func (m *market) decideIgnored(ctx context.Context) error {
	if len(m.unanswered) == 0 {
		return nil
	}
	queue, err := api.All[api.SupportComplaint](ctx, m.operator, m.operator.Ops("/complaints?status=escalated"))
	if err != nil {
		return err
	}
	var left []ignoredComplaint
	for _, c := range m.unanswered {
		queued := slices.ContainsFunc(queue, func(listed api.SupportComplaint) bool { return listed.ID == c.id })
		if !queued && m.lastNoon.Sub(c.noon) > day {
			left = append(left, c)
		} else if err := c.decide(ctx, c.id); err != nil {
			return err
		}
	}
	m.unanswered = left
	return nil
}

// checkAfterSale is about the order's complaint and its recalled line.
func (c *checker) checkAfterSale(t *tale, order api.Order) {
	c.require(!order.ComplaintOpen, "complaint_left_open", "order %s", order.ID)
	c.noticesBetween(t, order, "complaint_answered", oneIf(t.answered), oneIf(t.answered))
	c.noticesBetween(t, order, "complaint_decided", oneIf(t.decided), oneIf(t.decided))
	recalled := slices.ContainsFunc(t.placed.Lines, func(line mainapi.OrderLine) bool { return c.told.recalled[t.on(line.ProductID)] })
	c.noticesBetween(t, order, "product_recalled", oneIf(recalled && sold(order.Status)), oneIf(recalled))
}
