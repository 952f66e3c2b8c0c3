package provider

import "lastcall/payment-backend/internal/domain/money"

// Method is how the customer pays. Both can be refunded without a bank account.
type Method string

// The methods.
const (
	Card    Method = "card"
	EasyPay Method = "easy_pay"
)

// Wallet is PortOne's easyPayProvider.
type Wallet string

// The wallets.
const (
	KakaoPay   Wallet = "KAKAOPAY"
	NaverPay   Wallet = "NAVERPAY"
	TossPay    Wallet = "TOSSPAY"
	Payco      Wallet = "PAYCO"
	SamsungPay Wallet = "SAMSUNGPAY"
	ApplePay   Wallet = "APPLEPAY"
	SSGPay     Wallet = "SSGPAY"
	LPay       Wallet = "LPAY"
	LGPay      Wallet = "LGPAY"
	SKPay      Wallet = "SKPAY"
	PinPay     Wallet = "PINPAY"
	LinePay    Wallet = "LINEPAY"
	TMoney     Wallet = "TMONEY"
	MoneyTree  Wallet = "MONEYTREE"
)

// Wallets lists them all.
var Wallets = []Wallet{KakaoPay, NaverPay, TossPay, Payco, SamsungPay, ApplePay, SSGPay, LPay, LGPay, SKPay, PinPay, LinePay, TMoney, MoneyTree}

// Field is something about the customer that a gateway may demand.
type Field string

// The fields.
const (
	CustomerName  Field = "name"
	CustomerPhone Field = "phone"
	CustomerEmail Field = "email"
)

// Extra is a gateway's own option, which PortOne passes on to it.
type Extra int

// The extras.
const (
	// InicisSmallAmount and WelcomeSmallAmount allow a payment of less than SmallAmount.
	InicisSmallAmount Extra = iota + 1
	WelcomeSmallAmount
	// KSNETWallets shows the wallets in the card window.
	KSNETWallets
	// NaverPayGoods lists the order's lines.
	NaverPayGoods
)

// SmallAmount is the least that some gateways take unless they are told otherwise, in KRW.
const SmallAmount = 1000

// Rules are what one gateway takes. A limit of zero is none.
type Rules struct {
	// Methods begin with the one for a customer who chooses none.
	Methods []Method
	// Wallets are those of which EasyPay must name one. A gateway that is itself a wallet has none.
	Wallets []Wallet
	// CardWallets must be told whether to charge a card or their own balance. The balance would need a cash receipt.
	CardWallets []Wallet
	Customer    []Field
	// NameBytes counts UTF-8, since no guide names the encoding and none is longer.
	NameBytes                       int
	NameCharacters, EmailCharacters int
	Minimum                         money.KRW
	Extras                          []Extra
}

var (
	both       = []Method{Card, EasyPay}
	walletOnly = []Method{EasyPay}
	everything = []Field{CustomerName, CustomerPhone, CustomerEmail}
)

func eightAnd(others ...Wallet) []Wallet {
	return append([]Wallet{KakaoPay, NaverPay, TossPay, Payco, SamsungPay, ApplePay, SSGPay, LPay}, others...)
}

var table = map[Name]Rules{
	"TOSSPAYMENTS": {Methods: both, Wallets: eightAnd(LGPay), NameCharacters: 100, EmailCharacters: 100},
	"INICIS_V2":    {Methods: both, Wallets: eightAnd(), Customer: everything, NameBytes: 30, Extras: []Extra{InicisSmallAmount}},
	"KCP_V2":       {Methods: both, Wallets: eightAnd(), NameCharacters: 30},
	"NICE_V2":      {Methods: both, Wallets: eightAnd(SKPay), CardWallets: []Wallet{NaverPay, TossPay}, NameBytes: 30},
	// To call its other wallets directly, KSNET may want details of the shop that this service does not have.
	"KSNET": {Methods: both, Wallets: []Wallet{SSGPay}, Customer: []Field{CustomerName}, NameBytes: 50, Extras: []Extra{KSNETWallets}},
	"SMARTRO_V2": {
		Methods: both, Wallets: []Wallet{KakaoPay, NaverPay, TossPay, Payco, SamsungPay, LPay, PinPay, LinePay, TMoney},
		Customer: []Field{CustomerPhone}, NameCharacters: 30, EmailCharacters: 60,
	},
	// KPN's guide both lists and denies Naver Pay.
	"KPN": {Methods: both, Wallets: []Wallet{KakaoPay, TossPay, Payco, SamsungPay}, NameCharacters: 100},
	"WELCOME": {
		Methods: both, Wallets: []Wallet{KakaoPay, NaverPay, TossPay, Payco, LPay},
		Customer: everything, NameBytes: 30, Extras: []Extra{WelcomeSmallAmount},
	},
	"GALAXIA":    {Methods: both, Wallets: []Wallet{KakaoPay, NaverPay, TossPay, Payco, SamsungPay, ApplePay, MoneyTree}},
	"KAKAOPAY":   {Methods: walletOnly},
	"TOSSPAY_V2": {Methods: walletOnly},
	"NAVERPAY":   {Methods: walletOnly, Minimum: 100, Extras: []Extra{NaverPayGoods}},
}

// whileUnknown suits as many gateways as it can. Each extra goes under its own gateway's name, so all can be sent.
var whileUnknown = Rules{
	Methods: both, Customer: everything, NameBytes: 30, Extras: []Extra{InicisSmallAmount, WelcomeSmallAmount, KSNETWallets, NaverPayGoods},
}
