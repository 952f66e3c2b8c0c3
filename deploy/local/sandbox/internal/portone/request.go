package portone

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// WindowRequest is the argument of the browser SDK's requestPayment.
type WindowRequest struct {
	StoreID       string                     `json:"storeId"`
	ChannelKey    string                     `json:"channelKey"`
	PaymentID     string                     `json:"paymentId"`
	OrderName     string                     `json:"orderName"`
	TotalAmount   int64                      `json:"totalAmount"`
	TaxFreeAmount int64                      `json:"taxFreeAmount"`
	Currency      string                     `json:"currency"`
	PayMethod     string                     `json:"payMethod"`
	NoticeURLs    []string                   `json:"noticeUrls"`
	CustomData    json.RawMessage            `json:"customData"`
	StoreDetails  map[string]json.RawMessage `json:"storeDetails"`
	Customer      struct {
		ID          string `json:"customerId"`
		FullName    string `json:"fullName"`
		Email       string `json:"email"`
		PhoneNumber string `json:"phoneNumber"`
	} `json:"customer"`
	EasyPay struct {
		Provider            string   `json:"easyPayProvider"`
		AvailablePayMethods []string `json:"availablePayMethods"`
		CashReceiptType     string   `json:"cashReceiptType"`
	} `json:"easyPay"`
	Bypass struct {
		Inicis  smallAmounts `json:"inicis_v2"`
		Welcome smallAmounts `json:"welcome"`
		KSNET   struct {
			EasyPayDirect bool `json:"easyPayDirect"`
		} `json:"ksnet"`
		NaverPay struct {
			ProductItems []productItem `json:"productItems"`
		} `json:"naverpay"`
	} `json:"bypass"`
}

// validate is PortOne's own check, whatever the gateway.
func (r WindowRequest) validate() error {
	switch {
	case r.StoreID == "" || r.ChannelKey == "" || r.Currency == "":
		return invalid("portone needs storeId, channelKey and currency")
	case r.TotalAmount <= 0:
		return invalid("portone.totalAmount must be above zero")
	case r.TaxFreeAmount < 0 || r.TaxFreeAmount > r.TotalAmount:
		return invalid("portone.taxFreeAmount must be between zero and the amount")
	}
	return required.check("orderName", r.OrderName)
}

func (pg provider) check(r WindowRequest) error {
	switch {
	case !pg.paymentID.MatchString(r.PaymentID):
		return invalid("portone.paymentId must match " + pg.paymentID.String())
	case !slices.Contains(pg.methods, r.PayMethod):
		return invalid("portone.payMethod must be one of " + strings.Join(pg.methods, ", "))
	case r.PayMethod == "EASY_PAY" && pg.wallets != nil && !slices.Contains(pg.wallets, r.EasyPay.Provider):
		return invalid("portone.easyPay.easyPayProvider must be one of " + strings.Join(pg.wallets, ", "))
	}
	err := cmp.Or(
		pg.orderName.check("orderName", r.OrderName),
		pg.fullName.check("customer.fullName", r.Customer.FullName),
		pg.phone.check("customer.phoneNumber", r.Customer.PhoneNumber),
		pg.email.check("customer.email", r.Customer.Email),
		pg.customerID.check("customer.customerId", r.Customer.ID),
	)
	if err != nil || pg.also == nil {
		return err
	}
	return pg.also(r)
}

// text is the rule for one field. Zero is no limit.
type text struct {
	required                      bool
	bytes, characters, eucKRBytes int
	without                       string
}

func (rule text) check(field, value string) error {
	over := func(limit, length int) bool { return limit > 0 && length > limit }
	var problem string
	switch {
	case rule.required && strings.TrimSpace(value) == "":
		problem = "is required"
	case over(rule.bytes, len(value)):
		problem = fmt.Sprintf("must be at most %d bytes", rule.bytes)
	case over(rule.characters, utf8.RuneCountInString(value)):
		problem = fmt.Sprintf("must be at most %d characters", rule.characters)
	case over(rule.eucKRBytes, lengthInEUCKR(value)):
		problem = fmt.Sprintf("must be at most %d bytes in EUC-KR", rule.eucKRBytes)
	case strings.ContainsAny(value, rule.without):
		problem = "must have none of " + rule.without
	default:
		return nil
	}
	return invalid("portone." + field + " " + problem)
}

func lengthInEUCKR(value string) (length int) {
	for _, r := range value {
		length += min(utf8.RuneLen(r), 2)
	}
	return length
}

// smallAmounts has one option for a PC and one for a phone. The sandbox plays both.
type smallAmounts struct {
	AcceptMethod json.RawMessage `json:"acceptmethod"`
	Reserved     json.RawMessage `json:"P_RESERVED"`
}

func (b smallAmounts) allows(amount int64, key string) error {
	if amount < 1000 && (!bytes.Contains(b.AcceptMethod, []byte("below1000")) || !bytes.Contains(b.Reserved, []byte("below1000=Y"))) {
		return invalid("portone.totalAmount must be at least 1000, unless bypass." + key + " has below1000 in acceptmethod and P_RESERVED")
	}
	return nil
}

// wallet is empty unless the request calls one.
func (r WindowRequest) wallet() string {
	if r.PayMethod != "EASY_PAY" {
		return ""
	}
	return r.EasyPay.Provider
}

func niceWallets(r WindowRequest) error {
	byCard, byCharge := slices.Contains(r.EasyPay.AvailablePayMethods, "CARD"), slices.Contains(r.EasyPay.AvailablePayMethods, "CHARGE")
	switch wallet := r.wallet(); {
	case (wallet == "NAVERPAY" || wallet == "TOSSPAY") && !byCard && !byCharge:
		return invalid("portone.easyPay.availablePayMethods must have CARD or CHARGE")
	case wallet == "NAVERPAY" && byCharge:
		return required.check("easyPay.cashReceiptType", r.EasyPay.CashReceiptType)
	case wallet == "SSGPAY" && !plainID.MatchString(r.PaymentID):
		return invalid("portone.paymentId must be letters and digits")
	}
	return nil
}

// ksnetDirectCall asks of every wallet what the guide asks of some.
func ksnetDirectCall(r WindowRequest) error {
	switch {
	case r.wallet() == "" || r.wallet() == "SSGPAY":
		return nil
	case !r.Bypass.KSNET.EasyPayDirect:
		return invalid("portone.bypass.ksnet.easyPayDirect must be true")
	case len(r.StoreDetails) == 0:
		return invalid("portone.storeDetails is required")
	}
	return cmp.Or(required.check("customer.phoneNumber", r.Customer.PhoneNumber), required.check("customer.email", r.Customer.Email))
}

func smartroWallets(r WindowRequest) error {
	return text{required: r.wallet() != ""}.check("customer.customerId", r.Customer.ID)
}

type productItem struct {
	CategoryType string `json:"categoryType"`
	CategoryID   string `json:"categoryId"`
	UID          string `json:"uid"`
	Name         string `json:"name"`
	Count        int    `json:"count"`
}

func (i productItem) incomplete() bool {
	return slices.Contains([]string{i.CategoryType, i.CategoryID, i.UID, i.Name}, "") || i.Count < 1
}

func naverPayGoods(r WindowRequest) error {
	switch items := r.Bypass.NaverPay.ProductItems; {
	case r.TotalAmount < 100:
		return invalid("portone.totalAmount must be at least 100")
	case len(items) == 0 || slices.ContainsFunc(items, productItem.incomplete):
		return invalid("portone.bypass.naverpay.productItems must list the goods, each with categoryType, categoryId, uid, name and count")
	}
	return nil
}
