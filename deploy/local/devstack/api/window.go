package api

import (
	"encoding/json"
	"errors"
	"maps"
)

// Window is what the browser hands to PortOne's SDK. A test may tamper with it, as a buyer could.
type Window struct {
	StoreID       string   `json:"storeId"`
	ChannelKey    string   `json:"channelKey"`
	PaymentID     string   `json:"paymentId"`
	OrderName     string   `json:"orderName"`
	TotalAmount   int64    `json:"totalAmount"`
	TaxFreeAmount int64    `json:"taxFreeAmount,omitempty"`
	Currency      string   `json:"currency"`
	PayMethod     string   `json:"payMethod"`
	NoticeURLs    []string `json:"noticeUrls"`
	// Given is all that checkout gave. A browser passes it on, so the fields above replace only their own.
	Given map[string]json.RawMessage `json:"-"`
}

// windowFields is Window without its methods.
type windowFields Window

func (w *Window) UnmarshalJSON(data []byte) error {
	return errors.Join(json.Unmarshal(data, (*windowFields)(w)), json.Unmarshal(data, &w.Given))
}

func (w Window) MarshalJSON() ([]byte, error) {
	named, err := json.Marshal(windowFields(w))
	if err != nil {
		return nil, err
	}
	all := maps.Clone(w.Given)
	if err := json.Unmarshal(named, &all); err != nil {
		return nil, err
	}
	return json.Marshal(all)
}
