package notice

import (
	"slices"

	"lastcall/main-backend/internal/domain/access"
)

// forStaff has the permission that a member needs to get their own copy of a seller's notice. The other kinds are for the owner alone.
var forStaff = map[Kind]access.Permission{
	OrderReceived:       access.ViewStoreOrders,
	StoreOrderCancelled: access.ViewStoreOrders,
	OrderCollected:      access.ViewStoreOrders,
	StoreOrderRefunded:  access.ViewStoreOrders,

	StoreProductRecalled:  access.ViewStore,
	StoreSuspended:        access.ViewStore,
	StoreSuspensionLifted: access.ViewStore,

	StorePaymentUnconfirmed: access.RefundStoreOrders,
	StoreFoundClosed:        access.RefundStoreOrders,
	CommissionChanged:       access.ViewCommission,

	StoreComplaintOpened:    access.AnswerComplaints,
	StoreComplaintEscalated: access.AnswerComplaints,
	StoreComplaintUpheld:    access.AnswerComplaints,
	StoreComplaintClosed:    access.AnswerComplaints,

	StoreSecretRejected: access.EditStore,
	StoreInReview:       access.EditStore,
	StoreApproved:       access.EditStore,
	StoreRejected:       access.EditStore,
}

// StaffRoles returns the roles whose members get a notice of this kind too. One that may not see amounts gets it with none.
func (k Kind) StaffRoles() []access.Role {
	return slices.DeleteFunc(slices.Clone(access.StaffRoles), func(role access.Role) bool { return !role.Has(forStaff[k]) })
}
