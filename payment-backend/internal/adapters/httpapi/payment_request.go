package httpapi

import (
	"strings"

	"lastcall/payment-backend/internal/app/payments"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/domain/provider"
	"lastcall/payment-backend/internal/domain/window"
)

// PaymentRequest is the argument of requestPayment in PortOne's browser SDK.
type PaymentRequest struct {
	StoreID       string          `json:"storeId"`
	ChannelKey    string          `json:"channelKey"`
	PaymentID     string          `json:"paymentId"`
	OrderName     string          `json:"orderName"`
	TotalAmount   money.KRW       `json:"totalAmount"`
	TaxFreeAmount money.KRW       `json:"taxFreeAmount,omitempty"`
	Currency      string          `json:"currency"`
	PayMethod     string          `json:"payMethod" enum:"CARD,EASY_PAY"`
	NoticeURLs    []string        `json:"noticeUrls" nullable:"false"`
	RedirectURL   string          `json:"redirectUrl,omitempty"`
	AppScheme     string          `json:"appScheme,omitempty"`
	Customer      PaymentCustomer `json:"customer"`
	EasyPay       PaymentWallet   `json:"easyPay,omitzero" required:"false"`
	Bypass        PaymentBypass   `json:"bypass,omitzero" required:"false"`
}

// PaymentCustomer is the Buyer in PortOne's words.
type PaymentCustomer struct {
	CustomerID  string `json:"customerId"`
	FullName    string `json:"fullName,omitempty"`
	PhoneNumber string `json:"phoneNumber,omitempty"`
	Email       string `json:"email,omitempty"`
}

// PaymentWallet names the wallet that easy pay opens.
type PaymentWallet struct {
	Provider            provider.Wallet `json:"easyPayProvider"`
	AvailablePayMethods []string        `json:"availablePayMethods,omitempty"`
}

// PaymentBypass has the options that PortOne passes on, under each gateway's name.
type PaymentBypass struct {
	Inicis   *SmallAmountBypass `json:"inicis_v2,omitempty"`
	Welcome  *SmallAmountBypass `json:"welcome,omitempty"`
	KSNET    *KSNETBypass       `json:"ksnet,omitempty"`
	NaverPay *NaverPayBypass    `json:"naverpay,omitempty"`
}

// SmallAmountBypass says the same for a PC and for a phone.
type SmallAmountBypass struct {
	AcceptMethod []string `json:"acceptmethod" nullable:"false"`
	Reserved     []string `json:"P_RESERVED" nullable:"false"`
}

// KSNETBypass shows the wallets in the card window.
type KSNETBypass struct {
	ShowWallets string `json:"sndQpayType"`
}

// NaverPayBypass lists the goods.
type NaverPayBypass struct {
	ProductItems []NaverPayItem `json:"productItems" nullable:"false"`
}

// NaverPayItem is one line of the order.
type NaverPayItem struct {
	CategoryType string `json:"categoryType"`
	CategoryID   string `json:"categoryId"`
	UID          string `json:"uid"`
	Name         string `json:"name"`
	Count        int    `json:"count"`
}

func (a *API) paymentRequest(opened payments.Window) PaymentRequest {
	p, chosen := opened.Payment, opened.Request
	request := PaymentRequest{
		StoreID:       p.Merchant.PortOneStoreID,
		ChannelKey:    opened.ChannelKey,
		PaymentID:     p.ID,
		OrderName:     window.OrderName(p.Cart.Lines...),
		TotalAmount:   p.Cart.Amount,
		TaxFreeAmount: p.Cart.TaxFree(),
		Currency:      p.Cart.Currency,
		PayMethod:     strings.ToUpper(string(chosen.Method)),
		NoticeURLs:    []string{a.webhookURL(opened.WebhookHolder)},
		RedirectURL:   chosen.RedirectURL,
		AppScheme:     chosen.AppScheme,
		Customer: PaymentCustomer{
			CustomerID: window.CustomerKey(p.CustomerID, p.Merchant.Holder), FullName: chosen.Name, PhoneNumber: chosen.Phone, Email: chosen.Email,
		},
		EasyPay: PaymentWallet{Provider: chosen.Wallet},
		Bypass:  bypassOf(chosen.Extras, p.Cart.Lines),
	}
	if chosen.WalletByCard {
		request.EasyPay.AvailablePayMethods = []string{"CARD"}
	}
	return request
}

func bypassOf(extras []provider.Extra, lines []payment.Line) (bypass PaymentBypass) {
	small := &SmallAmountBypass{AcceptMethod: []string{"below1000"}, Reserved: []string{"below1000=Y"}}
	for _, extra := range extras {
		switch extra {
		case provider.InicisSmallAmount:
			bypass.Inicis = small
		case provider.WelcomeSmallAmount:
			bypass.Welcome = small
		case provider.KSNETWallets:
			bypass.KSNET = &KSNETBypass{ShowWallets: "1"}
		case provider.NaverPayGoods:
			bypass.NaverPay = &NaverPayBypass{}
			for _, line := range lines {
				bypass.NaverPay.ProductItems = append(bypass.NaverPay.ProductItems, NaverPayItem{
					CategoryType: "PRODUCT", CategoryID: "GENERAL", UID: line.ProductID.String(), Name: window.OrderName(line), Count: line.Quantity,
				})
			}
		}
	}
	return bypass
}
