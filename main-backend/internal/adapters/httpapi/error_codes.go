package httpapi

// errorCodes are listed in the API document. A test fails for a code of this service that is missing here.
var errorCodes = []string{
	"account_withdrawn", "grace_period_over", "invalid_refresh_token", "invalid_signature", "invalid_state", "orders_open", "sign_in_refused",
	"invalid_client", "invalid_grant", "invalid_request", "invalid_scope", "unsupported_grant_type", "unsupported_response_type",

	"business_day_over", "closing_in_progress", "image_too_large", "payment_info_missing", "precondition_failed", "product_retired", "quantity_below_committed",
	"store_closed", "store_erased", "store_has_orders", "store_published", "store_suspended", "too_many_images", "unsupported_image",
	"external_id_taken", "sku_taken",

	"headings_not_found", "import_failed", "import_has_errors", "import_outdated", "import_too_large", "import_under_way", "unreadable_file",

	"already_owner", "invitation_unusable", "too_many_api_keys",
	"cursor_expired", "too_many_webhooks", "webhook_disabled",
	"push_not_offered",

	"already_picked_up", "cancel_window_passed", "charge_has_order", "idempotency_key_reused", "invalid_order_state",
	"not_sold_out", "too_many_waiting_lists", "turn_open",
	"price_changed", "purchase_limit_reached", "refund_exceeds_order", "sold_out", "too_many_holds",

	"amount_changed", "payment_reversed", "payout_not_failed",
	"consent_required", "terms_outdated",
	"account_blocked", "operator_name_taken", "product_recalled", "refund_limit_exceeded", "seller_suspended", "store_not_in_review",
	"complaint_answered", "complaint_closed", "complaint_not_answered", "complaint_open", "complaint_window_passed", "day_not_closable",
	"rating_window_passed", "too_many_complaints",
	"checkpoint_exists", "too_many_streams",

	// These are passed on from payment-backend.
	"charge_refunded", "refund_amount_changed", "refund_in_doubt", "refund_not_failed", "refund_taken_over", "store_payment_unavailable",
}
