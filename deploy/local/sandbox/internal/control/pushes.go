package control

import (
	"net/http"

	"lastcall/deploy/local/sandbox/internal/httpjson"
	"lastcall/deploy/local/sandbox/internal/pushes"
)

// newPushDevice answers with the body that POST /me/devices takes.
func (c Routes) newPushDevice(r *http.Request) (any, error) {
	body, err := bodyOf(r, struct {
		WebPushKey string `json:"web_push_key"`
	}{})
	if err != nil {
		return nil, err
	}
	if body.WebPushKey == "" {
		id, err := c.Pushes.NewApp()
		return map[string]any{"id": id, "address": map[string]string{"token": id}}, err
	}
	id, subscription, err := c.Pushes.NewBrowser("http://"+r.Host, body.WebPushKey)
	return map[string]any{"id": id, "address": subscription}, err
}

func (c Routes) setPushFaults(r *http.Request) (any, error) {
	var faults pushes.Faults
	if err := httpjson.ReadStrict(r, &faults); err != nil {
		return nil, badRequest(err.Error())
	}
	if faults.Status != 0 && (faults.Status < 400 || faults.Status > 599) {
		return nil, badRequest("status must be from 400 to 599")
	}
	return faults, orNotFound(c.Pushes.SetFaults(r.PathValue("id"), faults))
}

func (c Routes) pushedMessages(r *http.Request) (any, error) {
	messages, err := c.Pushes.Messages(r.PathValue("id"))
	return list[pushes.Message]{Items: messages}, orNotFound(err)
}
