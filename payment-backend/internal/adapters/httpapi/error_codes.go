package httpapi

// errorCodes are listed in the API document. A test fails for a code of this service that is missing here.
var errorCodes = []string{
	"invalid_signature", "portone_rejected_credentials",

	"invalid_order_state", "payment_declined", "payment_mismatch", "payment_not_completed", "store_payment_unavailable",

	"charge_not_unconfirmed", "charge_refunded", "idempotency_key_reused", "refund_amount_changed", "refund_in_doubt", "refund_not_failed",
	"refund_taken_over",
	"business_inactive", "email_missing", "marketplace_account_missing", "partner_refused", "partner_service_unusable", "payment_info_missing",
	"payout_account_changing", "payout_account_missing", "registration_missing",

	// These are passed on from main-backend.
	"purchase_limit_reached", "sold_out", "store_closed", "too_many_holds",
}
