package control

import (
	"net/http"

	"lastcall/deploy/local/sandbox/internal/portone"
)

func (c Routes) transfers(*http.Request) (any, error) {
	return list[portone.Transfer]{Items: c.Gateway.Transfers()}, nil
}

func (c Routes) changeTransfer(r *http.Request) (any, error) {
	return struct{}{}, c.Gateway.ChangeTransfer(r.PathValue("id"), r.PathValue("action"))
}

func (c Routes) runPayouts(r *http.Request) (any, error) {
	if err := c.Gateway.RunPayouts(); err != nil {
		return nil, err
	}
	return c.transfers(r)
}

func (c Routes) setBankRecord(r *http.Request) (any, error) {
	record, err := bodyOf(r, portone.BankRecord{})
	if err != nil {
		return nil, err
	}
	return record, c.Gateway.SetBankRecord(r.PathValue("bank"), r.PathValue("number"), record)
}

func (c Routes) setCompanyRecord(r *http.Request) (any, error) {
	record, err := bodyOf(r, portone.CompanyRecord{})
	if err != nil {
		return nil, err
	}
	return record, c.Gateway.SetCompanyRecord(r.PathValue("number"), record)
}
