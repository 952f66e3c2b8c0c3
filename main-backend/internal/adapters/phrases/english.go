package phrases

import (
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/order"
)

var english = book{
	notices: map[notice.Kind]Wording{
		notice.OrderPaid:               {"Payment received: {store}", "You paid {amount} won for {item}. Show your pickup code at the store."},
		notice.OrderAccepted:           {"Order accepted: {store}", "The store will have {item} ready for you."},
		notice.PickupStarted:           {"Pickup has started: {store}", "You can collect {item} now."},
		notice.OrderCancelled:          {"Order cancelled: {store}", "Your order of {item} is cancelled."},
		notice.OrderMissed:             {"Order not collected: {store}", "The store closed before {item} was collected."},
		notice.RefundCompleted:         {"Refund completed: {store}", "{amount} won in all has been refunded for your order of {item}."},
		notice.RefundDelayed:           {"Refund delayed: {store}", "Your refund of {amount} won did not go through. It is still owed, and we are working on it."},
		notice.AllergenAdded:           {"Allergy warning: {store}", "The store has added these allergens to {item}, which you bought: {allergens}. Do not eat it if you must avoid them, and contact the store."},
		notice.RefundSettled:           {"Refund sent another way: {store}", "{amount} won in all has been sent to you for {item} by another way, such as a bank transfer, and not to your card or wallet."},
		notice.PaymentUnconfirmed:      {"We cannot confirm your payment: {store}", "You may have been charged {amount} won for {item}, and we cannot check it at the moment. Nothing has been refunded yet. We are seeing to it, and you will get the order or your money."},
		notice.PaymentNotCharged:       {"You were not charged: {store}", "We checked the payment for {item}, and found no charge. If your statement shows one, please contact us."},
		notice.StorePaymentUnconfirmed: {"Save a new PortOne secret: {store}", "A customer seems to have paid {amount} won for {item}, and PortOne rejects your API secret. Save a new one in the store's payment info, so that the payment can be confirmed or refunded."},
		notice.StoreSecretRejected:     {"Orders are stopped: {store}", "PortOne rejects your API secret, so customers cannot pay and the store takes no orders. Save a new secret in the store's payment info."},
		notice.CommissionChanged:       {"The commission has changed: {store}", "On new orders it is {percent}% of the total, plus {amount} won, VAT included. Orders that have been placed keep their fee."},
		notice.StatementIssued:         {"Your weekly statement: {store}", "For {item} the amount payable to you is {amount} won. A negative amount is a bill, which is carried until it is netted or paid."},
		notice.PayoutFailed:            {"A payout has failed: {store}", "{amount} won for {item} did not reach your bank account. It is still owed to you. Check the account on the store's page; we are seeing to the payout."},
		notice.BankChangeRequested:     {"Your bank account is about to change: {store}", "In 48 hours, payouts will go to {item}. If you did not ask for this, cancel it now on the store's page, and contact us."},
		notice.BankChangeFailed:        {"Your bank account has not changed: {store}", "The change to {item} was not carried out, and payouts still go to the earlier account. Check the details, and save them again."},
		notice.OrderReceived:           {"New order: {store}", "{item}, {amount} won."},
		notice.StoreOrderCancelled:     {"Order cancelled: {store}", "{item}, {amount} won."},
		notice.OrderCollected:          {"Order collected: {store}", "{item}, {amount} won."},
		notice.StoreOrderRefunded:      {"Refund by support: {store}", "Our support team made a refund on an order of {item}. Its refunds now come to {amount} won."},
		notice.BackInStock:             {"Back in stock: {store}", "{item} is available again, at {amount} won."},
		notice.MarkdownStarted:         {"Price lowered: {store}", "{item} is now {amount} won."},
	},
	reasons: map[order.Reason]string{
		order.SellerCancelled:      "The store cancelled it.",
		order.StoreClosed:          "The store closed early.",
		order.StoreSuspended:       "We have suspended the store.",
		order.PickupDeadlinePassed: "The pickup time has passed.",
		order.PaymentMismatch:      "The payment did not match the order.",
		order.SettledOutside:       "Some or all of it was sent by another way, such as a bank transfer, and not to your card or wallet.",
		order.UnitsGone:            "The food was no longer available when the payment arrived.",
	},
	money: map[notice.Money]string{
		notice.NothingPaid: "Nothing was charged.",
		notice.MayBePaid:   "We have received no payment. If one arrives, it goes back to you.",
		notice.ComingBack:  "Your money goes back to you, and we will tell you when it has.",
		notice.Kept:        "The store does not refund an order that is not collected.",
	},
	allergens: map[food.Allergen]string{
		"beef": "beef", "buckwheat": "buckwheat", "chicken": "chicken", "crustacean": "crustaceans", "dairy": "dairy", "egg": "egg",
		"fish": "fish", "peach": "peach", "peanut": "peanut", "pork": "pork", "shellfish": "shellfish", "soy": "soy",
		"squid": "squid", "sulfite": "sulphites", "tomato": "tomato", "tree_nut": "tree nuts", "wheat": "wheat",
	},
	orderNumber: "Order number: {number}",
	support:     "Questions? Contact {contact}",
	moreItems:   " and {more} more",
	advice:      "List {quantity}: it sold out on {sold_out} of the last {days} whole business days, with {sold} sold and about {unmet} more wanted on average.",
	noAdvice:    "Keep the present quantity: no whole business day has passed to go by.",
	confirmation: Wording{
		"Confirm your e-mail address",
		"Open this link within 24 hours to get our notices at this address:\n\n{link}\n\nIf you did not ask for this, ignore this mail.",
	},
}
