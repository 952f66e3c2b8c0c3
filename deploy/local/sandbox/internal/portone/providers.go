package portone

import (
	"regexp"
	"slices"
)

// provider is what one of PortOne's gateways takes, by its guide. Where a guide is unsure, the stricter reading holds.
// The services have rules of their own, and this table is the check on them: share nothing.
type provider struct {
	methods []string
	// wallets are the values of easyPayProvider, of which EASY_PAY needs one. Without any, it is ignored.
	wallets                                       []string
	paymentID                                     *regexp.Regexp
	orderName, fullName, phone, email, customerID text
	// also has the rules that fit no column.
	also func(WindowRequest) error

	// wholeRefundsOnly is a method that cannot be refunded in part.
	wholeRefundsOnly  string
	maxPartialRefunds int
}

var (
	usualMethods = []string{"CARD", "EASY_PAY", "TRANSFER", "VIRTUAL_ACCOUNT", "MOBILE"}
	allMethods   = slices.Concat(usualMethods, []string{"GIFT_CERTIFICATE"})
	easyPayOnly  = []string{"EASY_PAY"}

	anyID        = regexp.MustCompile(`^.+$`)
	asciiID      = regexp.MustCompile(`^[ -~]{1,40}$`)
	plainID      = regexp.MustCompile(`^[A-Za-z0-9]+$`)
	shortPlainID = regexp.MustCompile(`^[A-Za-z0-9]{1,40}$`)

	required = text{required: true}
)

func threeAnd(others ...string) []string {
	return append([]string{"KAKAOPAY", "NAVERPAY", "PAYCO"}, others...)
}

func eightAnd(others ...string) []string {
	return append(threeAnd("TOSSPAY", "SAMSUNGPAY", "APPLEPAY", "SSGPAY", "LPAY"), others...)
}

// unnamedProvider is what the payments of a merchant without a gateway report.
const unnamedProvider = "TOSSPAYMENTS"

var providers = map[string]provider{
	// A merchant without a gateway takes every method from anybody, under an id and a name that every gateway would take.
	"": {methods: allMethods, paymentID: regexp.MustCompile(`^[A-Za-z0-9]{6,40}$`), orderName: text{bytes: 40}},

	"TOSSPAYMENTS": {
		methods: allMethods, wallets: eightAnd("LGPAY"), paymentID: regexp.MustCompile(`^[\w-]{6,64}$`), orderName: text{characters: 100},
		fullName: text{characters: 100}, email: text{characters: 100}, wholeRefundsOnly: "GIFT_CERTIFICATE",
	},
	"INICIS_V2": {
		methods: allMethods, wallets: eightAnd(), paymentID: asciiID,
		fullName: text{required: true, bytes: 30}, phone: required, email: required,
		also: func(r WindowRequest) error { return r.Bypass.Inicis.allows(r.TotalAmount, "inicis_v2") },
	},
	"KCP_V2": {methods: allMethods, wallets: eightAnd(), paymentID: shortPlainID, orderName: text{bytes: 100}, fullName: text{characters: 30}},
	"NICE_V2": {
		methods: allMethods, wallets: eightAnd("SKPAY"), paymentID: anyID, orderName: text{bytes: 40, without: "%&$-+=[]|"},
		fullName: text{bytes: 30}, also: niceWallets,
	},
	"KSNET": {
		methods: usualMethods, wallets: threeAnd("LPAY", "SSGPAY"), paymentID: anyID, orderName: text{eucKRBytes: 50},
		fullName: text{required: true, bytes: 50}, also: ksnetDirectCall, wholeRefundsOnly: "MOBILE", maxPartialRefunds: 9,
	},
	"SMARTRO_V2": {
		methods: usualMethods, wallets: threeAnd("TOSSPAY", "SAMSUNGPAY", "LPAY", "PINPAY", "LINEPAY", "TMONEY"),
		paymentID: shortPlainID, orderName: text{bytes: 40},
		fullName: text{characters: 30}, phone: required, email: text{characters: 60}, customerID: text{characters: 20}, also: smartroWallets,
	},
	"KPN": {
		methods: usualMethods, wallets: []string{"KAKAOPAY", "PAYCO", "TOSSPAY", "SAMSUNGPAY"},
		paymentID: plainID, orderName: text{bytes: 256}, fullName: text{characters: 100},
	},
	"WELCOME": {
		methods: allMethods, wallets: threeAnd("TOSSPAY", "LPAY"), paymentID: asciiID,
		fullName: text{required: true, bytes: 30}, phone: required, email: required,
		also: func(r WindowRequest) error { return r.Bypass.Welcome.allows(r.TotalAmount, "welcome") },
	},
	"GALAXIA": {
		methods: allMethods, wallets: threeAnd("TOSSPAY", "SAMSUNGPAY", "APPLEPAY", "MONEYTREE"), paymentID: regexp.MustCompile(`^.{1,64}$`),
		customerID: text{required: true, characters: 20},
	},
	"KAKAOPAY":   {methods: easyPayOnly, paymentID: anyID, orderName: text{characters: 100}},
	"TOSSPAY_V2": {methods: easyPayOnly, paymentID: anyID, orderName: text{characters: 255, without: `\,`}},
	"NAVERPAY":   {methods: easyPayOnly, paymentID: anyID, orderName: text{characters: 128}, also: naverPayGoods},
}

// refunds reports whether the gateway would give that much of the payment back.
func (pg provider) refunds(p payment, amount int64) bool {
	if amount == p.Amount.Total {
		return true
	}
	earlier := 0
	for _, c := range p.Cancellations {
		if c.Status != cancelFailed {
			earlier++
		}
	}
	return p.Method.Type != methodTypes[pg.wholeRefundsOnly] && (pg.maxPartialRefunds == 0 || earlier < pg.maxPartialRefunds)
}
