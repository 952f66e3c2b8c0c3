package notice

import (
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/complaint"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
)

// RecallWarnings returns one for each line that a change has recalled.
func RecallWarnings(state, before order.State, incidents store.Incidents, now time.Time) (warnings []Notice) {
	for i, line := range state.Lines {
		if recall, _ := incidents.RecallOf(line.ProductID); line.Recalled && !before.Lines[i].Recalled {
			warnings = append(warnings, Notice{
				AccountID: state.CustomerID, Kind: ProductRecalled, At: now, ByMail: true, StoreID: state.Day.StoreID, StoreName: state.StoreName,
				OrderID: state.ID, ProductID: line.ProductID, Item: line.Name, Amount: state.Refund.Total, Reason: order.ProductRecalled, Note: recall.Reason,
			})
		}
	}
	return warnings
}

// ForComplaint returns the notices for a complaint's new status. They have none of its text, which is erased with the customer.
func ForComplaint(state complaint.State, about order.State, sellerID uuid.UUID, now time.Time) (notices []Notice) {
	tell := func(accountID uuid.UUID, kind Kind, byMail bool) {
		notices = append(notices, Notice{
			AccountID: accountID, Kind: kind, At: now, ByMail: byMail, StoreID: about.Day.StoreID, StoreName: about.StoreName, OrderID: about.ID,
			Item: about.Lines[0].Name, MoreItems: len(about.Lines) - 1, Amount: state.Refunded,
		})
	}
	switch state.Status {
	case complaint.Open:
		tell(sellerID, StoreComplaintOpened, true)
	case complaint.Answered:
		tell(about.CustomerID, ComplaintAnswered, true)
	case complaint.Escalated:
		tell(about.CustomerID, ComplaintEscalated, false)
		tell(sellerID, StoreComplaintEscalated, false)
	case complaint.Closed:
		if state.Outcome != complaint.Resolved {
			tell(about.CustomerID, ComplaintDecided, true)
		}
		if state.Outcome == complaint.Upheld {
			tell(sellerID, StoreComplaintUpheld, true)
		} else {
			tell(sellerID, StoreComplaintClosed, false)
		}
	}
	return notices
}

// OfStanding returns what a seller is told of a suspension or a review, if anything.
func OfStanding(before, after store.State) (Notice, bool) {
	switch review := after.Review; {
	case after.Status == store.Suspended && before.Status != store.Suspended:
		return Notice{Kind: StoreSuspended, Note: after.Suspension.Reason}, true
	case after.Status != store.Suspended && before.Status == store.Suspended:
		return Notice{Kind: StoreSuspensionLifted}, true
	case review.Status == store.ReviewApproved:
		return Notice{Kind: StoreApproved}, true
	case review.Status == store.ReviewRejected:
		return Notice{Kind: StoreRejected, Note: review.Rejection}, true
	case review.Status != store.ReviewPending:
		return Notice{}, false
	case review.Cause == store.NewStore || review.Cause == store.ChangedIdentity:
		return Notice{Kind: StoreInReview}, true
	}
	return Notice{Kind: StoreLinked}, true
}
