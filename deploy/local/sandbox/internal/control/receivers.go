package control

import (
	"errors"
	"net/http"

	"lastcall/deploy/local/sandbox/internal/httpjson"
	"lastcall/deploy/local/sandbox/internal/pushes"
	"lastcall/deploy/local/sandbox/internal/receivers"
)

func (c Routes) newReceiver(r *http.Request) (any, error) {
	id, err := c.Receivers.New()
	return map[string]string{"id": id, "url": "http://" + r.Host + receivers.Path + id}, err
}

func (c Routes) setReceiverSecret(r *http.Request) (any, error) {
	body, err := bodyOf(r, struct {
		Secret string `json:"secret"`
	}{})
	if err != nil {
		return nil, err
	}
	return struct{}{}, orNotFound(c.Receivers.SetSecret(r.PathValue("id"), body.Secret))
}

func (c Routes) setReceiverFaults(r *http.Request) (any, error) {
	var faults receivers.Faults
	if err := httpjson.ReadStrict(r, &faults); err != nil {
		return nil, badRequest(err.Error())
	}
	if faults.Status != 0 && (faults.Status < 200 || faults.Status > 599) {
		return nil, badRequest("status must be from 200 to 599")
	}
	return faults, orNotFound(c.Receivers.SetFaults(r.PathValue("id"), faults))
}

func (c Routes) receivedRequests(r *http.Request) (any, error) {
	requests, err := c.Receivers.Requests(r.PathValue("id"))
	return list[receivers.Request]{Items: requests}, orNotFound(err)
}

func orNotFound(err error) error {
	if errors.Is(err, receivers.ErrUnknown) || errors.Is(err, pushes.ErrUnknown) {
		return &problemError{Status: http.StatusNotFound, Code: "not_found", Detail: err.Error()}
	}
	return err
}
